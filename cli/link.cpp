#include "share/link.hpp"

#include <memory>

#include "api/answers.hpp"
#include "batch/report.hpp"
#include "command.hpp"
#include "console.hpp"

namespace nimlab::cli {
namespace {

struct LinkOptions {
  std::string position;
  std::string base{default_link_base};
  Definitions definitions;
};

Exit link(const LinkOptions& options) {
  const std::string position = options.definitions.position(options.position);
  Session session;
  try {
    print(link_call(session, {.position = position, .base = options.base}).link + "\n");
    return Exit::solved;
  } catch (const InputError& error) {
    print_error(error_display(error, position));
    return Exit::bad_input;
  }
}

}  // namespace

Run link_command(CLI::App& command) {
  const auto options = std::make_shared<LinkOptions>();
  add_position(command, options->position, "A position such as 'grim(petersen)'");
  command.add_option("--base", options->base, "The page's address (default " + options->base + ")")
      ->option_text("URL");
  options->definitions.add_option(command);
  return [options] { return link(*options); };
}

}  // namespace nimlab::cli
