#include <memory>
#include <string>

#include "api/equality.hpp"
#include "api/report.hpp"
#include "command.hpp"
#include "console.hpp"
#include "games/read_position.hpp"

namespace nimlab::cli {
namespace {

struct EqualOptions {
  std::string a;
  std::string b;
  std::string format = "text";
  SearchOptions search;
};

std::string pile_line(const std::string& name, const Json& game) {
  const std::string pile = game["nimber"].is_null() ? "a pile whose size is out of reach"
                                                    : "nim(" + text_field(game, "nimber") + ")";
  return name + " = " + text_field(game, "position") + ", which equals " + pile + "\n";
}

std::string sum_line(const std::string& name, const Json& sum) {
  return name + (sum["winner"] == 2 ? " is P, a win for Player 2: " : " is N, a win for Player 1: ") +
         text_field(sum, "position") + "\n";
}

std::string comparison_text(const Json& answer) {
  if (answer["equal"].is_null()) return "Unknown: " + text_field(answer, "reason") + "\n";
  const std::string text = (answer["equal"] == true ? "Equal\n" : "Not equal\n") +
                           pile_line("A", answer["a"]) + pile_line("B", answer["b"]);
  const Json& witness = answer["witness"];
  if (witness.is_null()) return text + sum_line("A + B", answer["sum"]);
  return text + "H = " + text_field(witness, "position") + " tells them apart\n" +
         sum_line("A + H", witness["a"]) + sum_line("B + H", witness["b"]);
}

/// A mistake in the notation is shown in its place. What reads well was refused as a whole.
std::string refusal_text(const std::string& position, const std::string& reason) {
  try {
    read_position(position);
  } catch (const InputError& error) {
    return error_display(error, position);
  }
  return error_display(InputError(reason, {0, position.size()}), position);
}

Exit equal(const EqualOptions& options) {
  Session session;
  Json request;
  request["a"] = options.a;
  request["b"] = options.b;
  request["time"] = options.search.seconds;
  request["threads"] = options.search.threads;
  request["memory"] = options.search.memory;
  request["off"] = options.search.methods_off;
  const Json answer = equal_call(session, request);
  const bool as_json = options.format == "json";
  if (as_json) print(json_text(answer) + "\n");
  if (answer["status"] == "error") {
    print_error(refusal_text(answer["game"] == "a" ? options.a : options.b, text_field(answer, "reason")));
    return Exit::bad_input;
  }
  if (!as_json) print(comparison_text(answer));
  return answer["status"] == "solved" ? Exit::solved : Exit::unknown;
}

}  // namespace

Run equal_command(CLI::App& command) {
  const auto options = std::make_shared<EqualOptions>();
  command.add_option("A", options->a, "A game such as 'kayles(5)'")->required()->option_text(" ");
  command.add_option("B", options->b, "Another, such as 'nim(4)'")->required()->option_text(" ");
  command.add_option("--format", options->format, "How to print the answer (default text)")
      ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case))
      ->option_text("text|json");
  add_search_options(command, options->search);
  command.footer("Exit status: 0 answered, whether equal or not; 2 bad input; 3 unknown within the budget.");
  return [options] { return equal(*options); };
}

}  // namespace nimlab::cli
