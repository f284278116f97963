#include "solve/packed/packed_method.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "solve/plain/search_limits.hpp"
#include "solve/search/likely_size.hpp"

namespace nimlab {
namespace {

class OfferedBoxes final : public PackedMethod {
 public:
  [[nodiscard]] std::string_view name() const override { return "packed"; }
  Cost cost(const Position& position, Search& /*search*/) override {
    constexpr double nanoseconds_for_a_move = 3;
    return nanoseconds_for_a_move * likely_moves(position);
  }

 private:
  std::optional<Packed> pack(const Position& position, Effort effort, Search& search) override {
    const Game* term = position.rules().has_winner() ? position.lone_term() : nullptr;
    std::optional<Box> box = term == nullptr ? std::nullopt : term->box();
    if (!box) return std::nullopt;
    if (effort == Effort::full) check_searchable(*term, search, Pace::words);
    return Packed{std::move(*box), term->context()};
  }
};

}  // namespace

BoxSpace::BoxSpace(Box box, std::vector<Word> most, Context context)
    : box_(std::move(box)),
      most_(std::move(most)),
      context_(std::move(context)),
      strides_(most_.size(), 1),
      numbers_(most_.size()) {
  for (std::size_t i = most_.size(); i-- > 1;) strides_[i - 1] = strides_[i] * (most_[i] + 1);
}

bool BoxSpace::fits(std::span<const Word> most) {
  double size = 1;
  for (const Word side : most) size *= static_cast<double>(side) + 1;
  return most.size() == 1 || size < 0x1p63;
}

bool BoxSpace::is_of(const Box& box, const Context& context) const {
  return box.most.size() == most_.size() && (context == context_ || *context == *context_);
}

bool BoxSpace::holds(const Box& box) const {
  // The first side has no stride above it, so it may grow for as long as words last.
  if (most_.empty() || box.most[0] <= most_[0]) return std::ranges::equal(box.most, most_, std::less_equal{});
  std::vector<Word> grown = most_;
  grown[0] = box.most[0];
  return fits(grown) && std::ranges::equal(box.most, grown, std::less_equal{});
}

std::vector<Word> BoxSpace::widened_for(const Box& box) const {
  std::vector<Word> most = most_;
  for (std::size_t i = 0; i < most.size(); ++i) {
    if (box.most[i] > most[i]) most[i] = std::max(box.most[i], 2 * most[i]);
  }
  // A box that is mostly empty could be no array.
  constexpr double most_waste = 64;
  double waste = 1;
  for (std::size_t i = 1; i < most.size(); ++i)
    waste *= (static_cast<double>(most[i]) + 1) / (static_cast<double>(box.most[i]) + 1);
  return fits(most) && waste <= most_waste ? most : box.most;
}

void BoxSpace::add_options(Word state, Options<Word> options, Budget& /*budget*/) {
  Word rest = state;
  for (std::size_t i = 0; i + 1 < numbers_.size(); ++i) {
    numbers_[i] = rest / strides_[i];
    rest %= strides_[i];
  }
  numbers_.back() = rest;
  box_.add_options({numbers_, strides_, state}, options.keys);
}

std::optional<Value> PackedMethod::value(const Position& position, const std::shared_ptr<const Rules>& rules,
                                         Effort effort, Search& search) {
  if (effort == Effort::cheap && (!tables_ || tables_->find(rules) == nullptr)) return std::nullopt;
  const std::optional<Packed> packed = pack(position, effort, search);
  if (!packed || packed->box.most.empty() || !BoxSpace::fits(packed->box.most)) return std::nullopt;
  const Box& box = packed->box;
  const bool is_same_game = tables_ && tables_->space.is_of(box, packed->context);
  if (!is_same_game || !tables_->space.holds(box)) {
    if (effort == Effort::cheap) return std::nullopt;
    std::vector<Word> most = is_same_game ? tables_->space.widened_for(box) : box.most;
    tables_.emplace(box, std::move(most), packed->context);
  }
  const BoxSpace& space = tables_->space;
  const Word state = space.word_of(box.numbers);
  return dropping_on_failure(tables_, [&] {
    SpaceSearch<Word>& states = tables_->under(rules, search);
    if (effort == Effort::cheap) return states.known(state, position.turn());
    states.expect(space.word_of(box.most), 0, search.budget());
    return states.value(state, position.turn(), search.budget(), endless_work);
  });
}

std::optional<Verdict> PackedMethod::verdict(const Position& position, Effort effort, Search& search) {
  const std::optional<Value> found = value(position, position.shared_rules(), effort, search);
  if (!found || !tables_) return std::nullopt;
  return tables_->under(position.shared_rules(), search).verdict(position.turn(), *found);
}

std::optional<Nimber> PackedMethod::nimber(const Game& part, Effort effort, Search& search) {
  if (effort == Effort::cheap && !tables_) return std::nullopt;
  return value(Position({part.shared_from_this()}), nullptr, effort, search);
}

std::unique_ptr<Method> make_packed_method() { return std::make_unique<OfferedBoxes>(); }

}  // namespace nimlab
