#include <catch2/catch_test_macros.hpp>

#include "study/study.hpp"

namespace nimlab::testing {
namespace {

TEST_CASE("on the page, a case whose time passes with no work done gets it once more") {
  Solver solver;
  const Budget slice(600);
  const auto tries = [&](bool may_pause, double patience, std::uint64_t work) {
    int count = 0;
    study::Workbench{solver, patience, slice, nullptr, may_pause}.patiently([&](Budget& budget) {
      budget.charge(work);
      while (patience < 1 && !budget.expired()) {
      }
      return ++count;
    });
    return count;
  };
  CHECK(tries(true, 0.01, 10) == 2);
  CHECK(tries(true, 0.01, 10'000) == 1);
  CHECK(tries(true, 600, 10) == 1);
  CHECK(tries(false, 0.01, 10) == 1);
}

}  // namespace
}  // namespace nimlab::testing
