#include <catch2/catch_test_macros.hpp>

#include "contract/solution.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab {
namespace {

std::string command_for(const std::string& position) {
  Solver solver(1 << 20);
  solver.use_only({"sweep"});
  Budget budget(60);
  return solution_of(analyse(solver, read_position(position), budget)).command.value_or("none");
}

TEST_CASE("a graph too large for the memory comes with the command that solves it") {
  CHECK(command_for("grim(grid(5,7)); misere") == "nimlab solve 'grim(grid(5,7)); misere' --time 3600");
  CHECK(command_for("grim(grid(5,7)) + grim('$ a'-b); misere") ==
        R"(nimlab solve 'grim(grid(5,7)) + grim('\''$ a'\''-b); misere' --time 3600)");
}

TEST_CASE("no command is offered that is not needed or would not help") {
  CHECK(command_for("grim(petersen)") == "none");
  CHECK(command_for("grim(grid(7,9))") == "none");
  CHECK(command_for("grim(grid(5,7)); random 1") == "none");
}

}  // namespace
}  // namespace nimlab
