#include "lab/study_command.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "batch/report.hpp"
#include "console.hpp"
#include "contract/codec.hpp"
#include "contract/findings.hpp"
#include "numbers.hpp"
#include "study/text_error.hpp"

namespace nimlab::cli {
namespace {

/// 0 for a pipe.
std::uint64_t size_of(const std::string& path) {
  struct stat status{};
  const int failed = path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status);
  return failed == 0 && S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : 0;
}

}  // namespace

std::shared_ptr<StudyOptions> add_study_options(CLI::App& command, const std::string& kind, bool searches) {
  auto options = std::make_shared<StudyOptions>();
  options->request.kind = kind;
  std::vector<std::string> formats{"text", "json", "csv", "latex"};
  if (kind == "table") formats.emplace_back("b-file");
  command.add_option("--format", options->format, "How to print the results (default text)")
      ->transform(CLI::IsMember(formats, CLI::ignore_case))
      ->option_text(CLI::detail::join(formats, "|"));
  if (!searches) return options;
  options->definitions.add_option(command);
  add_search_options(command, options->search);
  command.final_callback([options] {
    study::Request& request = options->request;
    for (std::string* text : {&request.text, &request.filter, &request.show})
      *text = options->definitions.before(*text);
    for (std::string& text : request.positions) text = options->definitions.before(text);
  });
  return options;
}

void add_patterns(CLI::App& command, StudyOptions& options) {
  options.request.positions = {"grim(G)", "grim(G); order compensation"};
  command
      .add_option("POSITION", options.request.positions, "Positions with G (default: Grim under both orders)")
      ->option_text(" ");
}

void add_grouping(CLI::App& command, StudyOptions& options) {
  command
      .add_option("--by", options.view.by,
                  "Group by any of vertices, parity, density, connectivity, min-degree, nimber")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->option_text("NAMES");
}

void add_graph_sources(CLI::App& command, StudyOptions& options) {
  auto* file =
      command.add_option("--graphs", options.graphs, "A file of graph6 or sparse6; - is standard input")
          ->option_text("FILE");
  command
      .add_option("--over", options.request.text, "Small graphs: 'connected(4..8)', 'graphs(7)', 'trees(14)'")
      ->excludes(file)
      ->option_text("GRAPHS");
  command.add_option("--expect", options.expected, "How many graphs a pipe will bring, for the time left")
      ->transform(whole_decimal())
      ->option_text("N");
}

void add_random_graphs(CLI::App& command, StudyOptions& options) {
  study::Request& request = options.request;
  request.sizes = "4..16";
  command.add_option("--model", request.model, "Random graphs")->option_text("gnp|tree|regular|bipartite");
  command.add_option("--sizes", request.sizes, "Numbers of vertices (default 4..16)")->option_text("LIST");
  command
      .add_option("--density,--degree", request.densities,
                  "Chances of an edge (default 0.5), or degrees (default 3)")
      ->option_text("LIST");
  command.add_option("--count", request.count, "Graphs for each size and density (default 200)")
      ->transform(whole_decimal())
      ->option_text("N");
  command.add_option("--seed", request.seed, "The same seed gives the same graphs everywhere (default 1)")
      ->transform(whole_decimal())
      ->check(CLI::Range(std::uint64_t{0}, std::uint64_t{1} << 53U))
      ->option_text("N");
}

Exit exit_of(study::Status status) {
  constexpr std::array exits{Exit::solved, Exit::unknown, Exit::failed, Exit::bad_input};
  return exits[static_cast<std::size_t>(status)];
}

Exit print_report(const study::Study& study, const study::Tally& tally, const StudyOptions& options) {
  study::View view = options.view;
  view.stop = &catch_interrupt();
  study::Report report = study.report(tally, view);
  const bool interrupted = catch_interrupt();
  if (interrupted) report.note(study::Status::incomplete, std::string(study::stopped_note));
  // A sequence whose first value is unknown is an empty b-file, and no mistake.
  const bool nothing_known =
      options.format == "b-file" && report.sequence.empty() && report.status == study::Status::incomplete;
  if (!nothing_known) {
    print(options.format == "json" ? json_text(contract::encode(findings_of(report))) + '\n'
                                   : study::report_text(report, options.format));
  }
  if (options.format == "csv" || options.format == "b-file" ||
      (report.status == study::Status::bad_input && isatty(STDOUT_FILENO) == 0)) {
    for (const std::string& note : report.notes) print_error(note + '\n');
  }
  return interrupted ? Exit::interrupted : exit_of(report.status);
}

Exit run_and_print(const StudyOptions& options) {
  const std::unique_ptr<study::Study> study = study::make_study(options.request);
  // A mistake in how to show the results should not wait for them.
  static_cast<void>(study->report({}, options.view));
  Stream stream;
  if (study->size().has_value() != options.graphs.empty()) {
    throw InputError("give the graphs in one way, such as --graphs FILE or --over 'connected(4..8)'");
  }
  if (!options.graphs.empty())
    stream = {open_input(options.graphs), size_of(options.graphs), options.expected};
  return print_report(*study, run_study(*study, options.search, stream), options);
}

Run with_carets(Run run) {
  return [run = std::move(run)] {
    try {
      return run();
    } catch (const study::TextError& error) {
      print_error(error_display(error, error.text()));
      return Exit::bad_input;
    }
  };
}

}  // namespace nimlab::cli
