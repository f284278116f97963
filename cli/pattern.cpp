#include <memory>

#include "api/answers.hpp"
#include "base/text.hpp"
#include "batch/report.hpp"
#include "command.hpp"
#include "console.hpp"
#include "contract/codec.hpp"
#include "saved_file.hpp"

namespace nimlab::cli {
namespace {

struct PatternOptions {
  std::string position;
  std::vector<std::string> ranges;
  std::string format = "text";
  std::optional<std::string> proof;
  SearchOptions search;
  Definitions definitions;
};

Exit find_pattern(const PatternOptions& options) {
  const auto& [seconds, threads, memory, methods_off] = options.search;
  const contract::TheoremRequest request{
      {seconds, static_cast<double>(memory), static_cast<double>(threads), methods_off},
      options.definitions.before(options.position),
      options.definitions.before(joined(options.ranges, ", "))};
  Session session;
  try {
    const contract::TheoremAnswer answer = theorem_call(session, request);
    const study::Theorem& theorem = answer;
    const bool is_proved = theorem.status == study::Evidence::proved;
    if (options.format == "text") print(theorem.words + (is_proved ? "" : " " + theorem.grounds) + '\n');
    if (options.format == "json") print(json_text(contract::encode(theorem)) + '\n');
    if (options.format == "latex") print(answer.latex);
    if (options.proof && !answer.proof)
      print_error("note: no machine proves it, so " + *options.proof + " is not written\n");
    if (options.proof && answer.proof)
      save_file(
          *options.proof, [&](const formats::ByteSink& sink) { sink(*answer.proof); },
          [](std::uint64_t) { return true; });
    return is_proved ? Exit::solved : Exit::unknown;
  } catch (const Refused& refused) {
    print_error(error_display(refused, refused.refusal.text.value_or("")));
    return Exit::bad_input;
  }
}

}  // namespace

Run pattern_command(CLI::App& command) {
  const auto options = std::make_shared<PatternOptions>();
  command.add_option("POSITION", options->position, "With variables: 'wythoff(a, b); players 3'")
      ->required()
      ->option_text(" ");
  command.add_option("RANGES", options->ranges, "They may have no end: a=0.. b=0..5")
      ->required()
      ->option_text(" ");
  command.add_option("--format", options->format, "How to print the theorem (default text)")
      ->transform(CLI::IsMember({"text", "json", "latex"}, CLI::ignore_case))
      ->option_text("text|json|latex");
  command.add_option("--proof", options->proof, "Write the proof to this file, for nimlab check")
      ->option_text("FILE");
  options->definitions.add_option(command);
  add_search_options(command, options->search);
  command.footer(
      "Exit status: 0 it is proved; 2 bad input; 3 a pattern was only observed, or none was found.");
  return [options] { return find_pattern(*options); };
}

}  // namespace nimlab::cli
