// The winner of a sum, from the nimbers of its parts.
#include "solve/sums/methods.hpp"
#include "solve/sums/nimbers.hpp"

namespace nimlab {
namespace {

bool has_nimbers(const Position& position, Search& search) {
  return position.alternates() && !position.rules().misere && !search.can_loop(position);
}

std::optional<Verdict> verdict_from(const Position& position, Remainder sum, Effort effort, Search& search) {
  const std::optional<FoundNimber> found = nimber_of(std::move(sum), effort, search);
  if (!found) return std::nullopt;
  Verdict verdict = alternating_verdict(position, found->value != 0);
  verdict.method = found->method;
  return verdict;
}

class Sums final : public Immediate<> {
 public:
  [[nodiscard]] std::string_view name() const override { return "sums"; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (!has_nimbers(position, search)) return std::nullopt;
    Remainder sum = remainder_of(position.terms(), search);
    if (effort == Effort::cheap || sum.hard.size() != 1 || sum.known.value != 0)
      return verdict_from(position, std::move(sum), effort, search);
    // One part decides, and its winner costs less than its nimber.
    if (sum.parts == 1) return std::nullopt;
    return search.verdict({sum.hard, position.shared_rules(), position.turn()}, effort);
  }
};

/// A game that is one part, for which no method gave the winner directly.
class LonePart final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "sums"; }
  Cost cost(const Position& /*position*/, Search& /*search*/) override { return last_resort; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap || !has_nimbers(position, search)) return std::nullopt;
    Remainder sum = remainder_of(position.terms(), search);
    return sum.parts == 1 ? verdict_from(position, std::move(sum), effort, search) : std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Method> make_sum_method() { return std::make_unique<Sums>(); }
std::unique_ptr<Method> make_lone_part_method() { return std::make_unique<LonePart>(); }

}  // namespace nimlab
