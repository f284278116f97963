#include <exception>
#include <string_view>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "command.hpp"
#include "console.hpp"

namespace nimlab::cli {

// The list is read twice, to declare each function and to call it, so that a new command is one line.
#define NIMLAB_COMMAND(name, function, help) Run function(CLI::App& command);
#include "commands.def"
#undef NIMLAB_COMMAND

namespace {

using Commands = std::vector<std::pair<std::string_view, Run>>;

Commands add_commands(CLI::App& app) {
  Commands commands;
#define NIMLAB_COMMAND(name, function, help) \
  commands.emplace_back(name, function(*app.add_subcommand(name, help)));
#include "commands.def"
#undef NIMLAB_COMMAND
  return commands;
}

std::string usage_error(const CLI::App& app, const Commands& commands, const CLI::ParseError& error) {
  if (!app.get_subcommands().empty()) {
    return std::string(error.what()) + "\nSee nimlab " + app.get_subcommands().front()->get_name() +
           " --help\n";
  }
  if (app.remaining().empty()) return app.help();
  std::vector<std::string_view> names;
  for (const auto& command : commands) names.push_back(command.first);
  const std::string word = app.remaining().front();
  return "no command " + in_quotes(word) + "." + suggestion(word, names) + "\nSee nimlab --help\n";
}

Exit run(int argc, char** argv) {
  CLI::App app("Exact answers for impartial games. Try: nimlab solve 'nim(3,5,7)'", "nimlab");
  app.set_version_flag("--version", NIMLAB_VERSION, "Print the version and exit");
  app.require_subcommand(1);
  const Commands commands = add_commands(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return Exit::solved;
  } catch (const CLI::ParseError& error) {
    print_error(usage_error(app, commands, error));
    return Exit::bad_input;
  }
  for (const auto& [name, command] : commands) {
    if (app.got_subcommand(std::string(name))) return command();
  }
  return Exit::failed;
}

int fail(const std::exception& error, Exit status) {
  print_error(error.what());
  print_error("\n");
  return static_cast<int>(status);
}

}  // namespace
}  // namespace nimlab::cli

int main(int argc, char** argv) {
  using nimlab::cli::Exit;
  try {
    const Exit status = nimlab::cli::run(argc, argv);
    return status == Exit::interrupted ? nimlab::cli::interrupted_status() : static_cast<int>(status);
  } catch (const nimlab::InputError& error) {
    return nimlab::cli::fail(error, Exit::bad_input);
  } catch (const nimlab::OutOfBudget& error) {
    return nimlab::cli::fail(error, Exit::unknown);
  } catch (const std::bad_alloc&) {
    return nimlab::cli::fail(std::runtime_error("the machine ran out of memory"), Exit::failed);
  } catch (const std::exception& error) {
    return nimlab::cli::fail(error, Exit::failed);
  }
}
