#include "lab/study_command.hpp"

namespace nimlab::cli {

Run sample_command(CLI::App& command) {
  const auto options = add_study_options(command, "sample");
  options->request.model = "gnp";
  add_patterns(command, *options);
  add_random_graphs(command, *options);
  add_grouping(command, *options);
  return with_carets([options] { return run_and_print(*options); });
}

}  // namespace nimlab::cli
