// A stream of any length, read in blocks of whole lines.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace nimlab::formats {

/// Fills the start of the buffer, and returns how many bytes that took; 0 at the end.
using ByteSource = std::function<std::size_t(std::span<char>)>;

class LineStream {
 public:
  explicit LineStream(ByteSource source);

  /// As many whole lines as the source has ready; empty at the end. Valid until the next call. UTF-16 and
  /// UTF-32 come as one block of UTF-8. Throws InputError for a line past the input limit.
  std::string_view next_block();
  /// The last block and all that follows it, or a little more than the input limit of that.
  std::string_view block_and_rest();

 private:
  bool read_more();

  ByteSource source_;
  std::string chunk_;
  std::string buffer_;
  std::size_t block_size_ = 0;
  bool started_ = false;
  bool ended_ = false;
};

/// Takes the first line off a block, and returns it without its `\n`, `\r\n` or `\r`.
std::string_view take_line(std::string_view& block);

}  // namespace nimlab::formats
