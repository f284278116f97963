#include "language/compiled/rule_compiler.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "language/compiled/expression_compiler.hpp"

namespace nimlab::language {
namespace {

/// A search holds a state in one word, so each number needs a bit at least.
constexpr std::size_t most_numbers = 63;

/// A move changes the length of a list.
struct NeedsLengths : std::exception {
  NeedsLengths(const Datum& like, bool longer) : list(like.items.get()), may_grow(longer) {}
  const std::vector<Datum>* list;
  bool may_grow;
};

using Tests = std::span<const Expression* const>;

/// A condition as tests that must all hold, in the order in which the evaluator makes them.
void add_tests(const Expression& condition, std::vector<const Expression*>& tests) {
  if (!condition.calls("and")) return tests.push_back(&condition);
  for (const Expression& part : condition.parts) add_tests(part, tests);
}

class RuleCompiler {
 public:
  RuleCompiler(const Rule& rule, ProgramBuilder& program, const StateLayout& layout, const Plan& plan)
      : rule_(rule),
        program_(program),
        layout_(layout),
        expressions_(program, layout, plan),
        sets_(program) {}

  [[nodiscard]] const SetSymbols::Missing& missing() const { return sets_.missing(); }

  void compile_options() {
    Register next = first_input;
    const Symbol state = read(layout_.sample, next);
    name(state);
    if (rule_.until) program_.open();
    if (goes_on()) {
      for_each_choice(state, [&](const Clause& clause, Tests tests) {
        if (passes(tests)) program_.offer(option_of(clause), falls_apart(clause.option));
      });
    }
    if (rule_.until) program_.close();
  }

  void compile_predecessors(Register width) {
    Register next = first_input + width;
    const Symbol room = read(layout_.sample, next);
    for_each_choice(room, [&](const Clause& clause, Tests tests) {
      // 1. Guess: the state is larger by what this move would take from the room.
      std::vector<Register> before = option_of(clause);
      require(before.size() == width);
      for (Register i = 0; i < width; ++i) {
        if (before[i] != first_input + width + i)
          program_.go_on_if(program_.compute(Operation::less, before[i], zero), false);
        const Register taken = program_.compute(Operation::subtract, first_input + width + i, before[i]);
        before[i] = program_.compute(Operation::add, first_input + i, taken);
      }
      // 2. Check the guess by the rule itself.
      auto number = before.cbegin();
      name(with_numbers(room, number));
      if (goes_on() && is_in_ranges(clause) && passes(tests)) offer_if_it_leads_here(clause, before);
      name(room);
      for (std::size_t i = 0; i < chosen_.size(); ++i) expressions_.bind(named_ + i, chosen_[i]);
    });
  }

 private:
  Symbol read(const Datum& like, Register& next) {
    if (like.kind == Datum::Kind::graph) return expressions_.graphs.read(next);
    if (!like.items) return Symbol::whole(next++);
    if (layout_.is_set(like)) return sets_.read(like, next);
    Symbol list{.kind = like.kind, .is_closed_up = true};
    for (; layout_.varies(like) && list.items.size() < like.items->size() + layout_.spare; ++next) {
      list.items.push_back(Symbol::whole(program_.compute(Operation::subtract, next, one))
                               .there_if(program_.compute(Operation::less, zero, next)));
    }
    for (std::size_t i = list.items.size(); i < like.items->size(); ++i)
      list.items.push_back(read((*like.items)[i], next));
    return list;
  }

  static Symbol with_numbers(Symbol shape, std::vector<Register>::const_iterator& next) {
    if (shape.kind == Datum::Kind::number) shape.value = *next++;
    for (Symbol& item : shape.items) item = with_numbers(item, next);
    return shape;
  }

