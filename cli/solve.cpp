#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <optional>

#include "base/text.hpp"
#include "batch/batch.hpp"
#include "command.hpp"
#include "console.hpp"
#include "saved_file.hpp"

namespace nimlab::cli {
namespace {

struct SolveOptions {
  std::string position;
  std::optional<std::string> graphs;
  std::optional<std::string> table;
  std::string input_format;
  std::vector<std::string> assumptions;
  std::string format = "text";
  bool moves = false;
  bool winning = false;
  bool vertices = false;
  bool genus = false;
  SearchOptions search;
  Definitions definitions;
};

ReportFormat report_format(const std::string& name) {
  if (name == "json") return ReportFormat::json;
  return name == "csv" ? ReportFormat::csv : ReportFormat::text;
}

/// A file may hold millions of graphs, and a glance at each would take far longer than its winner.
GenusEffort genus_effort(const SolveOptions& options) {
  if (options.format == "csv") return GenusEffort::none;
  if (options.genus) return GenusEffort::full;
  return options.graphs ? GenusEffort::none : GenusEffort::glance;
}

/// Another run has made the file since this one looked, and it may be of another position.
struct TableAppeared : std::exception {};

TableStore table_store(const std::string& name, const std::atomic<bool>& interrupted) {
  namespace fs = std::filesystem;
  // A link stays a link, and `-` is a file like any other.
  const fs::path path = fs::weakly_canonical(fs::absolute(name));
  const auto size_now = [path] { return fs::is_regular_file(path) ? fs::file_size(path) : 0; };
  const bool is_new = !fs::exists(path);
  // A file of another size than this run left it at was saved by another run, and the larger holds more work.
  auto replace = [=, is_made = !is_new, known = size_now()](const auto& write) mutable {
    std::uint64_t written = 0;
    const auto may_replace = [&](std::uint64_t bytes) {
      if (!is_made && fs::exists(path)) throw TableAppeared();
      written = bytes;
      return size_now() == known || size_now() <= bytes;
    };
    if (save_file(path, write, may_replace)) {
      is_made = true;
      known = written;
    } else {
      print_error("note: " + name + " is left as it is, since another run has saved more work in it\n");
    }
  };
  TableStore store{name, {}, std::move(replace)};
  if (is_new) return store;
  // They may be as large as the table, and a save needs the room.
  remove_unfinished(path);
  store.saved = [input = open_input(path), &interrupted](std::span<char> buffer) {
    const std::size_t count = input(buffer);
    // Or the file would seem cut short.
    if (interrupted) std::_Exit(interrupted_status());
    return count;
  };
  return store;
}

Exit solve(const SolveOptions& options) {
  if (options.position == "-" && options.graphs)
    throw InputError("--graphs needs a position with G, such as grim(G)");
  if (options.position == "-" && options.table) throw InputError("--table needs one position, not a list");
  if (options.table == "") throw InputError("--table needs the name of a file");
  const std::string position = options.definitions.position(options.position);
  const ReportFormat format = report_format(options.format);
  const bool moves = options.moves || options.winning;
  if (options.vertices && format == ReportFormat::csv)
    throw InputError("CSV has no column for vertices; JSON and text list them");
  if (options.genus && format == ReportFormat::csv)
    throw InputError("CSV has no column for the genus; JSON and text give it");
  if (moves && format == ReportFormat::csv)
    print_error("warning: CSV has no column for moves; JSON and text list them\n");
  const std::atomic<bool>& interrupted = catch_interrupt();
  Batch batch({.format = format,
               .moves = moves && format != ReportFormat::csv,
               .winning = options.winning,
               .vertices = options.vertices,
               .genus = genus_effort(options),
               .seconds = options.search.seconds,
               .threads = options.search.threads,
               .memory = options.search.memory,
               .methods_off = options.search.methods_off,
               .input_format = options.input_format,
               .assumptions = options.assumptions,
               .cancel = &interrupted,
               .meanwhile = isatty(STDERR_FILENO) != 0 ? &print_error : nullptr},
              {.answers = print, .messages = print_error});
  if (options.graphs) {
    batch.solve_graphs(position, open_input(*options.graphs));
  } else if (options.position == "-") {
    batch.solve_lines(open_input("-"), options.definitions.source());
  } else if (options.table) {
    try {
      batch.solve_with_table(position, table_store(*options.table, interrupted));
    } catch (const TableAppeared&) {
      batch.solve_with_table(position, table_store(*options.table, interrupted));
    }
  } else {
    batch.solve_position(position);
  }
  if (interrupted) return Exit::interrupted;
  if (batch.had_errors()) return Exit::bad_input;
  return batch.had_unknowns() ? Exit::unknown : Exit::solved;
}

}  // namespace

Run solve_command(CLI::App& command) {
  const auto options = std::make_shared<SolveOptions>();
  const std::vector<std::string_view> names = formats::input_formats();
  add_position(command, options->position,
               "A position such as 'nim(3,5,7)', or - for one on each line of standard input");
  auto* graphs = command
                     .add_option("--graphs", options->graphs,
                                 "Solve with each graph of this file as G; - is standard input")
                     ->option_text("FILE");
  command
      .add_option("--input-format", options->input_format,
                  "How to read the graphs, if not as detected: " +
                      joined(std::vector<std::string>(names.begin(), names.end()), ", "))
      ->needs(graphs)
      ->option_text("NAME");
  command
      .add_option("--assume", options->assumptions,
                  "Settles a doubt about the graphs. The message that raises it names the words")
      ->needs(graphs)
      ->delimiter(',')
      ->allow_extra_args(false)
      ->option_text("WORDS");
  command
      .add_option("--table", options->table, "Keep the pair search's work in this file, and go on from it")
      ->excludes(graphs)
      ->option_text("FILE");
  command.add_flag("--moves", options->moves, "Give the value of every move too");
  command.add_flag("--winning", options->winning, "Give the moves too, but only those that win");
  command.add_flag("--vertices", options->vertices,
                   "For a game of tokens, give the value of one token on each vertex");
  command.add_flag("--genus", options->genus, "In misère play, let the genus take all the time there is");
  command.add_option("--format", options->format, "How to print the answers (default text)")
      ->transform(CLI::IsMember({"text", "json", "csv"}, CLI::ignore_case))
      ->option_text("text|json|csv");
  options->definitions.add_option(command);
  add_search_options(command, options->search);
  command.footer("Exit status: 0 solved, 2 bad input, 3 unknown within the budget.");
  return [options] { return solve(*options); };
}

}  // namespace nimlab::cli
