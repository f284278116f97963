#include "game/rulebook/rulebook.hpp"

#include <algorithm>
#include <utility>

#include "game/families/heap_game.hpp"
#include "game/reading/code_parser.hpp"
#include "game/rulebook/rule_sentence.hpp"
#include "language/compiled/rule_form.hpp"
#include "language/deletion_form.hpp"
#include "language/evaluator.hpp"
#include "language/vertex_numbers.hpp"
#include "syntax/code.hpp"

namespace nimlab {

using language::Datum;

namespace {

void ask_about_vertices_in(const language::Expression& start, const language::Expression& part) {
  if (part.value.shape) language::ask_about_vertices(start, *part.value.shape);
  for (const language::Expression& inner : part.parts) ask_about_vertices_in(start, inner);
}

std::shared_ptr<const HeapRule> rule_of(const language::HeapForm& form) {
  if (form.takes_any_number) return nim_heap(0)->heaps()->rule;
  if (!form.only_subtracts()) return octal_rule(form.digits);
  std::vector<TakeRange> set;
  for (std::size_t taken = 0; taken < form.digits.size(); ++taken) {
    if (form.digits[taken] != 0) set.push_back({taken, taken});
  }
  return subtraction_rule(std::move(set));
}

/// Definitions that only the start needed are left out.
std::string line_of(const CodeParser& parser) {
  const auto spelt = [&](Span span) {
    return code_on_one_line(parser.clarification().applied(parser.text(), span));
  };
  std::string line;
  for (const language::Definition* definition : parser.used_definitions())
    line += spelt(definition->span) + ' ';
  language::Scanner rule(parser.text());
  take_definitions(rule);
  return line + spelt({rule.at(), parser.text().size()});
}

std::string words_of(const language::Phrase& phrase) {
  return phrase.filled([](const language::Expression& named) {
    if (!named.definition->value) throw InputError("this has no value that can be shown", named.span);
    return language::state_words(*named.definition->value);
  });
}

}  // namespace

std::string Rulebook::sentence() const {
  return parsed_->says.empty() ? rule_sentence(rule()) : parsed_->says;
}

void Rulebook::look_at_form(Parsed& parsed) {
  if (const std::optional<language::HeapForm> form = language::heap_form(parsed.rule))
    parsed.heap_game = std::make_shared<HeapGame>(rule_of(*form), std::vector<Count>{});
  if (const std::optional<language::DeletionForm> form = language::deletion_form(parsed.rule)) {
    using enum DeletionRule::Pick;
    parsed.deletion = {form->picks_edges       ? edge
                       : form->needs_neighbour ? joined_vertex
                                               : any_vertex,
                       form->with_neighbours};
  }
  for (const auto& [rows, columns] : language::slide_steps(parsed.rule))
    parsed.slide_steps.push_back({static_cast<Count>(rows), static_cast<Count>(columns)});
}

Rulebook::Rulebook(std::span<const Node> pieces, std::size_t sharers) {
  for (const Node& piece : pieces) {
    code_ += piece.text;
    pieces_.emplace_back(piece.text.size(), piece.span);
  }
  const std::string_view typed = std::string_view(code_).substr(0, find_in_code(code_, 0, "@"));
  // A table reads one rule for each of its million cases.
  thread_local std::shared_ptr<const Parsed> last;
  try {
    if (!last || last->typed != typed || last->sharers != sharers) {
      CodeParser parser(typed);
      parser.room /= sharers;
      language::Rule rule = parser.rule();
      parser.expect_end();
      parser.fold_values();
      Parsed parsed{std::string(typed), std::make_shared<const std::string>(line_of(parser)), std::move(rule),
                    sharers};
      parsed.name = words_of(parsed.rule.name);
      parsed.says = words_of(parsed.rule.says);
      // That may take a hundredth of a second.
      constexpr std::size_t most_looked_at = 8;
      if (sharers <= most_looked_at) look_at_form(parsed);
      last = std::make_shared<const Parsed>(std::move(parsed));
    }
    if (typed.size() == code_.size())
      throw InputError("say where play starts, as in @ 12", {typed.size(), typed.size() + 1});
  } catch (const InputError& error) {
    throw placed(error);
  }
  parsed_ = last;
}

std::vector<Datum> Rulebook::starts(const NamedGraph* file_graph) const {
  const std::size_t begin = parsed_->typed.size() + character_at(code_, parsed_->typed.size()).size;
  try {
    CodeParser parser(code_, {}, longest_code);
    parser.file_graph = file_graph;
    parser.room /= parsed_->sharers;
    parser.declare_definitions(true);
    parser.move_to(begin);
    const std::vector<language::Expression> expressions = parser.starts();
    parser.expect_end();
    Budget steps = Budget::of_work(language::most_listing_steps / parsed_->sharers);
    language::Evaluator evaluator(steps, {});
    evaluator.allow_items(static_cast<double>(parser.room));
    std::vector<Datum> states;
    for (const language::Expression& start : expressions) {
      ask_about_vertices_in(start, start);
      const Datum value = evaluator.value(start);
      std::ranges::copy(rule().states_in(value, start.span), std::back_inserter(states));
    }
    return states;
  } catch (const InputError& error) {
    throw placed(error);
  } catch (const OutOfTime&) {
    throw placed(InputError("working out this start takes too many steps", {begin, code_.size()}));
  }
}

bool Rulebook::for_each_option(const Datum& state, Budget* payer, Visitor<language::Option> visit) const {
  if (payer != nullptr) payer->spend(1);
  Budget steps = Budget::of_work(language::most_listing_steps);
  const bool finished = placing([&] { return rule().for_each_option(state, steps, visit); });
  if (payer != nullptr) payer->charge(steps.work());
  return finished;
}

bool Rulebook::is_wide(const Datum& state) const {
  constexpr std::uint64_t large = 100'000;
  if (state.weight() < large) return false;
  try {
    Budget steps = Budget::of_work(large / 10);
    rule().for_each_option(state, steps, [](const language::Option&) { return true; });
    return false;
  } catch (const OutOfBudget&) {
    return true;
  } catch (const InputError&) {
    // A search names it.
    return false;
  }
}

InputError Rulebook::placed(const InputError& error) const {
  return error.retold(error.what(), placed(error.span()));
}

Span Rulebook::placed(Span within) const {
  const auto place_of = [&](std::size_t offset, bool is_end) {
    for (const auto& [length, span] : pieces_) {
      if (offset < length || (is_end && offset == length))
        return offset == length ? span.end : std::min(span.begin + offset, span.end);
      offset -= length;
    }
    return pieces_.back().second.end + offset;
  };
  return {place_of(within.begin, false), place_of(within.end, true)};
}

}  // namespace nimlab
