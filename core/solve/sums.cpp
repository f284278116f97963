// The Sprague-Grundy theorem: in alternating normal play, and only there, a sum is P exactly when the nimbers
// of its parts XOR to 0.
#include "solve/basic_methods.hpp"

namespace nimlab {
namespace {

bool splits(const Position& position) {
  return position.alternates() && !position.rules().misere && !position.can_loop();
}

std::optional<Verdict> verdict_from(const Position& position, const std::optional<NimberResult>& result) {
  if (!result) return std::nullopt;
  Verdict verdict = alternating_verdict(position, result->nimber != 0);
  verdict.method = result->method;
  return verdict;
}

class Sums final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "sums"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (!splits(position)) return std::nullopt;
    if (effort == Effort::cheap) return verdict_from(position, search.nimber(position.terms(), effort));
    const Remainder sum = search.remainder(position.terms());
    if (sum.hard.size() != 1 || sum.known.nimber != 0) {
      return verdict_from(position, search.nimber(position.terms(), effort));
    }
    // One part decides, and its winner costs less than its nimber.
    if (sum.parts == 1) return std::nullopt;
    return search.verdict({sum.hard, position.shared_rules(), position.turn()}, effort);
  }
};

/// A game that is one part, for which no method gave the winner directly.
class LonePart final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "sums"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap || !splits(position) || search.remainder(position.terms()).parts != 1)
      return std::nullopt;
    return verdict_from(position, search.nimber(position.terms(), effort));
  }
};

}  // namespace

std::unique_ptr<Method> make_sum_method() { return std::make_unique<Sums>(); }
std::unique_ptr<Method> make_lone_part_method() { return std::make_unique<LonePart>(); }

}  // namespace nimlab
