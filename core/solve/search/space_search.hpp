// The one search over a space, for nimbers or under any rules with a winner.
#pragma once

#include <memory>
#include <optional>

#include "solve/search/method.hpp"
#include "solve/search/space.hpp"

namespace nimlab {

/// It keeps what it has found, and after OutOfTime goes on where it stopped. So it does after an exception
/// from its space; after any other it is of no further use.
template <class Key>
class SpaceSearch {
 public:
  /// Without rules, its values are nimbers. The space must outlive it.
  static std::unique_ptr<SpaceSearch> make(Space<Key>& space, std::shared_ptr<const Rules> rules,
                                           Memory& memory, const Thresholds& thresholds);

  SpaceSearch() = default;
  SpaceSearch(const SpaceSearch&) = delete;
  SpaceSearch& operator=(const SpaceSearch&) = delete;
  virtual ~SpaceSearch() = default;

  /// Says that few states will be larger than this word, and that so many are sure to be asked for.
  virtual void expect(Word state, std::uint64_t asked, Budget& budget) = 0;
  /// Says that the space now gives more predecessors than it did.
  virtual void mark_again() = 0;
  /// By a look at the table.
  [[nodiscard]] virtual std::optional<Value> known(Key state, Turn turn) const = 0;
  /// By a look at the state's options too.
  virtual std::optional<Value> glance(Key state, Turn turn, Budget& budget) = 0;
  /// Nothing only if the budget's work passes `last_work`.
  virtual std::optional<Value> value(Key state, Turn turn, Budget& budget, std::uint64_t last_work) = 0;
  virtual void values(std::span<const Key> states, Turn turn, std::span<Value> found, Budget& budget) = 0;
  [[nodiscard]] virtual Verdict verdict(Turn turn, Value value) const = 0;
};

inline constexpr std::uint64_t endless_work = UINT64_MAX;

/// A space with a search for nimbers, and one under the latest rules.
template <class OwnSpace, class Key>
struct SearchedSpace {
  template <class... Arguments>
  explicit SearchedSpace(Arguments&&... arguments) : space(std::forward<Arguments>(arguments)...) {}

  /// Null rules stand for nimbers. Null if there is no such search yet.
  [[nodiscard]] SpaceSearch<Key>* find(const std::shared_ptr<const Rules>& rules) const {
    if (!rules) return nimbers_.get();
    return rules_ && (rules_ == rules || *rules_ == *rules) ? verdicts_.get() : nullptr;
  }

  SpaceSearch<Key>& under(const std::shared_ptr<const Rules>& rules, Search& search) {
    if (SpaceSearch<Key>* found = find(rules)) return *found;
    std::unique_ptr<SpaceSearch<Key>>& own = rules ? verdicts_ : nimbers_;
    own.reset();
    if (rules) rules_ = rules;
    return *(own = SpaceSearch<Key>::make(space, rules, search.memory(), search.thresholds()));
  }

  void drop_searches() {
    nimbers_.reset();
    verdicts_.reset();
  }

  OwnSpace space;

 private:
  std::unique_ptr<SpaceSearch<Key>> nimbers_;
  std::unique_ptr<SpaceSearch<Key>> verdicts_;
  std::shared_ptr<const Rules> rules_;
};

/// Runs `work`. If it fails for anything but time the tables are dropped, as the next method needs the room.
template <class Tables, class Work>
auto dropping_on_failure(std::optional<Tables>& tables, const Work& work) {
  try {
    return work();
  } catch (const OutOfTime&) {
    throw;
  } catch (...) {
    tables.reset();
    throw;
  }
}

}  // namespace nimlab
