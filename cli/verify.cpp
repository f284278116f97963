#include "lab/study_command.hpp"

namespace nimlab::cli {

Run verify_command(CLI::App& command) {
  const auto options = add_study_options(command, "papers");
  command
      .add_option("NAME", options->request.text,
                  "Only the statements whose names start so: grim-3.13, minim, sums")
      ->option_text(" ");
  command.footer(
      "Exit status: 0 all hold but the known errata, 1 a surprise, 3 some case was out of budget.");
  return with_carets([options] { return run_and_print(*options); });
}

}  // namespace nimlab::cli
