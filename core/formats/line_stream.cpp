#include "formats/line_stream.hpp"

#include <utility>

#include "base/budget.hpp"
#include "base/input_error.hpp"
#include "base/limits.hpp"
#include "formats/encoding.hpp"

namespace nimlab::formats {
namespace {

constexpr std::size_t chunk_bytes = std::size_t{1} << 20U;

}  // namespace

LineStream::LineStream(ByteSource source) : source_(std::move(source)), chunk_(chunk_bytes, '\0') {}

bool LineStream::read_more() {
  const std::size_t count = ended_ ? 0 : source_(chunk_);
  buffer_.append(chunk_, 0, count);
  ended_ = count == 0;
  return !ended_;
}

std::string_view LineStream::next_block() {
  buffer_.erase(0, block_size_);
  if (!std::exchange(started_, true)) {
    while (buffer_.size() < 2 && read_more()) continue;
    if (is_wide(buffer_)) buffer_ = plain_text(block_and_rest());
  }
  for (std::size_t searched = 0;; read_more()) {
    // A last \r may be half of a \r\n.
    const std::size_t settled = buffer_.size() - (buffer_.ends_with('\r') ? 1 : 0);
    const std::size_t last =
        std::string_view(buffer_).substr(searched, settled - searched).find_last_of("\r\n");
    if (ended_ || last != std::string_view::npos) {
      block_size_ = ended_ ? buffer_.size() : searched + last + 1;
      return std::string_view(buffer_).substr(0, block_size_);
    }
    searched = settled;
    if (searched > limits::input_bytes) {
      throw InputError("a line is longer than the limit of " + bytes_text(limits::input_bytes));
    }
  }
}

std::string_view LineStream::block_and_rest() {
  while (buffer_.size() <= limits::input_bytes && read_more()) continue;
  block_size_ = buffer_.size();
  return buffer_;
}

std::string_view take_line(std::string_view& block) {
  std::size_t end = 0;
  while (end < block.size() && block[end] != '\n' && block[end] != '\r') ++end;
  const std::string_view line = block.substr(0, end);
  block.remove_prefix(end);
  if (!block.empty()) block.remove_prefix(block.starts_with("\r\n") ? 2 : 1);
  return line;
}

}  // namespace nimlab::formats
