#include "share/link.hpp"

#include <algorithm>
#include <boost/crc.hpp>
#include <utility>

#include "base/budget.hpp"
#include "base/input_error.hpp"
#include "base/text.hpp"
#include "share/address.hpp"
#include "share/compression.hpp"

namespace nimlab {
namespace {

// Letters and digits are all that every chat and mail program leaves alone. Eleven of them hold eight bytes.
constexpr std::string_view digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::size_t block_digits = 11;
constexpr std::size_t block_bytes = 8;
constexpr std::uint64_t link_version = 2;

std::string block_text(std::uint64_t value) {
  std::string text;
  for (; text.size() < block_digits; value /= digits.size()) {
    text += digits[static_cast<std::size_t>(value % digits.size())];
  }
  return text;
}

std::uint64_t block_value(std::string_view text) {
  std::uint64_t value = 0;
  for (std::size_t i = block_digits; i-- > 0;) value = (value * digits.size()) + digits.find(text[i]);
  return value;
}

std::string text_of(std::string bytes) {
  bytes.resize((bytes.size() + block_bytes - 1) / block_bytes * block_bytes);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += block_bytes) {
    std::uint64_t value = 0;
    for (std::size_t i = block_bytes; i-- > 0;)
      value = (value << 8U) | static_cast<unsigned char>(bytes[at + i]);
    text += block_text(value);
  }
  return text;
}

std::string bytes_of(std::string_view text) {
  std::string bytes;
  for (; !text.empty(); text.remove_prefix(block_digits)) {
    std::uint64_t value = block_value(text);
    for (std::size_t i = 0; i < block_bytes; ++i, value >>= 8U) bytes += static_cast<char>(value & 0xFFU);
  }
  return bytes;
}

/// From version 2 on it covers the version too, since that changes what the state means.
std::uint32_t checksum(std::string_view text, bool is_earlier = false) {
  boost::crc_32_type crc;
  if (!is_earlier) crc.process_byte('0' + link_version);
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

/// The letters and digits that a fragment opens with, across the line breaks and quoting marks of mail.
std::string leading_digits(std::string_view fragment) {
  std::string text;
  for (const char c : fragment) {
    if (is_letter(c) || is_digit(c)) {
      text += c;
    } else if (!is_space(c) && c != '>') {
      break;
    }
  }
  return text;
}

[[noreturn]] void refuse_cut_off() {
  throw InputError("this link is cut off: its end is missing. Copy the whole link again");
}

[[noreturn]] void refuse_damaged() {
  throw InputError("this link is damaged or cut off: it is not as it was made. Copy the whole link again");
}

Link unpack_robust(std::string_view text) {
  const std::size_t mark = std::min(text.find_first_not_of("0123456789", 1), text.size());
  if (mark > 1 && whole_number(text.substr(1, mark - 1)).value_or(link_version + 1) > link_version) {
    throw InputError(
        "this link was made by a newer version of nimlab. Reload the page, or update, to open it");
  }
  if (text.size() < mark + 1 + block_digits) refuse_cut_off();
  const bool is_earlier = text.starts_with("v1z");
  if (!is_earlier && !text.starts_with("v2z")) refuse_damaged();
  text.remove_prefix(mark + 1);
  const std::uint64_t header = block_value(text);
  text.remove_prefix(block_digits);
  const auto blocks = static_cast<std::size_t>(header >> 32U);
  if (text.size() / block_digits < blocks) refuse_cut_off();
  text = text.substr(0, blocks * block_digits);
  if (checksum(text, is_earlier) != (header & 0xFFFF'FFFFU)) refuse_damaged();
  std::optional<std::string> state = inflated(bytes_of(text), link_state_bytes);
  if (!state) refuse_damaged();
  return {Link::Form::robust, std::move(*state), is_earlier};
}

}  // namespace

std::string pack_link(std::string_view state) {
  if (state.size() > link_state_bytes) {
    throw InputError("this is too large for a link, which holds up to " + bytes_text(link_state_bytes));
  }
  const std::string body = text_of(deflated(state));
  const std::uint64_t header = (std::uint64_t{body.size() / block_digits} << 32U) | checksum(body);
  return "v" + std::to_string(link_version) + "z" + block_text(header) + body;
}

Link unpack_link(std::string_view address) {
  const std::string fragment = fragment_of(address);
  const std::string text = leading_digits(fragment);
  if (text == "v" || (text.starts_with('v') && is_digit(text[1]))) return unpack_robust(text);
  std::string position = typed_position(fragment);
  return {.form = position.empty() ? Link::Form::none : Link::Form::typed, .content = std::move(position)};
}

}  // namespace nimlab
