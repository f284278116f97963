#include "study/quotient.hpp"

#include "base/text.hpp"
#include "console.hpp"
#include "contract/findings.hpp"
#include "lab/study_command.hpp"

namespace nimlab::cli {
namespace {

Exit print_as_json(const StudyOptions& options) {
  // The study checks the request.
  study::make_study(options.request);
  Solver solver(options.search.memory);
  const Budget whole(options.search.seconds);
  const study::Workbench bench{solver, options.search.seconds, whole, &catch_interrupt()};
  const study::QuotientAccount account =
      study::quotient_of(options.request.text, whole_number(trimmed(options.request.sizes)), bench);
  print(json_text(quotient_json(account)) + '\n');
  if (account.reason.empty()) return Exit::solved;
  return bench.stopped() ? Exit::interrupted : Exit::unknown;
}

}  // namespace

Run quotient_command(CLI::App& command) {
  const auto options = add_study_options(command, "quotient");
  command
      .add_option("GAME", options->request.text,
                  "An octal code such as 0.77, a heap game such as grundy, or any finite game")
      ->option_text(" ");
  command.add_option("--to", options->request.sizes, "The last heap (default: until a period is proved)")
      ->option_text("N");
  command.footer("Exit status: 0 it reached a period, or the last heap; 2 bad input; 3 it stopped short.");
  return with_carets([options] {
    if (options->request.text.empty()) options->request.text = options->definitions.position("");
    return options->format == "json" ? print_as_json(*options) : run_and_print(*options);
  });
}

}  // namespace nimlab::cli
