#include "console.hpp"
#include "contract/findings.hpp"
#include "lab/study_command.hpp"
#include "study/evaluation.hpp"

namespace nimlab::cli {
namespace {

struct EvalOptions {
  std::string expression;
  std::string format = "text";
  SearchOptions search;
  Definitions definitions;
};

Exit evaluate(const EvalOptions& options) {
  Solver solver(options.search.memory);
  solver.switch_off(options.search.methods_off);
  const Budget whole(options.search.seconds);
  const study::Workbench bench{solver, options.search.seconds, whole, &catch_interrupt()};
  const study::Evaluation found = study::evaluate(options.definitions.before(options.expression), bench);
  if (options.format == "json") {
    print(json_text(evaluation_json(found)) + '\n');
  } else {
    if (found.value || found.so_far) print(study::known_text(found) + '\n');
    if (!found.value) print("unknown: " + found.reason + '\n');
  }
  if (found.value) return Exit::solved;
  return bench.stopped() ? Exit::interrupted : Exit::unknown;
}

}  // namespace

Run eval_command(CLI::App& command) {
  const auto options = std::make_shared<EvalOptions>();
  command.add_option("EXPRESSION", options->expression, "'count(n in 1..50: N(octal(0.07, n)))'")
      ->required()
      ->option_text(" ");
  command.add_option("--format", options->format, "How to print the value (default text)")
      ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case))
      ->option_text("text|json");
  options->definitions.add_option(command);
  add_search_options(command, options->search);
  command.footer("Exit status: 0 it has a value, even false; 2 bad input; 3 unknown within the budget.");
  return with_carets([options] { return evaluate(*options); });
}

}  // namespace nimlab::cli
