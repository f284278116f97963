# Run as a script: writes OUTPUT, a header that holds the bytes of INPUT as nimlab::data::NAME.
file(READ ${INPUT} bytes HEX)
string(LENGTH "${bytes}" digits)
math(EXPR size "${digits} / 2")
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE ${OUTPUT} "#pragma once

#include <string_view>

namespace nimlab::data {
inline constexpr std::string_view ${NAME}{\"${bytes}\", ${size}};
}
")
