// Numbers in options. The parser's own rules are C's, by which 010 is eight.
#pragma once

#include <CLI/CLI.hpp>

namespace nimlab::cli {

/// Transforms for an option: digits; digits with a fraction or an exponent; digits and then a unit of bytes.
CLI::Validator whole_decimal();
CLI::Validator real_decimal();
CLI::Validator size_in_bytes();

}  // namespace nimlab::cli
