#include "solve/solver.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "rules/scoring.hpp"
#include "solve/methods.hpp"
#include "solve/misere/game_forms.hpp"
#include "solve/patterns/methods.hpp"
#include "solve/plain/methods.hpp"
#include "solve/plain/search_limits.hpp"
#include "solve/sums/nimbers.hpp"
#include "solve/written/methods.hpp"
#include "solve/written/written_rules.hpp"

namespace nimlab {
namespace {

constexpr std::uint64_t question_work = 64;

/// Unwinds every method, so that the tables of earlier positions can be dropped.
struct MakeRoom : std::exception {};

}  // namespace

class Solver::Inquiry final : public Search {
 public:
  Inquiry(Solver& solver, Budget& budget, Need need = Need::asked)
      : solver_(solver), budget_(budget), need_(need) {}

  Budget& budget() override { return budget_; }
  Memory& memory() override { return solver_.memory_; }
  [[nodiscard]] const Thresholds& thresholds() const override { return solver_.thresholds_; }

  void make_room() override {
    if (solver_.tables_are_stale_) throw MakeRoom{};
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort) override {
    budget_.tick(question_work);
    if (racer() == nullptr || !patterns::is_wide(position)) return verdict_by_methods(position, effort, true);
    const auto rivals = [&] { return verdict_by_methods(position, effort, false); };
    std::optional<Verdict> known =
        attempt(*racer(), [&](Method& method) { return method.verdict(position, Effort::cheap, *this); });
    if (known) return known;
    return effort == Effort::full ? racer()->raced_verdict(position, *this, std::cref(rivals)) : rivals();
  }

  std::optional<FoundNimber> term_nimber(const Game& term) override {
    return first_nimber(term, Effort::cheap, [&](Method& method) { return method.term_nimber(term, *this); });
  }

  std::optional<FoundNimber> part_nimber(const Game& part, Effort effort) override {
    const auto rivals = [&] {
      return first_nimber(part, effort, [&](Method& method) { return method.nimber(part, effort, *this); });
    };
    return effort == Effort::full && racer() != nullptr
               ? racer()->raced_nimber(part, need_, *this, std::cref(rivals))
               : rivals();
  }

  Course course(const Game& game) override {
    const Course own = game.course();
    return own == Course::open && game.written() != nullptr
               ? solver_.methods_->written_rules.course(game, *this)
               : own;
  }

  using Search::can_loop;
  bool can_loop(const Game& game) override {
    const Course found = course(game);
    return found == Course::loops ||
           (found == Course::open && solver_.methods_->written_rules.has_looped(game));
  }

  [[nodiscard]] bool met_obstacle() const { return obstacle_.has_value(); }

  /// Runs a question. If it has no answer, says why.
  template <class Answer, class Question>
  Answer settle(const Question& question) {
    Answer unknown;
    try {
      std::optional<Answer> answer;
      try {
        answer = question();
      } catch (const MakeRoom&) {
        solver_.forget();
        obstacle_.reset();
        answer = question();
      }
      if (answer) return *answer;
      unknown.cause = obstacle_ ? obstacle_->cause() : Cause::methods;
      unknown.reason = obstacle_ ? obstacle_->what() : "no method that is switched on reaches this position";
    } catch (const OutOfTime& stop) {
      unknown.cause = Cause::time;
      unknown.reason = stop.what();
      if (obstacle_) unknown.reason.append(", and for the faster method ").append(obstacle_->what());
    } catch (const OutOfBudget& obstacle) {
      unknown.cause = obstacle.cause();
      unknown.reason = obstacle.what();
    }
    unknown.lacked_memory = obstacle_ && obstacle_->cause() == Cause::memory;
    if (unknown.lacked_memory) unknown.bytes_needed = bytes_needed_;
    if (least_refused_) solver_.note_shortage(*least_refused_);
    // A table that cannot double any more drops entries, and its search just runs out of time.
    const bool is_crowded = unknown.cause == Cause::time && memory().used() > memory().limit() / 3;
    if (is_crowded || (unknown.cause == Cause::memory && !least_refused_)) solver_.note_shortage(0);
    return unknown;
  }

