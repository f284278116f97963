#include "numbers.hpp"

#include <algorithm>
#include <string>

#include "base/text.hpp"

namespace nimlab::cli {

CLI::Validator whole_decimal() {
  const auto read = [](std::string& text) -> std::string {
    const auto number = whole_number(trimmed(text).substr(trimmed(text).starts_with('+') ? 1 : 0));
    if (!number) return "give a whole number in decimal digits, not " + in_quotes(text);
    text = std::to_string(*number);
    return "";
  };
  return {read, ""};
}

CLI::Validator real_decimal() {
  const auto check = [](const std::string& text) -> std::string {
    const bool plain = trimmed(text).find_first_not_of("0123456789.eE+-") == std::string::npos;
    if ((plain && !trimmed(text).empty()) || lower(text).starts_with("inf")) return "";
    return "give a number such as 90 or 0.5, not " + in_quotes(text);
  };
  return {check, ""};
}

CLI::Validator size_in_bytes() {
  const auto read = [](std::string& text) -> std::string {
    const std::string size(trimmed(text));
    const std::size_t digits = std::min(size.find_first_not_of("0123456789"), size.size());
    const auto number = whole_number(size.substr(0, digits));
    const std::string unit(trimmed(std::string_view(size).substr(digits)));
    if (!number || !std::ranges::all_of(unit, is_letter))
      return "give a whole number and its unit, such as 512MB or 4GB, not " + in_quotes(text);
    text = std::to_string(*number) + unit;
    return CLI::AsSizeValue(false)(text);
  };
  return {read, ""};
}

}  // namespace nimlab::cli
