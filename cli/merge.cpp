#include <algorithm>
#include <filesystem>

#include "base/input_error.hpp"
#include "console.hpp"
#include "lab/study_command.hpp"
#include "study/shard.hpp"

namespace nimlab::cli {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> shard_files(const std::string& path) {
  if (!fs::is_directory(path)) return {path};
  std::vector<std::string> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("shard") && name.ends_with(".json")) files.push_back(entry.path().string());
  }
  std::ranges::sort(files);
  return files;
}

study::Shard shard_in(const std::string& file) {
  const std::string text = read_input(file);
  try {
    return study::read_shard(text);
  } catch (const InputError& error) {
    throw InputError(file + ": " + error.what());
  }
}

}  // namespace

Run merge_command(CLI::App& command) {
  const auto options = add_study_options(command, "census", false);
  const auto paths = std::make_shared<std::vector<std::string>>();
  command.add_option("SHARDS", *paths, "Shards, or folders of them")->required()->option_text(" ");
  add_grouping(command, *options);
  return with_carets([options, paths] {
    study::Merger merger;
    for (const std::string& path : *paths) {
      for (const std::string& file : shard_files(path)) merger.add(shard_in(file), file);
    }
    const study::Shard& whole = merger.whole();
    options->request.positions = whole.plan.positions;
    return print_report(*study::make_study(options->request), whole.tally, *options);
  });
}

}  // namespace nimlab::cli
