// Works out a claim's regularity from its text, one operation at a time.
#pragma once

#include <optional>
#include <vector>

#include "study/proof/game_periods.hpp"

namespace nimlab::study {

class Reasoner {
 public:
  /// `values` are those of any one case, of which `variables` tell what is fixed.
  Reasoner(const Claim& claim, std::vector<Symbol> variables, std::span<const Datum> values,
           std::size_t unknowns, GamePeriods& games);

  /// Adds to the regularity what keeps this condition steady. Throws OutOfScope.
  void steady(const Expression& condition);
  /// Throws OutOfScope unless this number never falls when an unknown rises.
  void rising(const Expression& bound);

  Regularity regularity;

 private:
  using Symbols = std::vector<Symbol>;

  Symbol look(const Expression& expression);
  Symbol of_position(const Expression& call);
  Symbol of_binder(const Expression& call);
  /// Of a definition.
  Symbol of_body(const Expression& body, Symbols arguments);
  /// For a call with some argument that changes. Nothing if there is no rule for it.
  std::optional<Symbol> of_lists(const Expression& call, const Symbols& arguments);
  std::optional<Symbol> of_numbers(const Expression& call, const Symbols& arguments);
  [[nodiscard]] std::optional<Symbol> sum(const Symbol& a, const Symbol& b, std::int64_t sign,
                                          Span span) const;
  [[nodiscard]] std::optional<Symbol> product(const Symbol& a, const Symbol& b, Span span) const;
  /// Of a polynomial in these.
  [[nodiscard]] std::optional<Symbol> congruent(const Symbols& numbers) const;
  /// Whether it could keep the comparison steady.
  bool compare(const Symbol& a, const Symbol& b, Span span);
  [[nodiscard]] std::optional<Affine> linear(const Symbol& number) const;

  const Claim& claim_;
  Symbols variables_;
  GamePeriods& games_;
  Budget budget_;
  Evaluator evaluator_;
};

}  // namespace nimlab::study
