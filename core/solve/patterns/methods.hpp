#pragma once

#include <functional>

#include "solve/patterns/prover.hpp"

namespace nimlab::patterns {

inline constexpr std::string_view method_name = "pattern";

/// For games of linear moves whose numbers are large. Nothing tells beforehand whether a proof or a search is
/// quicker, so at full effort it takes turns with its rivals, which are all the other methods.
class RacingMethod : public Method {
 public:
  template <class Answer>
  using Rivals = std::function<std::optional<Answer>()>;

  virtual std::optional<Verdict> raced_verdict(const Position& position, Search& search,
                                               const Rivals<Verdict>& rivals) = 0;
  virtual std::optional<FoundNimber> raced_nimber(const Game& part, Need need, Search& search,
                                                  const Rivals<FoundNimber>& rivals) = 0;
};

/// Whether even one look at it, as to see if it is over, may take longer than a proof.
bool is_wide(const Position& position);

std::unique_ptr<RacingMethod> make_method(Provers& provers);

}  // namespace nimlab::patterns
