#include <filesystem>
#include <optional>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "console.hpp"
#include "lab/geng.hpp"
#include "lab/study_command.hpp"
#include "saved_file.hpp"
#include "study/shard.hpp"

namespace nimlab::cli {
namespace {

namespace fs = std::filesystem;

struct GengOptions {
  std::string arguments;
  std::string shard;
  std::string folder;
};

std::vector<std::string> words_of(const std::string& arguments) {
  std::vector<std::string> words = CLI::detail::split_up(arguments);
  std::size_t sizes = 0;
  for (const std::string& word : words) {
    // geng takes the vertices, then the edges, and any further word for a file to write over.
    const std::size_t colon = word.find(':');
    const bool is_count = whole_number(word).has_value();
    const bool is_range = colon != std::string::npos && whole_number(word.substr(0, colon)) &&
                          whole_number(word.substr(colon + 1));
    if ((sizes == 0 && is_count) || (sizes == 1 && (is_count || is_range))) {
      ++sizes;
      continue;
    }
    // With -u or res/mod the census would look whole, and not be.
    if (word.size() < 2 || word[0] != '-' || word.find_first_of("u/") != std::string::npos) {
      throw InputError("--geng cannot take " + in_quotes(word) +
                       ". It takes geng's switches, the vertices and perhaps the edges, as in '-c 10' or "
                       "'-c 6 5:7', without -u, res/mod or a file");
    }
  }
  if (sizes == 0) throw InputError("--geng needs the number of vertices, as in '-c 10'");
  return words;
}

study::Tally count_from_geng(const study::Study& study, const StudyOptions& options,
                             std::vector<std::string> words) {
  words.insert(words.begin(), "-q");
  Geng geng(std::move(words));
  const Stream stream{[&geng](std::span<char> buffer) { return geng.read(buffer); }, 0, options.expected};
  study::Tally tally = run_study(study, options.search, stream);
  if (!geng.finish() && !catch_interrupt())
    throw std::runtime_error("geng did not finish, so nothing is counted");
  return tally;
}

/// What an earlier run of the same shard found.
std::optional<study::Tally> stored_tally(const fs::path& path, const study::Shard& wanted) {
  if (!fs::exists(path)) return std::nullopt;
  try {
    const study::Shard found = study::read_shard(read_input(path.string()));
    if (found.number != wanted.number) throw InputError("it holds shard " + std::to_string(found.number));
    const std::string differing = study::difference(found.plan, wanted.plan);
    if (!differing.empty()) throw InputError("it and this census differ in their " + differing);
    return found.tally;
  } catch (const InputError& error) {
    throw InputError(path.string() + ": " + error.what() + ". Delete it, or choose another folder");
  }
}

Exit run_shard(const study::Study& study, const StudyOptions& options, const GengOptions& geng) {
  const std::size_t slash = std::min(geng.shard.find('/'), geng.shard.size() - 1);
  const auto number = whole_number(geng.shard.substr(0, slash));
  const auto shards = whole_number(geng.shard.substr(slash + 1));
  if (!number || !shards || *number >= *shards || *shards > 1'000'000) {
    throw InputError("--shard is RES/MOD, such as 0/64, with RES below MOD and MOD at most 1000000");
  }
  std::vector<std::string> words = words_of(geng.arguments);
  study::Shard shard{
      {NIMLAB_VERSION, options.request.positions, joined(words, " "), Geng::version(), *shards}, *number, {}};
  // It may have cut short geng's answer.
  if (is_interrupted()) return Exit::interrupted;
  const fs::path path = fs::path(geng.folder) /
                        ("shard-" + std::to_string(*number) + "-of-" + std::to_string(*shards) + ".json");
  const auto unknown_in_file = [&] {
    const std::optional<study::Tally> stored = stored_tally(path, shard);
    return stored ? study.report(*stored, options.view).unknown : UINT64_MAX;
  };
  if (unknown_in_file() == 0) {
    print(path.string() + " is finished already\n");
    return Exit::solved;
  }
  fs::create_directories(geng.folder);
  words.push_back(std::to_string(*number) + '/' + std::to_string(*shards));
  // A shard does not say which graphs were unknown, so the whole class is counted again.
  shard.tally = count_from_geng(study, options, words);
  if (catch_interrupt()) return Exit::interrupted;
  const study::Report report = study.report(shard.tally, options.view);
  if (report.status == study::Status::bad_input) throw InputError(joined(report.notes, " "));
  const auto write = [&](const formats::ByteSink& sink) { sink(study::write_shard(shard)); };
  // Another run of this shard may have finished meanwhile.
  if (!save_file(path, write, [&](std::uint64_t) { return report.unknown <= unknown_in_file(); })) {
    print(path.string() +
          " is kept as it was, since this run solved less. Give a larger --time or --memory\n");
    return Exit::unknown;
  }
  // A class of geng's may well be empty. If all are, merge says so.
  print(path.string() + ": " + report.notes[0] + '\n');
  if (report.unknown == 0) return Exit::solved;
  print("Out of budget: " + study::counted(report.unknown, "position") +
        ". Run it again with a larger --time or --memory\n");
  return Exit::unknown;
}

Exit census(const StudyOptions& options, const GengOptions& geng) {
  if (geng.arguments.empty()) return run_and_print(options);
  const std::unique_ptr<study::Study> study = study::make_study(options.request);
  static_cast<void>(study->report({}, options.view));
  if (!geng.shard.empty()) return run_shard(*study, options, geng);
  return print_report(*study, count_from_geng(*study, options, words_of(geng.arguments)), options);
}

}  // namespace

Run census_command(CLI::App& command) {
  const auto options = add_study_options(command, "census");
  add_patterns(command, *options);
  add_graph_sources(command, *options);
  add_grouping(command, *options);
  const auto geng = std::make_shared<GengOptions>();
  auto* arguments =
      command.add_option("--geng", geng->arguments, "Run nauty's geng with these arguments: '-c 10'")
          ->excludes("--graphs", "--over")
          ->option_text("ARGUMENTS");
  auto* folder = command.add_option("--out", geng->folder, "The folder of the shards")->option_text("FOLDER");
  folder->needs(
      command.add_option("--shard", geng->shard, "Count only this part of geng's graphs, unless it is done")
          ->needs(arguments, folder)
          ->option_text("RES/MOD"));
  return with_carets([options, geng] { return census(*options, *geng); });
}

}  // namespace nimlab::cli
