// What comes along when a graph is copied from a REPL, a notebook or a program.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nimlab::formats {

/// Prompts, the commands typed at them, code fences and a leading `name =` turn into spaces, so that every
/// place stays where it was.
std::string without_prompts(std::string_view text);

/// What stands between the quotes, if the text is one string such as `b'1 2\n'` and nothing else.
std::optional<std::string_view> whole_string(std::string_view text);

}  // namespace nimlab::formats
