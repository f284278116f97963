// The bodies of definitions, and their uses.
#include <algorithm>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "language/evaluator.hpp"
#include "language/parser.hpp"
#include "syntax/code.hpp"

namespace nimlab::language {
namespace {

std::size_t height_of(const Expression& expression) {
  std::size_t below = expression.definition ? expression.definition->height : 0;
  for (const Expression& part : expression.parts) below = std::max(below, height_of(part));
  // A binder takes as much stack as several operators.
  return below +
         (expression.function != nullptr && expression.function->form != Function::Form::values ? 4 : 1);
}

}  // namespace

void Parser::declare_definitions(bool are_in_rule) {
  for (DefinitionText& made : take_definitions(*this)) {
    if (!definitions_) definitions_ = std::make_shared<Definitions>();
    if (const std::optional<std::size_t> earlier = definition_named(made.name)) {
      const auto line = [&](Span span) { return code_on_one_line(text_at(text(), span)); };
      if (line((*definitions_)[*earlier].span) == line(made.span)) continue;
      throw InputError(in_quotes(made.name) + " is defined already", {made.span.begin, made.body_span.begin});
    }
    definitions_->push_back({std::move(made)});
    readings_.emplace_back();
  }
  if (!are_in_rule) outer_definitions_ = readings_.size();
}

void Parser::share_definitions(const Parser& outer) {
  given_ = outer.given_;
  if (!outer.definitions_) return;
  definitions_ = std::make_shared<Definitions>();
  for (const DefinitionText& each : *outer.definitions_) definitions_->push_back({each});
  readings_.resize(outer_definitions_ = definitions_->size());
}

std::optional<std::size_t> Parser::definition_named(std::string_view name) const {
  for (std::size_t i = 0; i < readings_.size(); ++i) {
    if ((*definitions_)[i].name == name) return i;
  }
  return std::nullopt;
}

bool Parser::defines_function(std::string_view name) const {
  const std::optional<std::size_t> index = definition_named(name);
  return index && !(*definitions_)[*index].parameters.empty();
}

bool Parser::is_variable(std::string_view name) const {
  return std::ranges::count(scope_, name) > 0 || (definition_named(name) && !defines_function(name));
}

bool Parser::is_outer_variable(std::string_view name) const {
  return std::ranges::count(scope_, name) > 0 ||
         (is_variable(name) && definition_named(name) < outer_definitions_);
}

void Parser::read_definition(std::size_t index) {
  constexpr std::size_t most_open = 24;
  constexpr std::size_t most_height = 400;
  Definition& definition = (*definitions_)[index];
  const Span head{definition.span.begin, definition.body_span.begin};
  if (readings_[index].stage == Stage::open) {
    for (auto open = std::ranges::find(open_, index); open != open_.end(); ++open)
      (*definitions_)[*open].is_recursive = true;
  }
  if (readings_[index].stage != Stage::unread) return;
  if (open_.size() == most_open) throw InputError("these definitions rest on each other too deep", head);

  readings_[index] = {Stage::open, UINT64_MAX};
  open_.push_back(index);
  std::vector<std::string> scope(scope_.begin(), scope_.begin() + static_cast<std::ptrdiff_t>(given_));
  scope.insert(scope.end(), definition.parameters.begin(), definition.parameters.end());
  std::swap(scope, scope_);
  const auto outside = std::tuple(at(), std::exchange(own_scope_, std::min(own_scope_, given_)),
                                  std::exchange(depth_, 0), std::exchange(calls_, 0));
  move_to(definition.body_span.begin);
  definition.body = expression();
  if (start() != definition.body_span.end) refuse(R"(an operator, or ";",)");
  move_to(std::get<0>(outside));
  std::tie(std::ignore, own_scope_, depth_, calls_) = outside;
  scope_ = std::move(scope);
  open_.pop_back();

  readings_[index] = {Stage::read};
  for (std::size_t place = 0; place < given_; ++place)
    readings_[index].needs |= std::uint64_t{definition.body.mentions(static_cast<std::int64_t>(place))}
                              << place;
  definition.height = height_of(definition.body);
  if (definition.height > most_height)
    throw InputError("these definitions rest on each other too deep", head);
}

Expression Parser::defined(std::size_t index, std::size_t begin) {
  const Definition& definition = (*definitions_)[index];
  read_definition(index);
  std::vector<Expression> parts(given_, {.span = {begin, begin}});
  for (std::size_t place = 0; place < given_; ++place) {
    if ((readings_[index].needs >> place & 1U) == 0) continue;
    parts[place].kind = Expression::Kind::variable;
    parts[place].number = static_cast<std::int64_t>(place);
  }
  if (const std::size_t wanted = definition.parameters.size(); wanted > 0) {
    const bool has_bracket = take("(");
    if (has_bracket) {
      std::ranges::move(arguments(), back_inserter(parts));
      expect(")");
    }
    if (parts.size() != given_ + wanted)
      throw InputError("write this like " + definition.name + "(" + joined(definition.parameters, ", ") + ")",
                       {begin, at()});
  }
  Expression use = call(defined_call, begin, std::move(parts));
  // Definitions that kept each other alive would never go.
  use.definition = {open_.empty() ? definitions_ : nullptr, &definition};
  return use;
}

void Parser::read_all_definitions() {
  for (std::size_t index = 0; index < readings_.size(); ++index) read_definition(index);
}

std::vector<const Definition*> Parser::used_definitions() const {
  std::vector<const Definition*> used;
  for (std::size_t index = 0; index < readings_.size(); ++index) {
    if (readings_[index].stage == Stage::read) used.push_back(&(*definitions_)[index]);
  }
  return used;
}

void Parser::fold_values() {
  Budget steps = Budget::of_work(most_listing_steps / 4);
  for (std::size_t index = 0; index < readings_.size(); ++index) {
    Definition& definition = (*definitions_)[index];
    if (readings_[index].stage != Stage::read || !definition.parameters.empty()) continue;
    Evaluator evaluator(steps, {});
    evaluator.is_in_rule = true;
    evaluator.allow_items(most_items_in_play);
    try {
      definition.value = evaluator.value(definition.body);
    } catch (const std::runtime_error&) {
      // Play names the fault, if it ever needs the value.
      continue;
    }
  }
}

}  // namespace nimlab::language
