// What the lab's commands share: their options, and the way from a request to a printed report.
#pragma once

#include <memory>
#include <string>

#include "command.hpp"
#include "lab/runner.hpp"

namespace nimlab::cli {

struct StudyOptions {
  study::Request request;
  study::View view;
  std::string format = "text";
  SearchOptions search;
  Definitions definitions;
  /// A file of graphs, or `-`.
  std::string graphs;
  std::uint64_t expected = 0;
};

/// Declares --format, and with `searches` --with and the options of a search.
std::shared_ptr<StudyOptions> add_study_options(CLI::App& command, const std::string& kind,
                                                bool searches = true);
/// Declares POSITION, any number of them, for Grim under both orders if there is none.
void add_patterns(CLI::App& command, StudyOptions& options);
void add_grouping(CLI::App& command, StudyOptions& options);
/// Declares --graphs, --expect and --over.
void add_graph_sources(CLI::App& command, StudyOptions& options);
/// Declares --model, --sizes, --density, --count and --seed.
void add_random_graphs(CLI::App& command, StudyOptions& options);

Exit print_report(const study::Study& study, const study::Tally& tally, const StudyOptions& options);
Exit run_and_print(const StudyOptions& options);

/// Shows the place of an error in whichever text it lies in.
Run with_carets(Run run);

Exit exit_of(study::Status status);

}  // namespace nimlab::cli
