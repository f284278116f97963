#include "formats/line_stream.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

namespace nimlab::formats {
namespace {

using namespace std::string_view_literals;

TEST_CASE("a stream gives the same lines however its bytes arrive") {
  std::string_view bytes = GENERATE("a\r\n\r\nbc\rd\ne"sv,
                                    "\xFF\xFE"
                                    "a\0\n\0\n\0b\0c\0\r\0\n\0d\0\n\0e\0\n\0"sv);
  const std::size_t step = GENERATE(1U, 2U, 3U, 100U);
  LineStream stream([&](std::span<char> buffer) {
    const std::size_t count = bytes.copy(buffer.data(), step);
    bytes.remove_prefix(count);
    return count;
  });
  std::vector<std::string> lines;
  for (std::string_view block = stream.next_block(); !block.empty(); block = stream.next_block()) {
    while (!block.empty()) lines.emplace_back(take_line(block));
  }
  CHECK(lines == std::vector<std::string>{"a", "", "bc", "d", "e"});
}

}  // namespace
}  // namespace nimlab::formats
