// What a game knows of itself in closed form.
#include "solve/methods.hpp"

namespace nimlab {
namespace {

class Formula final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "formula"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& /*search*/) override {
    if (effort != Effort::cheap || !position.alternates()) return std::nullopt;
    const Game* only = position.lone_term();
    const auto wins = only == nullptr ? std::nullopt : only->wins_by_formula(position.rules().misere);
    if (!wins) return std::nullopt;
    return alternating_verdict(position, *wins);
  }

  std::optional<Nimber> term_nimber(const Game& term, Search& /*search*/) override {
    return term.nimber_by_formula();
  }
};

}  // namespace

std::unique_ptr<Method> make_formula_method() { return std::make_unique<Formula>(); }

}  // namespace nimlab