  void add_numbers(const Datum& like, const Symbol& state, std::vector<Register>& numbers) {
    require(state.kind == like.kind);
    if (like.kind == Datum::Kind::graph) return expressions_.graphs.add_flags(state, numbers);
    if (!like.items) return numbers.push_back(state.value);
    if (layout_.is_set(like)) return sets_.add_flags(like, state, numbers);
    if (layout_.varies(like)) return add_varying(like, state, numbers);
    if (!state.has_known_length() || state.items.size() != like.items->size()) {
      require(like.kind == Datum::Kind::list && !layout_.lengths_vary);
      throw NeedsLengths(like, state.items.size() > like.items->size());
    }
    for (std::size_t i = 0; i < state.items.size(); ++i)
      add_numbers((*like.items)[i], state.items[i], numbers);
  }

  void add_varying(const Datum& like, const Symbol& list, std::vector<Register>& numbers) {
    const std::size_t room = like.items->size() + layout_.spare;
    if (list.items.size() > room && layout_.spare == 0) throw NeedsLengths(like, true);
    const std::size_t end = numbers.size() + room;
    for (const Symbol& item : expressions_.lists.closed_up(list).items) {
      const Register is_unfit =
          numbers.size() == end ? one : program_.compute(Operation::less, item.number(), zero);
      program_.forbid(program_.both(item.is_there, is_unfit));
      const Register lowered =
          program_.compute(Operation::select, item.is_there, item.number(), program_.constant(-1));
      if (numbers.size() < end) numbers.push_back(program_.compute(Operation::add, lowered, one));
    }
    numbers.resize(end, zero);
  }

  void name(const Symbol& state) {
    named_ = 0;
    match(rule_.pattern, state);
  }

  void match(const Pattern& pattern, const Symbol& state) {
    if (pattern.parts.empty()) expressions_.bind(named_++, state);
    for (std::size_t i = 0; i < pattern.parts.size(); ++i) match(pattern.parts[i], state.items.at(i));
  }

  template <class Take>
  void for_each_choice(const Symbol& state, const Take& take) {
    name(state);
    for (const Clause& clause : rule_.clauses) {
      std::vector<const Expression*> tests;
      if (clause.ranges.condition) add_tests(*clause.ranges.condition, tests);
      program_.open();
      choose(clause, tests, take);
      program_.close();
    }
  }

  /// With the first variables of the clause in `chosen_`. `take` gets the tests that are still to be made.
  template <class Take>
  void choose(const Clause& clause, Tests tests, const Take& take) {
    const std::size_t depth = chosen_.size();
    expressions_.unbind(named_ + depth);
    if (depth == clause.ranges.lists.size()) return take(clause, tests);
    const auto go_on_with = [&](const Symbol& item) {
      expressions_.bind(named_ + depth, chosen_.emplace_back(item));
      if (program_.go_on_if(item.is_there)) choose(clause, tests, take);
      chosen_.pop_back();
      program_.close();
    };
    const Expression& range = clause.ranges.lists[depth];
    const Tests sifted = tests.first(depth + 1 == clause.ranges.lists.size() ? tests_of_last(tests) : 0);
    if (const std::optional<Register> variable = expressions_.open_sifted_loop(range, sifted)) {
      tests = tests.subspan(sifted.size());
      return go_on_with(Symbol::whole(*variable));
    }
    if (const std::optional<Register> variable = expressions_.open_loop(range))
      return go_on_with(Symbol::whole(*variable));
    for (const Symbol& item : items_of(range)) {
      program_.open();
      go_on_with(item);
    }
  }

  /// How many look at the last variable alone. A later test may not go first, as that could hide a fault.
  [[nodiscard]] std::size_t tests_of_last(Tests tests) const {
    const auto looks_further = [&](const Expression* test) {
      const auto earlier =
          std::views::iota(std::int64_t{0}, static_cast<std::int64_t>(named_ + chosen_.size()));
      return std::ranges::any_of(earlier, [&](std::int64_t place) { return test->mentions(place); });
    };
    return static_cast<std::size_t>(std::ranges::find_if(tests, looks_further) - tests.begin());
  }

  std::vector<Symbol> items_of(const Expression& range) {
    try {
      return expressions_.value(range).spread();
    } catch (const NotCompilable&) {
      throw NeedsEvaluator(range);
    }
  }

  bool goes_on() { return !rule_.until || expressions_.go_on_if(*rule_.until, false); }

