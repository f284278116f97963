#include "games/rulebook.hpp"

#include <algorithm>
#include <utility>

#include "games/code_parser.hpp"
#include "language/evaluator.hpp"
#include "language/state_code.hpp"
#include "language/vertex_numbers.hpp"
#include "syntax/code.hpp"

namespace nimlab {

using language::Datum;

namespace {

constexpr std::uint64_t glance_bytes = std::uint64_t{16} << 20U;
constexpr std::uint64_t first_glance_steps = 100'000;

void ask_about_vertices_in(const language::Expression& start, const language::Expression& part) {
  if (part.value.shape) language::ask_about_vertices(start, *part.value.shape);
  for (const language::Expression& inner : part.parts) ask_about_vertices_in(start, inner);
}

}  // namespace

Rulebook::Rulebook(std::span<const Node> pieces, std::size_t sharers)
    : memory_(glance_bytes / sharers), glance_steps_(first_glance_steps / sharers) {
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
      auto line =
          std::make_shared<const std::string>(code_on_one_line(parser.clarification().applied(typed)));
      last = std::make_shared<const Parsed>(
          Parsed{std::string(typed), std::move(line), std::move(rule), sharers});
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

bool Rulebook::for_each_option(const Datum& state, Visitor<language::Option> visit) const {
  Payer::check();
  Budget steps = Budget::of_work(language::most_listing_steps);
  const bool finished = placing([&] { return rule().for_each_option(state, steps, visit); });
  Payer::charge(steps.work());
  return finished;
}

Fate Rulebook::fate(const Datum& state) const {
  using Kind = language::Reached::Kind;
  const auto noted = notes_.find(language::state_key(state));
  if (noted != notes_.end())
    return noted->second.fate == Fate::open && has_looped_ ? Fate::loops : noted->second.fate;
  Payer::check();
  if (!search_) search_.emplace(memory_);
  Budget steps = Budget::of_work(UINT64_MAX);
  const Kind reached = search_->glance(rule(), state, steps, glance_steps_).kind;
  Payer::charge(steps.work());
  if (reached == Kind::nimber) return Fate::ends;
  // The followers of a large game are mostly large too, and there are many to ask about.
  if (reached == Kind::limit) glance_steps_ = std::min(glance_steps_, first_glance_steps / 10);
  note(state, reached == Kind::limit ? Fate::open : Fate::loops);
  return fate(state);
}

void Rulebook::note(const Datum& state, Fate fate, const std::string& reason) const {
  constexpr std::size_t most_notes = 20'000;
  if (notes_.size() == most_notes) notes_.clear();
  notes_[language::state_key(state)] = {fate, reason};
  has_looped_ = has_looped_ || fate == Fate::loops;
}

void Rulebook::check_within_reach(const Datum& state) const {
  const auto noted = notes_.find(language::state_key(state));
  if (noted != notes_.end() && noted->second.fate == Fate::out_of_reach)
    throw OutOfBudget(noted->second.reason);
}

InputError Rulebook::placed(const InputError& error) const {
  const auto place_of = [&](std::size_t offset, bool is_end) {
    for (const auto& [length, span] : pieces_) {
      if (offset < length || (is_end && offset == length))
        return offset == length ? span.end : std::min(span.begin + offset, span.end);
      offset -= length;
    }
    return pieces_.back().second.end + offset;
  };
  return error.retold(error.what(), {place_of(error.span().begin, false), place_of(error.span().end, true)});
}

}  // namespace nimlab
