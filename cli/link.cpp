#include "share/link.hpp"

#include <memory>

#include "api/link_calls.hpp"
#include "api/report.hpp"
#include "command.hpp"
#include "console.hpp"

namespace nimlab::cli {
namespace {

struct LinkOptions {
  std::string position;
  std::string base{default_link_base};
};

Exit link(const LinkOptions& options) {
  Session session;
  Json request;
  request["position"] = options.position;
  request["base"] = options.base;
  try {
    print(text_field(link_call(session, request), "link") + "\n");
    return Exit::solved;
  } catch (const InputError& error) {
    print_error(error_display(error, options.position));
    return Exit::bad_input;
  }
}

}  // namespace

Run link_command(CLI::App& command) {
  const auto options = std::make_shared<LinkOptions>();
  add_position(command, options->position, "A position such as 'grim(petersen)'");
  command.add_option("--base", options->base, "The page's address (default " + options->base + ")")
      ->option_text("URL");
  return [options] { return link(*options); };
}

}  // namespace nimlab::cli