  bool passes(Tests tests) {
    return std::ranges::all_of(tests,
                               [&](const Expression* test) { return expressions_.go_on_if(*test, true); });
  }

  /// Skips the rest unless the chosen values are in their ranges, for the state that is named.
  bool is_in_ranges(const Clause& clause) {
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
      const Expression& range = clause.ranges.lists[i];
      const Register holds = range.calls_any({"..", "by"})
                                 ? expressions_.is_in(chosen_[i], range)
                                 : expressions_.lists.is_among(chosen_[i], Symbol::list(items_of(range)));
      if (!program_.go_on_if(holds)) return false;
      expressions_.bind(named_ + i, chosen_[i]);
    }
    return true;
  }

  void offer_if_it_leads_here(const Clause& clause, const std::vector<Register>& before) {
    Register input = first_input;
    for (const Register number : option_of(clause)) {
      if (!program_.go_on_if(program_.compute(Operation::equal, number, input++))) return;
    }
    program_.offer(before);
  }

  [[nodiscard]] bool falls_apart(const Expression& option) const {
    return layout_.sample.kind == Datum::Kind::graph && option.calls("parts") && option.parts.size() == 1 &&
           option.parts[0].calls("components");
  }

  std::vector<Register> option_of(const Clause& clause) {
    if (falls_apart(clause.option) && !layout_.has_vertex_flags) throw NeedsFlags(Flags::vertices);
    const Expression& option = falls_apart(clause.option) ? clause.option.parts[0].parts[0] : clause.option;
    const bool splits = option.calls("parts");
    std::vector<Symbol> states;
    for (const Expression& part : splits ? std::span(option.parts) : std::span(&option, 1)) {
      const bool is_number =
          layout_.sample.kind == Datum::Kind::number && (!splits || option.parts.size() > 1);
      states.push_back(is_number ? Symbol::whole(expressions_.number(part)) : expressions_.value(part));
    }
    if (splits && states.size() == 1 && states[0].kind == Datum::Kind::list)
      states = std::vector(states[0].sequence());
    std::vector<Register> numbers;
    for (const Symbol& state : states) add_numbers(layout_.sample, state, numbers);
    return numbers;
  }