 private:
  /// Null if it is switched off.
  [[nodiscard]] patterns::RacingMethod* racer() const {
    return solver_.is_racing_ ? solver_.methods_->racer : nullptr;
  }

  std::optional<Verdict> verdict_by_methods(const Position& position, Effort effort, bool may_race) {
    const std::uint64_t work_before = budget_.work();
    if (is_over(position)) return ended(position);
    const auto ask = [&, bulk = position.bulk() + budget_.work() - work_before](Effort level) {
      const auto cost = [&](Method& method) {
        return level == Effort::cheap ? no_cost : method.cost(position, *this);
      };
      return first_answer(bulk, cost, [&](Method& method) {
        std::optional<Verdict> answer = method.verdict(position, level, *this);
        if (answer && answer->method.empty()) answer->method = method.name();
        return answer;
      });
    };
    if (std::optional<Verdict> answer = ask(Effort::cheap); answer || effort == Effort::cheap) return answer;
    const auto rivals = [&] { return ask(Effort::full); };
    return may_race && racer() != nullptr ? racer()->raced_verdict(position, *this, std::cref(rivals))
                                          : rivals();
  }

  /// Methods look at every term, so the work of that is measured here, and charged for each of them.
  bool is_over(const Position& position) {
    bool has_move = false;
    for (const GamePtr& term : position.terms()) {
      if (!has_move || term->course() == Course::open) has_move = !term->is_over(&budget_) || has_move;
    }
    return !has_move;
  }

  Verdict ended(const Position& position) {
    const auto scoring = make_scoring(position.shared_rules(), memory());
    Verdict verdict = scoring->verdict(position.turn(), scoring->at_end(position.turn(), position.place()));
    verdict.distance = 0;
    verdict.method = "game-over";
    return verdict;
  }

  /// A method that runs out of anything but time leaves the question to the next.
  template <class Ask>
  std::invoke_result_t<Ask, Method&> attempt(Method& method, const Ask& ask) {
    try {
      return ask(method);
    } catch (const OutOfTime&) {
      throw;
    } catch (const OutOfMemory& shortage) {
      least_refused_ = std::min(least_refused_.value_or(shortage.needed()), shortage.needed());
      if (!obstacle_) {
        obstacle_ = shortage;
        bytes_needed_ = shortage.needed();
      }
      // Better to make room for this method than to fall back on a slower one.
      if (shortage.needed() <= static_cast<double>(memory().limit())) make_room();
    } catch (const OutOfBudget& obstacle) {
      if (!obstacle_) obstacle_ = obstacle;
    }
    return std::nullopt;
  }

  /// Nothing is cheaper than no cost, so such a method is asked before the later ones have given theirs.
  template <class Estimate, class Ask>
  std::invoke_result_t<Ask, Method&> first_answer(std::uint64_t bulk, const Estimate& estimate,
                                                  const Ask& ask) {
    std::multimap<double, Method*> waiting;
    for (std::size_t i = 0; i < solver_.methods_->all.size(); ++i) {
      if (!solver_.enabled_[i]) continue;
      Method& method = *solver_.methods_->all[i];
      budget_.spend(bulk / 4);
      const Cost cost = estimate(method);
      if (cost == no_cost) {
        if (auto answer = attempt(method, ask)) return answer;
      } else if (cost) {
        waiting.emplace(*cost, &method);
      }
    }
    for (const auto& [cost, method] : waiting) {
      if (auto answer = attempt(*method, ask)) return answer;
    }
    return std::nullopt;
  }

  template <class Ask>
  std::optional<FoundNimber> first_nimber(const Game& game, Effort effort, const Ask& ask) {
    const auto alone =
        effort == Effort::full ? std::optional(Position({game.shared_from_this()})) : std::nullopt;
    const auto cost = [&](Method& method) { return alone ? method.cost(*alone, *this) : no_cost; };
    return first_answer(game.bulk(), cost, [&](Method& method) -> std::optional<FoundNimber> {
      const std::optional<Nimber> nimber = ask(method);
      if (!nimber) return std::nullopt;
      return FoundNimber{*nimber, method.name()};
    });
  }

