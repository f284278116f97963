// Answers as the command line prints them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/input_error.hpp"
#include "contract/solving.hpp"

namespace nimlab {

enum class ReportFormat : std::uint8_t { text, json, csv };

/// What comes before the first answer.
std::string report_header(ReportFormat format);

/// With the line's end.
std::string report_line(const contract::Solution& solution, ReportFormat format);
std::string report_line(const contract::BadPosition& bad, ReportFormat format);
/// For a solution whose winner is known, while the search goes on.
std::string early_line(const contract::Solution& solution);

/// The text around the error, carets under its place, and its reason.
std::string error_display(const InputError& error, std::string_view text);

/// The flags that would settle a refusal's doubt, a line for each reading; empty if it has none.
std::string readings_display(const contract::BadPosition& bad);

/// Escape codes in a user's text must not reach the terminal.
std::string for_terminal(std::string text);

}  // namespace nimlab
