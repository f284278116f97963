// A fuzzer is one file, NAME_fuzz.cpp, that defines `seeds` and `exercise`. For a long run:
//   build/sanitize/tests/fuzz/NAME_fuzz -max_total_time=600
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimlab::fuzz {

/// Good inputs, from which the others are made.
std::vector<std::string> seeds();

/// May throw InputError. Any other exception, a failed `require` or a sanitizer's report is a finding.
void exercise(std::string_view input);

void require(bool holds, std::string_view claim);

/// Runs `work` on something that nimlab itself wrote, so that a refusal is a finding too.
template <class Work>
auto accepted(const Work& work) noexcept {
  return work();
}

}  // namespace nimlab::fuzz
