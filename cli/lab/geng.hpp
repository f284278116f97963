// nauty's geng, as a child process. Only its exit status tells a finished stream from one that was cut off.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace nimlab::cli {

class Geng {
 public:
  /// Starts `$NIMLAB_GENG`, `geng` or Debian's `nauty-geng`, without a shell. Throws InputError.
  explicit Geng(std::vector<std::string> arguments);
  Geng(const Geng&) = delete;
  Geng& operator=(const Geng&) = delete;
  ~Geng();

  /// Its output, as a ByteSource.
  [[nodiscard]] std::size_t read(std::span<char> buffer) const;
  /// Waits for its end, and says whether that was a success.
  bool finish();

  static std::string version();

 private:
  int process_ = 0;
  int output_ = -1;
};

}  // namespace nimlab::cli
