// Ctrl-C, and the signals that a scheduler and a closed terminal send. All three stop a run and keep its
// work.
#pragma once

#include <array>
#include <atomic>
#include <csignal>

namespace nimlab::cli {

inline constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};

/// From the first call on, these signals set the flag and end any wait for input. A second Ctrl-C, a second
/// or more after the first signal, ends the process.
const std::atomic<bool>& catch_interrupt();

/// The same flag, without beginning to catch signals.
bool is_interrupted();

/// What a shell reports of a program that the signal has ended.
int interrupted_status();

}  // namespace nimlab::cli
