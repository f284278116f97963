// The file that `nimlab pattern --proof` writes, and `nimlab check` reads. docs/theorems.md has its format.
#pragma once

#include <string>
#include <string_view>

#include "study/pattern/theorem.hpp"

namespace nimlab {

std::string proof_text(const study::Proof& proof);
/// Throws InputError.
study::Proof read_proof(std::string_view text);

}  // namespace nimlab
