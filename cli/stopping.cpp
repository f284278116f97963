#include "stopping.hpp"

#include <unistd.h>

#include <chrono>

namespace nimlab::cli {
namespace {

using Moment = std::chrono::steady_clock::time_point;

// NOLINTBEGIN(*-avoid-non-const-global-variables): a signal handler can reach nothing else
std::atomic<bool> interrupted = false;
std::atomic<int> first_signal = 0;
std::atomic<Moment> first_moment = Moment::max();
// NOLINTEND(*-avoid-non-const-global-variables)

constexpr int status_of_signals = 128;

void on_signal(int signal) {
  const Moment now = std::chrono::steady_clock::now();
  if (int none = 0; first_signal.compare_exchange_strong(none, signal)) first_moment = now;
  interrupted = true;
  // One Ctrl-C may arrive twice, as npx and timeout pass on what the whole group has had.
  if (signal == SIGINT && now - std::chrono::seconds(1) >= first_moment.load())
    _exit(status_of_signals + SIGINT);
}

bool install_handlers() {
  for (const int signal : stop_signals) {
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    // Under nohup the run is meant to outlive its terminal.
    if (signal == SIGHUP && action.sa_handler == SIG_IGN) continue;
    action = {};
    action.sa_handler = on_signal;
    sigaction(signal, &action, nullptr);
  }
  return true;
}

}  // namespace

const std::atomic<bool>& catch_interrupt() {
  [[maybe_unused]] static const bool installed = install_handlers();
  return interrupted;
}

bool is_interrupted() { return interrupted; }

int interrupted_status() { return status_of_signals + first_signal; }

}  // namespace nimlab::cli
