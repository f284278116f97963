// A rule that a user wrote, as one position has it.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "game/subgraph.hpp"
#include "language/rule.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

class Rulebook {
 public:
  /// From the pieces of a term's code, whose text up to `@` is the rule. So many rulebooks of one
  /// position share the limits. Throws InputError.
  Rulebook(std::span<const Node> pieces, std::size_t sharers);

  [[nodiscard]] const language::Rule& rule() const { return parsed_->rule; }
  /// The rule on one line, after the definitions that it needs.
  [[nodiscard]] const Context& text() const { return parsed_->line; }
  /// Empty if it has none.
  [[nodiscard]] const std::string& name() const { return parsed_->name; }
  /// What a move is: its own sentence, or else one made from its form.
  [[nodiscard]] std::string sentence() const;
  /// If on heaps it is Nim, a subtraction game or an octal game: that, with no heaps. Else null.
  [[nodiscard]] const GamePtr& heap_game() const { return parsed_->heap_game; }
  /// If on graphs it is a deletion rule: that.
  [[nodiscard]] std::optional<DeletionRule> deletion() const { return parsed_->deletion; }
  /// Empty unless on pairs it `slides`.
  [[nodiscard]] std::span<const Slides::Step> slide_steps() const { return parsed_->slide_steps; }
  /// Those after `@`. Throws InputError.
  [[nodiscard]] std::vector<language::Datum> starts(const NamedGraph* file_graph) const;

  /// The payer, if any, is charged for the steps.
  bool for_each_option(const language::Datum& state, Budget* payer, Visitor<language::Option> visit) const;

  /// Whether the state has a large number, and so many choices that a glance would not get through its moves.
  [[nodiscard]] bool is_wide(const language::Datum& state) const;

  /// A stretch of the rule's text, as it lies in the position's.
  [[nodiscard]] Span placed(Span span) const;
  [[nodiscard]] std::string_view typed(Span span) const { return text_at(parsed_->typed, span); }
  /// Runs work on the rule, and gives its faults their place in the position's text.
  template <class Work>
  auto placing(const Work& work) const {
    try {
      return work();
    } catch (const language::RuleFault& fault) {
      throw placed(fault);
    }
  }

 private:
  struct Parsed {
    std::string typed;
    Context line;
    language::Rule rule;
    std::size_t sharers;
    std::string name;
    std::string says;
    GamePtr heap_game;
    std::optional<DeletionRule> deletion;
    std::vector<Slides::Step> slide_steps;
  };

  static void look_at_form(Parsed& parsed);
  [[nodiscard]] InputError placed(const InputError& error) const;

  std::string code_;
  /// The length and the place of each piece of the code.
  std::vector<std::pair<std::size_t, Span>> pieces_;
  std::shared_ptr<const Parsed> parsed_;
};

/// States of such a rule, which are played as a sum.
struct Written {
  std::shared_ptr<const Rulebook> book;
  std::vector<language::Datum> states;
};

GamePtr written_game(Written written);

}  // namespace nimlab
