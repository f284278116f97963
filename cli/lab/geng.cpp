#include "lab/geng.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "console.hpp"

// NOLINTNEXTLINE(*-non-const-global-variables,*-redundant-declaration): not every system declares it
extern char** environ;

namespace nimlab::cli {

#ifdef __EMSCRIPTEN__

Geng::Geng(std::vector<std::string> /*arguments*/) {
  throw InputError(
      "only the native nimlab can start geng. Here, pipe it: geng -c 8 | nimlab census --graphs -");
}

bool Geng::finish() { return process_ != 0; }

#else

Geng::Geng(std::vector<std::string> arguments) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  for (const int end : ends) posix_spawn_file_actions_addclose(&actions, end);

  // A scheduler signals every process of a job. Were geng to end first, its stream would seem to have failed.
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  sigset_t blocked{};
  sigemptyset(&blocked);
  for (const int signal : stop_signals) sigaddset(&blocked, signal);
  posix_spawnattr_setsigmask(&attributes, &blocked);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  catch_interrupt();

  const char* chosen = std::getenv("NIMLAB_GENG");  // NOLINT(concurrency-mt-unsafe): no thread has started
  for (std::string program : chosen != nullptr ? std::vector<std::string>{chosen}
                                               : std::vector<std::string>{"geng", "nauty-geng"}) {
    std::vector<char*> words{program.data()};
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);
    pid_t process = 0;
    if (posix_spawnp(&process, program.c_str(), &actions, &attributes, words.data(), environ) != 0) continue;
    process_ = process;
    break;
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  output_ = ends[0];
  if (process_ != 0) return;
  close(output_);
  throw InputError("cannot start geng. Install nauty, or name the program in NIMLAB_GENG");
}

bool Geng::finish() {
  if (process_ == 0) return false;
  // If it has more to write, this ends it.
  close(output_);
  if (is_interrupted()) kill(process_, SIGKILL);
  int status = 0;
  pid_t ended = 0;
  while ((ended = waitpid(process_, &status, 0)) < 0 && errno == EINTR) {
  }
  return ended == std::exchange(process_, 0) && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

#endif

Geng::~Geng() { finish(); }

std::size_t Geng::read(std::span<char> buffer) const {
  const std::ptrdiff_t count = read_until_interrupted(output_, buffer);
  if (count < 0) throw std::runtime_error("cannot read from geng");
  return static_cast<std::size_t>(count);
}

std::string Geng::version() {
  Geng geng({"--version"});
  std::array<char, 200> buffer{};
  const std::size_t size = geng.read(buffer);
  return geng.finish() ? std::string(trimmed({buffer.data(), size})) : "unknown";
}

}  // namespace nimlab::cli
