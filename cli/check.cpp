#include <memory>

#include "base/input_error.hpp"
#include "batch/report.hpp"
#include "console.hpp"
#include "contract/proof_file.hpp"
#include "lab/study_command.hpp"

namespace nimlab::cli {
namespace {

struct CheckOptions {
  std::string file;
  SearchOptions search;
};

Exit check(const CheckOptions& options) {
  const study::Proof proof = read_proof(read_input(options.file));
  Budget budget(options.search.seconds, 1, &catch_interrupt());
  if (const std::optional<std::string> flaw = flaw_in(proof, budget)) {
    print("This is no proof: " + *flaw + ".\n");
    return Exit::failed;
  }
  print("The proof holds, for " + for_terminal(proof.ranges + " on " + proof.position) + "\n");
  for (const auto& [winner, when] : proof.cases)
    print("  winner = " + std::to_string(winner) +
          (when ? " iff " + for_terminal(*when) : " where its machine says so") + '\n');
  return Exit::solved;
}

}  // namespace

Run check_command(CLI::App& command) {
  const auto options = std::make_shared<CheckOptions>();
  command
      .add_option("FILE", options->file, "From nimlab pattern --proof, or from the page; - is standard input")
      ->required()
      ->option_text(" ");
  add_search_options(command, options->search);
  command.footer(
      "Exit status: 0 the proof holds; 1 it does not; 2 the file is no proof at all; 3 out of budget.");
  return with_carets([options] { return check(*options); });
}

}  // namespace nimlab::cli
