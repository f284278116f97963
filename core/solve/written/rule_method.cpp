// Games whose rule a user wrote. Nothing is known of such a game beforehand, not even that it ends, so this
// method goes first: it finds the nimbers if play must end, and otherwise tells the others that it need not.
#include <algorithm>

#include "solve/plain/methods.hpp"
#include "solve/plain/search_limits.hpp"
#include "solve/sums/nimbers.hpp"
#include "solve/written/deepening.hpp"
#include "solve/written/methods.hpp"
#include "solve/written/written_rules.hpp"

namespace nimlab {
namespace {

using language::Datum;

class RuleMethod final : public Immediate<> {
 public:
  explicit RuleMethod(WrittenRules& rules) : rules_(rules) {}

  [[nodiscard]] std::string_view name() const override { return rule_method_name; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (std::ranges::none_of(position.terms(),
                             [](const GamePtr& term) { return term->written() != nullptr; }))
      return std::nullopt;
    if (const std::optional<Position> like = position.plays_like()) {
      if (std::optional<Verdict> found = search.verdict(*like, effort)) return found;
      // Its own search is no better than those of the game that it plays like.
      if (effort == Effort::cheap) return std::nullopt;
      for (const GamePtr& term : position.terms()) {
        if (term->plays_like()) check_searchable(*term, search, Pace::words);
      }
    }
    if (effort == Effort::cheap) return glanced_verdict(position, search);
    if (std::optional<Verdict> found = compiled_verdict(position, effort, search)) return found;
    const std::uint64_t most_work = search.thresholds().deepening_work;
    try {
      if (!can_loop(position, search)) return std::nullopt;
    } catch (const OutOfBudget& obstacle) {
      if (obstacle.cause() != Cause::size) throw;
      if (std::optional<Verdict> near = deepened(position, most_work, true, search)) return near;
      throw;
    } catch (const InputError&) {
      // Someone who has made a mistake should not wait long to hear of it.
      if (std::optional<Verdict> near = deepened(position, most_work / 32, true, search)) return near;
      throw;
    }
    // Nimbers would give the winner too, but not the way for them to make progress.
    if (std::optional<Verdict> found = looping_verdict(position, most_work / 8, search)) return found;
    if (std::optional<Verdict> near = deepened(position, most_work, false, search)) return near;
    if (std::optional<Verdict> found = looping_verdict(position, endless_work, search)) return found;
    if (!position.rules().is_two_sided())
      throw OutOfBudget(
          position.rules().model == Model::random
              ? "play can repeat a state, and chances are computed only for games that must end"
              : "play can repeat a state, and endless play has a value only between two opposed sides",
          Cause::loops);
    has_looped_ = true;
    return retrograde_->verdict(position, effort, search);
  }

  std::optional<Nimber> term_nimber(const Game& term, Search& search) override {
    const GamePtr like = term.plays_like();
    const std::optional<FoundNimber> found = like ? search.term_nimber(*like) : std::nullopt;
    return found ? std::optional(found->value) : std::nullopt;
  }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    const Written* written = part.written();
    if (written == nullptr || written->states.size() != 1) return std::nullopt;
    if (const GamePtr like = part.plays_like()) {
      // One state may play like a game of several parts.
      if (const auto found = nimber_of(remainder_of({like}, search), effort, search)) return found->value;
      if (effort == Effort::full) check_searchable(part, search, Pace::words);
    }
    if (effort == Effort::cheap && knows_better(part)) return std::nullopt;
    RuleTables& tables = rules_.tables_of(part, search);
    return effort == Effort::cheap ? tables.glance(*written->book, written->states[0], search)
                                   : tables.nimber(*written->book, written->states[0], search);
  }

 private:
  /// Whether its form has a method of its own for nimbers.
  static bool knows_better(const Game& game) { return game.slides() || game.plays_like(); }

  std::optional<Verdict> glanced_verdict(const Position& position, Search& search) {
    const std::optional<Nimber> sum = position.has_nimber() ? glance_at(position, search) : std::nullopt;
    if (sum) return alternating_verdict(position, *sum != 0);
    std::optional<Verdict> found = looping_verdict(position, 0, search);
    if (!found && has_looped_) found = retrograde_->verdict(position, Effort::cheap, search);
    if (const std::optional<Deepening>* near = found ? nullptr : deepenings_.find(position);
        near != nullptr && *near)
      found = (*near)->known(position);
    return found ? found : compiled_verdict(position, Effort::cheap, search);
  }

  /// Null unless the position is one state of a rule.
  static const Game* lone_state(const Position& position) {
    const Game* term = position.terms().size() == 1 ? position.terms()[0].get() : position.lone_term();
    return term != nullptr && term->written() != nullptr && term->written()->states.size() == 1 ? term
                                                                                                : nullptr;
  }

  std::optional<Verdict> compiled_verdict(const Position& position, Effort effort, Search& search) {
    const Game* term = position.rules().has_winner() ? lone_state(position) : nullptr;
    if (term == nullptr) return std::nullopt;
    const auto& [book, states] = *term->written();
    return rules_.tables_of(*term, search).verdict(*book, states[0], position, effort, search);
  }

  std::optional<Verdict> looping_verdict(const Position& position, std::uint64_t most_work, Search& search) {
    const Game* term = lone_state(position);
    if (term == nullptr || !rules_.has_looped(*term)) return std::nullopt;
    const auto& [book, states] = *term->written();
    try {
      return rules_.tables_of(*term, search).looping_verdict(*book, states[0], position, most_work, search);
    } catch (const OutOfMemory&) {
      // Deepening may need far less.
      if (most_work == endless_work) throw;
      return std::nullopt;
    }
  }

  std::optional<Verdict> deepened(const Position& position, std::uint64_t most_work, bool is_endless,
                                  Search& search) {
    constexpr std::size_t most_kept = 500'000;
    if (!position.rules().has_plain_values()) return std::nullopt;
    std::optional<Deepening>& near = deepenings_.find_or_add(position);
    if (!near || near->size() > most_kept) near.emplace(search.memory());
    if (is_endless) near->note_endless();
    try {
      return near->verdict(position, most_work, search.budget());
    } catch (const OutOfMemory&) {
      near.reset();
      return std::nullopt;
    }
  }

  std::optional<Nimber> glance_at(const Position& position, Search& search) {
    Nimber sum = 0;
    for (const GamePtr& term : position.terms()) {
      const Written* written = term->written();
      if (written == nullptr || knows_better(*term)) return std::nullopt;
      for (const Datum& state : written->states) {
        const std::optional<Nimber> nimber =
            rules_.tables_of(*term, search).glance(*written->book, state, search);
        if (!nimber) return std::nullopt;
        sum ^= *nimber;
      }
    }
    return sum;
  }

  bool can_loop(const Position& position, Search& search) {
    bool loops = false;
    for (const GamePtr& term : position.terms()) {
      const Written* written = term->course() == Course::ends ? nullptr : term->written();
      for (const Datum& state : written == nullptr ? std::span<const Datum>() : written->states)
        loops = !rules_.tables_of(*term, search).settle(*written->book, state, search) || loops;
    }
    return loops;
  }

  WrittenRules& rules_;
  Shelf<std::optional<Deepening>> deepenings_;
  std::unique_ptr<Method> retrograde_ = make_retrograde_method();
  bool has_looped_ = false;
};

}  // namespace

std::unique_ptr<Method> make_rule_method(WrittenRules& rules) { return std::make_unique<RuleMethod>(rules); }

}  // namespace nimlab
