// Code is the text of a rule inside a position. It has a grammar of its own, which notation only steps over.
#pragma once

#include <string>
#include <string_view>

namespace nimlab {

/// The term whose brackets hold code.
inline constexpr std::string_view code_keyword = "game";

/// The first place from `from` on, outside brackets, quotes and comments, that has one of the marks or closes
/// a bracket from before. The text's size if there is none.
std::size_t find_in_code(std::string_view text, std::size_t from, std::string_view marks = "");

/// With single spaces, plain characters and no comments, outside quotes.
std::string code_on_one_line(std::string_view code);

}  // namespace nimlab
