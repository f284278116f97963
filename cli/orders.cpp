#include "lab/study_command.hpp"
#include "numbers.hpp"

namespace nimlab::cli {

Run orders_command(CLI::App& command) {
  const auto options = add_study_options(command, "orders");
  study::Request& request = options->request;
  request.positions = {"grim(G)"};
  command.add_option("POSITION", request.positions[0], "With G and without an order (default grim(G))")
      ->option_text(" ");
  command
      .add_option("--length", request.length,
                  "The most moves in an order's opening and cycle together (default 6)")
      ->transform(whole_decimal())
      ->option_text("N");
  add_graph_sources(command, *options);
  add_random_graphs(command, *options);
  command.get_option("--model")->excludes("--over");
  return with_carets([options] { return run_and_print(*options); });
}

}  // namespace nimlab::cli
