#include "base/text.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace nimlab;

TEST_CASE("a whole number is nothing but digits, and fits in 64 bits") {
  CHECK(whole_number("18446744073709551615") == UINT64_MAX);
  CHECK_FALSE(whole_number("18446744073709551616"));
  CHECK_FALSE(whole_number("3 5"));
  CHECK_FALSE(whole_number(""));
}
