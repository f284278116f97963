#include "console.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <memory>
#include <stdexcept>
#include <system_error>

#include "base/input_error.hpp"
#include "formats/encoding.hpp"

namespace nimlab::cli {
namespace {

std::string last_error() { return std::generic_category().message(errno); }

/// Node leaves its pipes non-blocking.
bool should_retry() {
  if (errno != EAGAIN) return errno == EINTR;
  usleep(1000);
  return true;
}

class Input {
 public:
  explicit Input(const std::string& path)
      : path_(path), descriptor_(path == "-" ? STDIN_FILENO : open(path.c_str(), O_RDONLY)) {
    if (descriptor_ < 0) refuse();
  }
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input() {
    if (descriptor_ != STDIN_FILENO) close(descriptor_);
  }

  [[nodiscard]] std::size_t fill(std::span<char> buffer) const {
    const std::ptrdiff_t count = read_until_interrupted(descriptor_, buffer);
    if (count < 0) refuse();
    return static_cast<std::size_t>(count);
  }

 private:
  [[noreturn]] void refuse() const {
    const std::string cause = last_error();
    throw InputError("cannot read " + path_ + ": " + cause);
  }

  std::string path_;
  int descriptor_;
};

}  // namespace

formats::ByteSource open_input(const std::string& path) {
  return [input = std::make_shared<Input>(path)](std::span<char> buffer) { return input->fill(buffer); };
}

std::string read_input(const std::string& path) {
  return utf8_of(formats::LineStream(open_input(path)).block_and_rest());
}

std::ptrdiff_t read_until_interrupted(int descriptor, std::span<char> buffer) {
  while (!is_interrupted()) {
#ifndef __EMSCRIPTEN__
    // A signal ends the wait only of the thread that gets it, which may be another.
    pollfd waiting{.fd = descriptor, .events = POLLIN};
    if (poll(&waiting, 1, 100) <= 0) continue;
#endif
    const auto count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0 || !should_retry()) return count;
  }
  return 0;
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const auto count = write(descriptor, text.data(), text.size());
    if (count < 0 && !should_retry()) return false;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void print(std::string_view text) {
  if (write_all(STDOUT_FILENO, text)) return;
  // Natively the signal for a closed pipe has ended the process already, without a word.
  if (errno == EPIPE) _exit(128 + SIGPIPE);
  throw std::runtime_error("cannot write the output: " + last_error());
}

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

}  // namespace nimlab::cli
