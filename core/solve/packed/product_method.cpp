// A sum under rules where values do not add. The states of each term are numbered once, so that the sum is a
// box with a number for each term, and no move makes an object again.
#include <algorithm>
#include <deque>
#include <functional>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "game/families/heap_game.hpp"
#include "solve/packed/packed_method.hpp"
#include "solve/plain/search_limits.hpp"
#include "solve/search/likely_size.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {
namespace {

/// The states of one game. Each has a higher number than its options.
class Numbering {
 public:
  explicit Numbering(Memory& memory) : numbers_(memory), lease_(memory) {}

  [[nodiscard]] std::optional<Word> known(const Game& game) const { return numbers_.find(key_of(game)); }

  [[nodiscard]] std::span<const std::uint32_t> options(Word state) const {
    const auto index = static_cast<std::size_t>(state);
    return std::span(options_).subspan(ends_[index], ends_[index + 1] - ends_[index]);
  }

  /// Nothing if its followers have too many moves.
  std::optional<Word> number(const GamePtr& root, Search& search) {
    std::deque<Open> path;
    std::uint64_t moves_met = options_.size();
    for (GamePtr next = root;;) {
      std::string key = key_of(*next);
      search.budget().spend(4 + (next->bulk() / 8));
      std::optional<Word> found = numbers_.find(key);
      if (!found) {
        const std::uint64_t room = search.thresholds().numbered_moves;
        const std::size_t count =
            next->count_moves(static_cast<std::size_t>(room - std::min(room, moves_met)), &search.budget());
        // A state costs as much as several moves.
        moves_met += count + 8;
        if (moves_met > room) return std::nullopt;
        Lease lease(search.memory());
        lease.grow(frame_bytes(key.size(), next->bulk()));
        std::vector<Move> moves = moves_to_search(*next, lease, search);
        path.push_back({std::move(next), std::move(key), std::move(moves), {}, std::move(lease)});
      }
      for (;; path.pop_back()) {
        if (path.empty()) return found;
        Open& last = path.back();
        if (found) last.options.push_back(static_cast<std::uint32_t>(*found));
        if (last.options.size() < last.moves.size()) break;
        found = add(last);
      }
      next = path.back().game->after(path.back().moves[path.back().options.size()]);
    }
  }

 private:
  struct Open {
    GamePtr game;
    std::string key;
    std::vector<Move> moves;
    /// The numbers after the moves so far.
    std::vector<std::uint32_t> options;
    Lease lease;
  };

  Word add(const Open& state) {
    lease_.grow(2 * (sizeof(std::size_t) + (sizeof(std::uint32_t) * state.options.size())));
    numbers_.insert(state.key, ends_.size() - 1);
    options_.insert(options_.end(), state.options.begin(), state.options.end());
    ends_.push_back(options_.size());
    return ends_.size() - 2;
  }

  MemoTable numbers_;
  Lease lease_;
  /// Of all states, one after another.
  std::vector<std::uint32_t> options_;
  std::vector<std::size_t> ends_{0};
};

/// The numbers from `first` up to `end` are states of one game, in any order. They are kept largest first.
struct Factor {
  std::shared_ptr<const Numbering> states;
  std::size_t first = 0;
  std::size_t end = 0;
};

void add_product_options(std::span<const Factor> factors, const Point& state, std::vector<Word>& options) {
  for (const auto& [states, first, end] : factors) {
    for (std::size_t moved = first; moved < end; ++moved) {
      for (const Word option : states->options(state.numbers[moved])) {
        Word word = state.word;
        std::size_t place = moved;
        for (; place + 1 < end && state.numbers[place + 1] > option; ++place)
          word -= (state.numbers[place] - state.numbers[place + 1]) * state.strides[place];
        options.push_back(word - ((state.numbers[place] - option) * state.strides[place]));
      }
    }
  }
}

/// Heaps that never split stay as many as they are, so each can have a number of its own.
std::vector<GamePtr> factors_of(const GamePtr& term) {
  const std::optional<Heaps> heaps = term->heaps();
  if (!heaps || heaps->rule->may_split()) return {term};
  std::vector<GamePtr> each;
  for (const Count size : heaps->sizes)
    each.push_back(std::make_shared<HeapGame>(heaps->rule, std::vector{size}, term->context()));
  return each;
}

class Product final : public PackedMethod {
 public:
  [[nodiscard]] std::string_view name() const override { return "product"; }
  Cost cost(const Position& position, Search& /*search*/) override {
    constexpr double nanoseconds_for_a_move = 10;
    constexpr double nanoseconds_to_number_a_move = 300;
    double numbered = 0;
    for (const GamePtr& term : position.terms())
      numbered += term->heaps() && !term->heaps()->rule->may_split() ? 0 : likely_moves(Position({term}));
    return (nanoseconds_for_a_move * likely_moves(position)) + (nanoseconds_to_number_a_move * numbered);
  }

  std::optional<Nimber> nimber(const Game& /*part*/, Effort /*effort*/, Search& /*search*/) override {
    return std::nullopt;
  }

 private:
  std::optional<Packed> pack(const Position& position, Effort effort, Search& search) override {
    constexpr std::size_t most_numbers = 62;
    if (!position.rules().has_winner() || position.terms().size() > most_numbers) return std::nullopt;
    const auto room = static_cast<double>(search.thresholds().numbered_moves);
    std::vector<std::vector<GamePtr>> groups;
    std::size_t width = 0;
    for (const GamePtr& term : position.terms()) {
      if (term->heaps() && term->bulk() > most_numbers) return std::nullopt;
      const std::vector<GamePtr>& group = groups.emplace_back(factors_of(term));
      if (std::ranges::any_of(group, [&](const GamePtr& factor) { return factor->least_work() > room; }))
        return std::nullopt;
      width += group.size();
    }
    if (width < 2 || width > most_numbers || (effort == Effort::full && !search.must_end(position)))
      return std::nullopt;

    std::vector<Factor> factors;
    std::vector<Word> numbers;
    std::string shape;
    for (std::size_t term = 0; term < groups.size(); ++term) {
      const Numbered* game = numbered(*position.terms()[term], effort, search);
      if (game == nullptr) return std::nullopt;
      factors.push_back({game->states, numbers.size(), numbers.size() + groups[term].size()});
      for (const GamePtr& factor : groups[term]) {
        const auto number =
            effort == Effort::cheap ? game->states->known(*factor) : game->states->number(factor, search);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
      }
      std::ranges::sort(std::span(numbers).subspan(factors.back().first), std::greater{});
      append_number(shape, game->serial);
      append_number(shape, groups[term].size());
    }
    const auto add_options = [factors = std::move(factors)](const Point& state, std::vector<Word>& options) {
      add_product_options(factors, state, options);
    };
    return Packed{{numbers, numbers, add_options}, std::make_shared<const std::string>(std::move(shape))};
  }

  struct Numbered {
    std::shared_ptr<Numbering> states;
    /// No two numberings have the same, even after the first is forgotten.
    std::uint64_t serial = 0;
  };

  const Numbered* numbered(const Game& term, Effort effort, Search& search) {
    const Numbered* found = games_.find(term);
    if (found != nullptr || effort == Effort::cheap) return found;
    return &games_.find_or_add(term, Numbered{std::make_shared<Numbering>(search.memory()), ++serials_});
  }

  Shelf<Numbered> games_;
  std::uint64_t serials_ = 0;
};

}  // namespace

std::unique_ptr<Method> make_product_method() { return std::make_unique<Product>(); }

}  // namespace nimlab
