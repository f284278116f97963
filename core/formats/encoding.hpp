// From the bytes of a file, however it was saved, to plain UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace nimlab {

/// Whether a file that opens with these bytes is UTF-16 or UTF-32.
bool is_wide(std::string_view start);

/// Valid UTF-8 without a byte-order mark. Reads UTF-8, UTF-16 and UTF-32; bytes that are none of them are
/// taken as Windows-1252.
std::string utf8_of(std::string_view bytes);

/// `utf8_of`, with every line ending in `\n`, and the spaces and quotes of word processors made plain.
/// Throws InputError for a file past the size limit or one that is not text.
std::string plain_text(std::string_view bytes);

void append_utf8(std::string& text, std::uint32_t code_point);

/// The value of the first `count` characters, if there are so many and all are hexadecimal digits.
std::optional<std::uint32_t> hexadecimal(std::string_view text, std::size_t count);

/// Throws InputError if the text is not base64.
std::string from_base64(std::string_view text);

}  // namespace nimlab
