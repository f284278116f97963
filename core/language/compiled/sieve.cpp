#include "language/compiled/sieve.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "language/compiled/evaluated.hpp"
#include "language/compiled/machine.hpp"

namespace nimlab::language {
namespace {

/// Gives how many numbers pass, up to its operand.
class Sieve final : public Helper {
 public:
  Sieve(Program test, Number first) : machine_(std::move(test)), tested_(first - 1) {}

  bool help(std::span<const Column> lasts, Column /*wanted*/, std::span<Number> results,
            std::uint64_t& steps) override {
    for (std::size_t move = 0; move < results.size(); ++move) {
      const Number last = lasts[0][move];
      if (last > tested_ && !test_up_to(last, steps)) return false;
      results[move] = std::ranges::upper_bound(*passed, last) - passed->begin();
    }
    return true;
  }

  SharedNumbers passed = std::make_shared<std::vector<Number>>();

 private:
  bool test_up_to(Number last, std::uint64_t& steps) {
    // No search takes more options than this.
    constexpr std::size_t most_passed = 1'000'000;
    const std::size_t before = passed->size();
    const Listed listed = machine_.list(std::array{tested_ + 1, last}, steps, [&](const Block& block) {
      for (std::size_t i = 0; i < block.moves; ++i) passed->push_back(block.columns[0][i]);
      return passed->size() <= most_passed;
    });
    if (listed == Listed::all) {
      tested_ = last;
    } else {
      passed->resize(before);
    }
    return listed == Listed::all;
  }

  Machine machine_;
  Number tested_;
};

}  // namespace

Register open_sifted_loop(ProgramBuilder& program, Program sieve, Number first, Register last) {
  auto helper = std::make_unique<Sieve>(std::move(sieve), first);
  SharedNumbers passed = helper->passed;
  return open_loop_over(program, std::move(passed), program.call_out({last}, std::move(helper)));
}

}  // namespace nimlab::language
