// Links, in the typed form `#nim(3,5,7)` and the robust form `#v2z...`. docs/links.md gives the format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace nimlab {

inline constexpr std::size_t link_state_bytes = std::size_t{4} << 20;
inline constexpr std::string_view default_link_base = "http://localhost:4173/";

struct Link {
  enum class Form : std::uint8_t { none, typed, robust };
  Form form = Form::none;
  /// The position's text if typed; the state as it was packed if robust.
  std::string content;
  /// Whether that state is in version 1 of the notation.
  bool is_earlier = false;
};

/// The robust fragment, all letters and digits, for a state given as JSON text.
std::string pack_link(std::string_view state);

/// Takes a whole address or its fragment. Throws InputError for a link that is cut off, damaged, too large
/// or from a newer version.
Link unpack_link(std::string_view address);

}  // namespace nimlab
