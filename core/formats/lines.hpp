// Cutting a text into lines of data, and those into cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimlab::formats {

/// The lines that hold data, without comments and NetworkX's `{attributes}`. A cell in double quotes may run
/// over several lines.
std::vector<std::string_view> data_lines(std::string_view text);

/// Tab, semicolon, bar or comma if most lines have it, else a space.
char separator_of(const std::vector<std::string_view>& lines);

/// Trimmed, with their quotes. A space stands for any run of white space.
std::vector<std::string_view> cells_of(std::string_view line, char separator);

/// `#N/A` and its like, which are no comments.
bool is_spreadsheet_error(std::string_view text);

/// `NULL` and its like, which end a list or stand for an empty one.
bool means_nothing(std::string_view word);

/// Without its quotes, if it has any; inside them a doubled quote is one.
std::string unquoted(std::string_view cell);

}  // namespace nimlab::formats
