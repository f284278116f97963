#include "base/input_error.hpp"
#include "base/text.hpp"
#include "console.hpp"
#include "lab/study_command.hpp"
#include "study/table_stream.hpp"

namespace nimlab::cli {
namespace {

/// On one thread, since each term of a sequence mostly rests on those before it.
Exit stream(const StudyOptions& options) {
  if (!options.view.compare.empty())
    throw InputError("a sequence this long is not kept, so compare its b-file with diff");
  Solver solver(options.search.memory);
  solver.switch_off(options.search.methods_off);
  const Budget whole(options.search.seconds);
  const study::Workbench bench{solver, options.search.seconds, whole, &catch_interrupt()};
  study::Report report = study::stream_sequence(options.request, options.format, bench, print);
  if (bench.stopped()) report.note(study::Status::incomplete, std::string(study::stopped_note));
  for (const std::string& note : report.notes) print_error(note + '\n');
  return bench.stopped() ? Exit::interrupted : exit_of(report.status);
}

}  // namespace

Run table_command(CLI::App& command) {
  const auto options = add_study_options(command, "table");
  study::Request& request = options->request;
  request.positions.resize(1);
  command.add_option("POSITION", request.positions[0], "With variables: 'grim(K(1,m,n))'")
      ->required()
      ->option_text(" ");
  const auto set_ranges = [&request](const std::vector<std::string>& ranges) {
    request.text = joined(ranges, ", ");
  };
  command.add_option_function<std::vector<std::string>>("RANGES", set_ranges, "m=1..8 n=1..8")
      ->required()
      ->option_text(" ");
  const auto versus = std::make_shared<std::string>();
  const auto* beside = command.add_option("--versus", *versus, "A second position, to show beside the first")
                           ->option_text("POSITION");
  command.add_flag("--winners", request.winners_only, "Show winners even where there are nimbers");
  command.add_option("--where", request.filter, "Keep only the cells where this holds: 'P'")
      ->option_text("CONDITION");
  command.add_option("--show", request.show, "What a cell shows: outcome, winning, or any expression")
      ->option_text("EXPRESSION");
  command.add_flag("--periods", options->view.periods, "With two variables, give the period of each row");
  const auto file = std::make_shared<std::string>();
  const auto* compared =
      command
          .add_option("--compare", *file,
                      "Hold a sequence against these numbers, or a b-file; - is standard input")
          ->option_text("FILE");
  return with_carets([options, versus, file, beside, compared] {
    if (beside->count() > 0) options->request.positions.push_back(options->definitions.before(*versus));
    if (compared->count() > 0) options->view.compare = read_input(*file);
    if (compared->count() > 0 && trimmed(options->view.compare).empty())
      throw InputError("the file to compare with holds no numbers");
    return study::is_long_sequence(options->request) ? stream(*options) : run_and_print(*options);
  });
}

}  // namespace nimlab::cli
