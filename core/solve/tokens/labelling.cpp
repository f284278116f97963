// Tokens on digraphs in alternating play, by labelling the vertices once: N, P and draws for one token, and
// generalised Sprague-Grundy values for several tokens and for sums.
#include <algorithm>

#include "solve/search/lone_part.hpp"
#include "solve/search/shelf.hpp"
#include "solve/sums/nimbers.hpp"
#include "solve/tokens/labellings.hpp"
#include "solve/tokens/methods.hpp"

namespace nimlab {
namespace {

/// The tokens of a sum, added up.
struct TokenSum {
  Nimber finite = 0;
  std::uint64_t counter = 0;
  std::size_t infinite_tokens = 0;
  /// The set K of the first infinite token.
  std::vector<Nimber> escapes;
};

class Labelling final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "labelling"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (!position.alternates()) return std::nullopt;
    const Game& first = *position.terms()[0];
    if (position.terms().size() == 1 && first.tokens() && first.bulk() == 1)
      return one_token(position, first, search);
    // In normal play a sum keeps the counters of sums to its end, as they cannot be compared with distances.
    if (!position.rules().misere)
      return search.can_loop(position) ? loopy_sum(position, effort, search) : std::nullopt;
    const GamePtr token = lone_part(position, &Game::tokens, search.budget());
    return token ? std::optional(one_token(position, *token, search)) : std::nullopt;
  }

  std::optional<Nimber> term_nimber(const Game& term, Search& search) override {
    if (!term.tokens()) return std::nullopt;
    TokenSum sum;
    add(term, sum, search);
    return sum.infinite_tokens == 0 ? std::optional(sum.finite) : std::nullopt;
  }

  std::optional<Nimber> nimber(const Game& part, Effort /*effort*/, Search& search) override {
    return term_nimber(part, search);
  }

 private:
  static Verdict draw(const Position& position) {
    return verdict_of(position.rules(), position.turn(), nobody);
  }

  Verdict one_token(const Position& position, const Game& game, Search& search) {
    const Tokens tokens = *game.tokens();
    Labellings& labellings = shelf_.find_or_add(game, search.memory());
    return labelled_verdict(
        position, labellings.outcomes(tokens.digraph, position.rules().misere, search)[tokens.places[0]]);
  }

  void add(const Game& game, TokenSum& sum, Search& search) {
    const Tokens tokens = *game.tokens();
    const auto& values = shelf_.find_or_add(game, search.memory()).nimbers(tokens.digraph, search);
    for (const Vertex token : tokens.places) {
      if (const auto finite = values[token].finite) {
        sum.finite ^= *finite;
        sum.counter += values[token].counter;
      } else if (++sum.infinite_tokens == 1) {
        for (const Vertex option : tokens.digraph.successors(token)) {
          if (const auto escape = values[option].finite) sum.escapes.push_back(*escape);
        }
      }
    }
  }

  std::optional<Verdict> loopy_sum(const Position& position, Effort effort, Search& search) {
    TokenSum sum;
    std::vector<GamePtr> others;
    for (const GamePtr& term : position.terms()) {
      if (term->tokens()) {
        add(*term, sum, search);
      } else {
        others.push_back(term);
      }
    }
    if (sum.infinite_tokens > 1 || (sum.infinite_tokens == 1 && sum.escapes.empty())) return draw(position);
    const auto rest = nimber_of(remainder_of(others, search), effort, search);
    if (!rest) return std::nullopt;
    const Nimber finite = sum.finite ^ rest->value;
    if (sum.infinite_tokens == 1 && std::ranges::count(sum.escapes, finite) == 0) return draw(position);
    Verdict verdict = alternating_verdict(position, sum.infinite_tokens == 1 || finite != 0);
    verdict.counter = sum.counter;
    return verdict;
  }

  Shelf<Labellings> shelf_;
};

}  // namespace

std::unique_ptr<Method> make_labelling_method() { return std::make_unique<Labelling>(); }

}  // namespace nimlab
