#include "command.hpp"

#include <algorithm>
#include <cmath>

#include "base/budget.hpp"
#include "base/machine_cores.hpp"
#include "base/machine_memory.hpp"
#include "base/text.hpp"
#include "numbers.hpp"

namespace nimlab::cli {
namespace {

#ifdef __EMSCRIPTEN__
constexpr int most_threads = 1;
constexpr std::uint64_t most_memory = std::uint64_t{3} << 30U;
#else
constexpr int most_threads = 1024;
constexpr std::uint64_t most_memory = std::uint64_t{1} << 60U;
#endif
constexpr double most_seconds = 1e9;

}  // namespace

void add_search_options(CLI::App& command, SearchOptions& options) {
  options.seconds = default_time;
  options.threads = std::min(static_cast<int>(usable_cores()), most_threads);
  options.memory = memory_for_tables();
  const auto set_seconds = [&options](double seconds) {
    if (std::isnan(seconds) || seconds < 0)
      throw CLI::ValidationError("--time", "give a number of seconds, 0 or more");
    options.seconds = std::min(seconds, most_seconds);
  };
  const auto set_threads = [&options](int threads) {
    if (threads < 1) throw CLI::ValidationError("--threads", "give 1 or more");
    options.threads = std::min(threads, most_threads);
  };
  const auto set_memory = [&options](std::uint64_t bytes) { options.memory = std::min(bytes, most_memory); };
  command
      .add_option_function<double>("--time", set_seconds,
                                   "Time for each search (default " + decimal_text(default_time, 0) + ")")
      ->transform(real_decimal())
      ->option_text("SECONDS");
  command
      .add_option_function<int>("--threads", set_threads,
                                "Threads to use (default: one for each core that the run may use)")
      ->transform(whole_decimal())
      ->option_text("N");
  command
      .add_option_function<std::uint64_t>("--memory", set_memory, "Memory for tables, such as 512MB or 4GB")
      ->transform(size_in_bytes())
      ->option_text("SIZE");
  command.add_option("--off", options.methods_off, "Methods to switch off, with commas between")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->option_text("METHODS");
}

void add_position(CLI::App& command, std::string& position, const std::string& help) {
  const auto join = [&position](const std::vector<std::string>& words) { position = joined(words, " "); };
  command.add_option_function<std::vector<std::string>>("POSITION", join, help)->option_text(" ");
}

}  // namespace nimlab::cli