  const Rule& rule_;
  ProgramBuilder& program_;
  const StateLayout& layout_;
  ExpressionCompiler expressions_;
  SetSymbols sets_;
  /// How many variables the pattern has.
  std::size_t named_ = 0;
  std::vector<Symbol> chosen_;
};

void add_graphs(const Datum& state, std::vector<std::shared_ptr<const GraphValue>>& graphs) {
  if (state.kind == Datum::Kind::graph) graphs.push_back(state.graph());
  if (!state.items) return;
  for (const Datum& item : *state.items) add_graphs(item, graphs);
}

enum class Aim : std::uint8_t { options, predecessors, reasoning };

std::optional<CompiledRule> compile(const Rule& rule, StateLayout layout, Aim aim, Budget& budget);

/// A few flags mean few states anyway, and without flags one program serves lists of any numbers.
std::optional<CompiledRule> compile_with_set(const Rule& rule, StateLayout layout,
                                             const std::vector<Datum>* set, Aim aim, Budget& budget) {
  constexpr std::size_t least_flags = 8;
  const Datum start = layout.sample;
  layout.sets = {set};
  std::optional<CompiledRule> compiled = compile(rule, std::move(layout), aim, budget);
  std::vector<Number> numbers;
  return compiled && compiled->width >= least_flags && compiled->layout.numbers_of(start, numbers)
             ? std::move(compiled)
             : std::nullopt;
}

/// Compiles again and again, as it learns what the rule needs.
std::optional<CompiledRule> compile(const Rule& rule, StateLayout layout, Aim aim, Budget& budget) {
  constexpr std::size_t most_evaluated = 8;
  constexpr Number cells = 64;
  constexpr std::size_t spare_places = 6;
  std::vector<Number> numbers;
  layout.numbers_of(layout.sample, numbers);
  const bool backwards = aim == Aim::predecessors;
  Plan plan{.sifts = aim != Aim::reasoning, .takes_board = aim == Aim::options && !layout.board};
  int widenings_left = 4;
  // Where each number has a name, nothing is indexed, and a loop is the faster.
  if (layout.board || !layout.sets.empty() ||
      numbers.size() > std::max<std::size_t>(1, rule.pattern.parts.size()))
    plan.most_written_out = cells;
  while (layout.numbers_of(layout.sample, numbers) && numbers.size() <= most_numbers) {
    const auto width = static_cast<Register>(numbers.size());
    ProgramBuilder program(backwards ? 2 * width : width, budget);
    try {
      RuleCompiler compiler(rule, program, layout, plan);
      backwards ? compiler.compile_predecessors(width) : compiler.compile_options();
      if (!compiler.missing().empty()) {
        const auto widen = [&](const auto& lack) { return layout.widen_set(lack.first, lack.second); };
        if (widenings_left-- == 0 || !std::ranges::all_of(compiler.missing(), widen)) break;
        continue;
      }
      if (width == 0) break;
      CompiledRule compiled{std::move(layout), width, std::move(program).finished()};
      compiled.program.source = rule.definitions;
      return compiled;
    } catch (const NeedsFlags& need) {
      if (need.flags == Flags::pairs) layout.complete_board();
      (need.flags == Flags::vertices ? layout.has_vertex_flags : layout.has_edge_flags) = true;
    } catch (const NeedsBoard& need) {
      layout.board = need.graph;
      plan.most_written_out = cells;
    } catch (const NeedsLengths& need) {
      if (backwards) break;
      plan.evaluated.clear();
      if (!layout.sets.empty()) {
        layout.sets.push_back(need.list);
        continue;
      }
      if (auto with_set =
              layout.lengths_vary ? std::nullopt : compile_with_set(rule, layout, need.list, aim, budget))
        return with_set;
      layout.lengths_vary = true;
      layout.spare = need.may_grow ? spare_places : 0;
    } catch (const NeedsEvaluator& need) {
      if (backwards || plan.evaluated.size() == most_evaluated ||
          !plan.evaluated.insert(need.expression).second)
        break;
    } catch (const TooLong&) {
      if (std::exchange(plan.most_written_out, Plan().most_written_out) == cells) continue;
      if (!layout.board || !std::exchange(plan.takes_board, false)) break;
      layout.board = nullptr;
    } catch (const NotCompilable&) {
      break;
    }
  }
  return std::nullopt;
}

std::optional<CompiledRule> compile_for(const Rule& rule, const Datum& sample, Aim aim, Budget& budget) {
  std::vector<std::shared_ptr<const GraphValue>> graphs;
  add_graphs(sample, graphs);
  if (graphs.size() > 1) return std::nullopt;
  const StateLayout layout{sample, graphs.empty() ? nullptr : graphs[0]};
  if (std::optional<CompiledRule> compiled = compile(rule, layout, aim, budget)) return compiled;
  // As a set, its largest list takes fewer numbers, and its items are constants.
  const Datum* list = &sample;
  while (list->kind == Datum::Kind::tuple && !list->items->empty())
    list = &*std::ranges::max_element(*list->items, {}, &Datum::bulk);
  return list->kind == Datum::Kind::list ? compile_with_set(rule, layout, list->items.get(), aim, budget)
                                         : std::nullopt;
}

}  // namespace

std::optional<CompiledRule> compile_rule(const Rule& rule, const Datum& sample, Budget& budget) {
  return compile_for(rule, sample, Aim::options, budget);
}

std::optional<CompiledRule> compile_for_reasoning(const Rule& rule, const Datum& sample, Budget& budget) {
  return compile_for(rule, sample, Aim::reasoning, budget);
}

std::optional<Program> compile_predecessors(const Rule& rule, const StateLayout& layout, Budget& budget) {
  std::optional<CompiledRule> compiled = layout.board || !layout.keeps_lengths()
                                             ? std::nullopt
                                             : compile(rule, layout, Aim::predecessors, budget);
  return compiled ? std::optional(std::move(compiled->program)) : std::nullopt;
}

}  // namespace nimlab::language
