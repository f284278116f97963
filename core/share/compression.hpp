// How a link's state is made small. Links open for ever, so what `inflated` reads can never change.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace nimlab {

std::string deflated(std::string_view text);

/// Nothing if the bytes are not what `deflated` writes; zeros may follow them.
/// Throws InputError as soon as the text passes `limit` bytes.
std::optional<std::string> inflated(std::string_view bytes, std::size_t limit);

}  // namespace nimlab
