#include "study/proof/game_periods.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "base/limits.hpp"
#include "game/reading/read_position.hpp"
#include "game/subgraph.hpp"
#include "graph/families.hpp"

namespace nimlab::study {
namespace {

/// A family whose sizes add up to its vertices.
struct GrowingFamily {
  std::string_view name;
  Growth growth;
  /// How much later than the paths or the parts that it is made of it may start to repeat.
  std::int64_t delay;
};

constexpr std::array<GrowingFamily, 4> growing_families{{{"K", Growth::partite_sets, 0},
                                                         {"star", Growth::partite_sets, 1},
                                                         {"path", Growth::heaps, 0},
                                                         {"cycle", Growth::heaps, 4}}};
constexpr std::int64_t sample_vertices = 7;

const GrowingFamily* growing_family(std::string_view name) {
  for (const GrowingFamily& family : growing_families) {
    if (find_family(family.name) == find_family(name)) return &family;
  }
  return nullptr;
}

struct GrowingTerm {
  std::size_t index = 0;
  /// Null for heaps.
  const GrowingFamily* family = nullptr;
  std::vector<Affine> sizes;
};

/// A position with each growing size set to one value.
class Sample {
 public:
  Sample(const Expression& position, std::span<const Symbol> slots) : position_(position), slots_(slots) {
    for (const Node& term : position.tree->terms) {
      // A game in a slot may be several terms.
      if (term.kind == Node::Kind::slot) refuse();
      const bool wraps_graph = term.children.size() == 1 && term.children[0].kind == Node::Kind::call;
      const Node& sized = wraps_graph ? term.children[0] : term;
      GrowingTerm growing{terms_read_++, growing_family(sized.text)};
      const bool has_sizes = growing.family != nullptr || !wraps_graph;
      for (const Node& child : sized.children) read(child, has_sizes ? &growing : nullptr);
      if (!growing.sizes.empty()) terms.push_back(std::move(growing));
    }
    for (const Node& rule : position.tree->rules) read(rule, nullptr);
  }

  /// Growing heaps get the size `heap`.
  [[nodiscard]] Position with(std::int64_t heap) const {
    Expression filled = position_;
    filled.by_values = nullptr;
    for (std::size_t i = 0; i < slots_.size(); ++i)
      filled.parts[i] = {.value = sampled(slots_[i], is_graph_size_[i] ? sample_vertices : heap)};
    Budget budget(default_time);
    try {
      return Evaluator(budget, {}).instance(filled).position;
    } catch (const InputError&) {
      refuse();
    }
  }

  [[noreturn]] void refuse() const {
    throw OutOfScope(position_.span,
                     "grows in some other way than by its heaps, a path, or the parts of K(…)");
  }

  std::vector<GrowingTerm> terms;

 private:
  /// `owner` is the term of which this node, if it is a slot, is a size.
  void read(const Node& node, GrowingTerm* owner) {
    for (const Node& child : node.children) read(child, nullptr);
    if (node.kind != Node::Kind::slot) return;
    const Symbol& slot = slots_[is_graph_size_.size()];
    is_graph_size_.push_back(owner != nullptr && owner->family != nullptr);
    for (const Symbol& size : slot.kind == Symbol::Kind::list ? std::span(slot.items) : std::span(&slot, 1)) {
      if (size.kind == Symbol::Kind::fixed) continue;
      const auto falls = [](std::int64_t factor) { return factor < 0; };
      if (owner == nullptr || size.kind != Symbol::Kind::linear ||
          std::ranges::any_of(size.form.factors, falls))
        refuse();
      owner->sizes.push_back(size.form);
    }
  }

  static Datum sampled(const Symbol& slot, std::int64_t size) {
    if (slot.kind != Symbol::Kind::list)
      return slot.kind == Symbol::Kind::fixed ? slot.value : Datum::whole(size);
    std::vector<Datum> items;
    items.reserve(slot.items.size());
    for (const Symbol& item : slot.items) items.push_back(sampled(item, size));
    return Datum::list(std::move(items));
  }

  const Expression& position_;
  std::span<const Symbol> slots_;
  std::size_t terms_read_ = 0;
  std::vector<bool> is_graph_size_;
};

/// Whether all that grew from one sample to the other is heaps, and not a setting.
bool grew_by_heaps(const Game& one, const Game& other, std::size_t growing) {
  const std::optional<Heaps> heaps = one.heaps();
  const std::optional<Heaps> others = other.heaps();
  if (!heaps || !others || *one.context() != *other.context()) return false;
  return growing == std::transform_reduce(heaps->sizes.begin(), heaps->sizes.end(), others->sizes.begin(),
                                          std::size_t{0}, std::plus<>(), std::not_equal_to<>());
}

}  // namespace

void GamePeriods::keep_steady(const Expression& position, std::span<const Symbol> slots,
                              Regularity& regularity) {
  // The same on every machine, since each worker of a study lists the cases for itself.
  constexpr std::uint64_t most_work = 60'000'000;
  const Sample sample(position, slots);
  const Position whole = sample.with(limits::pile_size);
  const Position other = sample.with(limits::pile_size - 1);
  for (const auto& [index, family, sizes] : sample.terms) {
    const GamePtr& term = whole.terms()[index];
    if (family == nullptr && !grew_by_heaps(*term, *other.terms()[index], sizes.size())) sample.refuse();
    // Nimbers add, so there each term needs only a period of its own.
    const Position asked = whole.has_nimber() ? Position({term}) : whole;
    Budget budget = Budget::of_work(most_work);
    const std::optional<Period> period =
        term->is_over() ? std::nullopt
                        : solver_.period(asked, family == nullptr ? Growth::heaps : family->growth, budget);
    if (!period) throw OutOfScope(position.span, "has no period that nimlab can establish");
    const std::int64_t start =
        static_cast<std::int64_t>(period->preperiod) + (family == nullptr ? 0 : family->delay);
    for (const Affine& size : sizes)
      regularity.require(size, start - size.constant, static_cast<std::int64_t>(period->period),
                         position.span);
  }
}

Affine GamePeriods::vertices(const Expression& position, std::span<const Symbol> slots) {
  const Sample sample(position, slots);
  const Position whole = sample.with(1);
  const Subgraph* graph = whole.terms()[0]->subgraph();
  if (whole.terms().size() > 1 || graph == nullptr || sample.terms[0].family == nullptr) sample.refuse();
  const std::vector<Affine>& sizes = sample.terms[0].sizes;
  Affine total{graph->whole_graph().size(), std::vector<std::int64_t>(sizes[0].factors.size())};
  for (const Affine& size : sizes) total = total.plus(size, 1, position.span);
  total.constant -= sample_vertices * std::ssize(sizes);
  return total;
}

}  // namespace nimlab::study
