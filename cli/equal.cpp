#include <memory>
#include <string>

#include "api/answers.hpp"
#include "batch/report.hpp"
#include "command.hpp"
#include "console.hpp"
#include "contract/codec.hpp"

namespace nimlab::cli {
namespace {

struct EqualOptions {
  std::string a;
  std::string b;
  std::string format = "text";
  SearchOptions search;
  Definitions definitions;
};

std::string pile_line(const std::string& name, const contract::ComparedGame& game) {
  const std::string pile =
      game.nimber ? "nim(" + std::to_string(*game.nimber) + ")" : "a pile whose size is out of reach";
  return name + " = " + game.position + ", which equals " + pile + "\n";
}

std::string form_line(const std::string& name, const contract::ComparedGame& game) {
  return name + " = " + game.position + (game.genus ? ", of genus " + *game.genus : "") +
         (game.canonical ? " and canonical form " + *game.canonical : "") + "\n";
}

std::string sum_line(const std::string& name, const contract::Sum& sum) {
  return name + (sum.winner == 2 ? " is P, a win for Player 2: " : " is N, a win for Player 1: ") +
         sum.position + "\n";
}

std::string comparison_text(const contract::Comparison& answer) {
  if (!answer.equal) return "Unknown: " + answer.reason.value_or("") + "\n";
  const auto line = answer.misere ? form_line : pile_line;
  std::string text = (*answer.equal ? "Equal\n" : "Not equal\n") + line("A", answer.a) + line("B", answer.b);
  if (!answer.witness) return answer.misere ? text : text + sum_line("A + B", answer.sum);
  return text + "H = " + answer.witness->position + " tells them apart\n" +
         sum_line("A + H", answer.witness->a) + sum_line("B + H", answer.witness->b);
}

Exit equal(const EqualOptions& options) {
  const auto& [seconds, threads, memory, methods_off] = options.search;
  const contract::EqualRequest request{
      {seconds, static_cast<double>(memory), static_cast<double>(threads), methods_off},
      options.definitions.before(options.a),
      options.definitions.before(options.b)};
  const bool as_json = options.format == "json";
  Session session;
  try {
    const contract::Comparison answer = equal_call(session, request);
    print(as_json ? json_text(contract::encode(answer)) + "\n" : comparison_text(answer));
    return answer.equal ? Exit::solved : Exit::unknown;
  } catch (const Refused& refused) {
    if (as_json) print(json_text(contract::encode(refused.refusal)) + "\n");
    const std::string& position = refused.refusal.game == contract::Side::a ? request.a : request.b;
    // What reads well was refused as a whole.
    const Span span = refused.span().end > 0 ? refused.span() : Span{0, position.size()};
    print_error(error_display(InputError(refused.what(), span), position));
    return Exit::bad_input;
  }
}

}  // namespace

Run equal_command(CLI::App& command) {
  const auto options = std::make_shared<EqualOptions>();
  command.add_option("A", options->a, "A game such as 'kayles(5)'")->required()->option_text(" ");
  command.add_option("B", options->b, "Another, such as 'nim(4)'")->required()->option_text(" ");
  command.add_option("--format", options->format, "How to print the answer (default text)")
      ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case))
      ->option_text("text|json");
  options->definitions.add_option(command);
  add_search_options(command, options->search);
  command.footer("Exit status: 0 answered, whether equal or not; 2 bad input; 3 unknown within the budget.");
  return [options] { return equal(*options); };
}

}  // namespace nimlab::cli
