// The npm package's launcher answers `open` before this program starts, since only it holds the page.
#include "command.hpp"
#include "console.hpp"

namespace nimlab::cli {

Run open_command(CLI::App& command) {
  command.allow_extras();
  return [] {
    print_error(
        "The native program holds no page. Use `npx nimlab open` from the npm package, or run `npm start` "
        "in\n"
        "a checkout and follow the link that `nimlab link POSITION` prints.\n");
    return Exit::failed;
  };
}

}  // namespace nimlab::cli