  Solver& solver_;
  Budget& budget_;
  Need need_;
  /// What stopped the first method that wanted the question.
  std::optional<OutOfBudget> obstacle_;
  double bytes_needed_ = 0;
  std::optional<double> least_refused_;
};

Solver::Solver(std::uint64_t memory_bytes, const Thresholds& thresholds)
    : memory_(memory_bytes),
      thresholds_(thresholds),
      provers_(std::make_unique<patterns::Provers>()),
      methods_(std::make_unique<Methods>(memory_, *provers_)),
      enabled_(methods_->all.size(), true) {}

Solver::~Solver() = default;

Verdict Solver::verdict(const Position& position, Budget& budget, Effort effort) {
  Inquiry inquiry(*this, budget);
  return inquiry.settle<Verdict>([&] { return inquiry.verdict(position, effort); });
}

NimberAnswer Solver::nimber(const std::vector<GamePtr>& terms, Budget& budget, Effort effort, Need need) {
  Inquiry inquiry(*this, budget, need);
  return inquiry.settle<NimberAnswer>([&]() -> std::optional<NimberAnswer> {
    budget.tick(question_work);
    Remainder sum = remainder_of(terms, inquiry);
    const std::vector<GamePtr> hard = sum.hard;
    if (const auto found = nimber_of(std::move(sum), effort, inquiry))
      return NimberAnswer{{}, found->value, found->method};
    // With an infinite part, the whole has no finite nimber either.
    const bool was_searched = effort == Effort::full && !inquiry.met_obstacle();
    const auto is_infinite = [&](const GamePtr& part) {
      return (part->tokens() || was_searched) && inquiry.course(*part) == Course::loops;
    };
    if (std::ranges::any_of(hard, is_infinite)) return NimberAnswer{};
    return std::nullopt;
  });
}

bool Solver::values(const ManyStates& states, const Position& like, Budget& budget) {
  if (!is_on(rule_method_name)) return false;
  Inquiry inquiry(*this, budget);
  try {
    return methods_->written_rules.tables_of(*like.terms()[0], inquiry).values(states, like, inquiry);
  } catch (const OutOfTime&) {
    throw;
  } catch (const OutOfBudget&) {
    return false;
  }
}

std::shared_ptr<const patterns::Prover> Solver::prove(const Position& like, const automata::Statement& starts,
                                                      std::uint64_t work, Budget& budget) {
  if (!is_on(patterns::method_name))
    throw OutOfBudget("the method \"pattern\" is switched off", Cause::methods);
  // No question is under way that could start again once the tables are dropped.
  tables_are_stale_ = false;
  Inquiry inquiry(*this, budget);
  const std::shared_ptr<patterns::Prover> prover = provers_->for_starts(like, starts, budget);
  prover->advance(work, provers_->tables, inquiry);
  return prover;
}

Course Solver::course(const Position& position, Budget& budget) {
  Inquiry inquiry(*this, budget);
  Course course = Course::ends;
  for (const GamePtr& term : position.terms()) course = std::max(course, inquiry.course(*term));
  return course;
}

bool Solver::can_loop(const Position& position, Budget& budget) {
  return Inquiry(*this, budget).can_loop(position);
}

template <class Ask>
auto Solver::ask_each(Budget& budget, const Ask& ask) {
  using Answer = std::invoke_result_t<Ask, Method&, Search&>;
  Inquiry inquiry(*this, budget);
  try {
    for (std::size_t i = 0; i < methods_->all.size(); ++i) {
      if (!enabled_[i]) continue;
      if (Answer answer = ask(*methods_->all[i], inquiry); answer != Answer{}) return answer;
    }
  } catch (const OutOfBudget&) {
    return Answer{};
  }
  return Answer{};
}

std::optional<std::uint64_t> Solver::remoteness(const Position& position, Budget& budget) {
  const Verdict found = verdict(position, budget);
  if (!found.known()) throw OutOfBudget(found);
  if (found.distance || found.outcome == Outcome::draw) return found.distance;
  if (!distances_) distances_ = make_retrograde_method(true);
  Inquiry inquiry(*this, budget);
  return distances_->verdict(position, Effort::full, inquiry).value().distance;
}

std::vector<TermMove> Solver::named_moves(const Position& position, std::size_t cap, Budget& budget) {
  return ask_each(budget,
                  [&](Method& method, Search& search) { return method.best_moves(position, cap, search); });
}

std::optional<Period> Solver::period(const Position& position, Growth growth, Budget& budget) {
  const Position like = position.plays_like().value_or(position);
  return ask_each(budget,
                  [&](Method& method, Search& search) { return method.period(like, growth, search); });
}

misere::Form Solver::misere_form(const Position& position, Budget& budget) {
  if (!must_end(position, budget)) {
    // The search for a nimber is what shows that a user's rule ends.
    if (const NimberAnswer answer = nimber(position.terms(), budget); answer.cause) throw OutOfBudget(answer);
    if (!must_end(position, budget))
      throw OutOfBudget("play here may never end, so it has no canonical form", Cause::loops);
  }
  Inquiry inquiry(*this, budget);
  for (const GamePtr& term : position.terms()) check_searchable(*term, inquiry);
  try {
    misere_forms();
    return forms_->of(position.terms(), budget);
  } catch (const OutOfMemory& shortage) {
    note_shortage(shortage.needed());
    forget();
    throw;
  }
}

misere::Forms& Solver::misere_forms() {
  if (!forms_) forms_ = std::make_unique<misere::GameForms>(memory_);
  return forms_->forms;
}

pairs::Tables& Solver::pair_tables() { return methods_->pair_tables; }

void Solver::focus(const Position& position) {
  std::string key;
  for (const GamePtr& term : position.terms()) {
    append_number(key, std::hash<std::string>{}(*term->context()));
    term->append_key(key);
  }
  for (const std::string& clause : position.rules().clauses()) key += clause;
  // A collision can only leave old tables in place.
  const std::size_t subject = std::hash<std::string>{}(key);
  if (std::exchange(subject_, subject) != subject) tables_are_stale_ = memory_.used() > 0;
}

void Solver::forget() {
  forms_.reset();
  distances_.reset();
  methods_.reset();
  provers_->tables = {};
  methods_ = std::make_unique<Methods>(memory_, *provers_);
  tables_are_stale_ = false;
}

void Solver::note_shortage(double bytes) { shortage_ = std::min(shortage_.value_or(bytes), bytes); }

void Solver::set_memory_limit(std::uint64_t bytes) {
  memory_.set_limit(bytes);
  if (memory_.used() > bytes) forget();
}

std::vector<std::string_view> Solver::method_names() const {
  std::vector<std::string_view> names;
  for (const auto& method : methods_->all) {
    if (std::ranges::find(names, method->name()) == names.end()) names.push_back(method->name());
  }
  return names;
}

bool Solver::is_on(std::string_view method) const {
  const auto found = std::ranges::find(methods_->all, method, [](const auto& each) { return each->name(); });
  return found != methods_->all.end() && enabled_[static_cast<std::size_t>(found - methods_->all.begin())];
}

void Solver::switch_off(const std::vector<std::string>& names) {
  for (const std::string& name : names) {
    const std::vector<std::string_view> known = method_names();
    if (std::ranges::find(known, name) == known.end()) {
      const std::vector<std::string> all(known.begin(), known.end());
      throw InputError("no method " + in_quotes(name) + ". The methods are " + joined(all, ", "));
    }
  }
  for (std::size_t i = 0; i < methods_->all.size(); ++i) {
    enabled_[i] = std::ranges::find(names, methods_->all[i]->name()) == names.end();
  }
  is_racing_ = is_on(patterns::method_name);
}

void Solver::use_only(const std::vector<std::string>& names) {
  switch_off(names);
  enabled_.flip();
  is_racing_ = !is_racing_;
}

}  // namespace nimlab
