#include <array>
#include <boost/multiprecision/cpp_int.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <optional>

#include "base/random.hpp"
#include "study/migration.hpp"
#include "studying.hpp"

using namespace nimlab;
using namespace nimlab::testing;
using Catch::Matchers::ContainsSubstring;

namespace {

using Big =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

enum Tightness : std::uint8_t { additive, multiplicative, negation, exponential, atomic };

/// A random expression with the fewest brackets that keep its shape, and its value if every division rounds
/// down.
struct Formula {
  std::string text;
  Tightness tightness = atomic;
  /// Nothing if some step has no value below 2^63.
  std::optional<Big> value;

  [[nodiscard]] std::string at_least(int wanted) const {
    return tightness >= wanted ? text : '(' + text + ')';
  }
};

std::optional<Big> if_it_fits(const Big& value) {
  return abs(value) < Big(1) << 63 ? std::optional(value) : std::nullopt;
}

std::optional<Big> big_result(const std::string& operation, const Big& a, const Big& b) {
  if (operation == "+" || operation == "sum") return if_it_fits(a + b);
  if (operation == "-") return if_it_fits(a - b);
  if (operation == "*") return if_it_fits(a * b);
  if (operation == "min") return a < b ? a : b;
  if (operation == "max") return a < b ? b : a;
  if (operation == "^") {
    if (b < 0 || (abs(a) > 1 && b > 64)) return std::nullopt;
    return if_it_fits(pow(a, static_cast<unsigned>(b > 64 ? 64 + (b % 2) : b)));
  }
  if (b <= 0) return std::nullopt;
  const Big quotient = a >= 0 ? a / b : -((b - 1 - a) / b);
  return operation == "/" ? quotient : a - (quotient * b);
}

class Formulas {
 public:
  explicit Formulas(std::uint64_t seed) : random_(seed), m_(literal()), n_(literal()) {}

  [[nodiscard]] std::string ranges() const { return "m in " + m_.text + ", n in -" + n_.text; }

  Formula make(int depth) {
    if (depth == 0 || random_.chance(0.15)) {
      if (random_.chance(0.7)) return literal();
      return random_.chance(0.7) ? Formula{"m", atomic, m_.value} : Formula{"n", atomic, -*n_.value};
    }
    const Formula a = make(depth - 1);
    const auto of_a = [&](const auto& change) {
      return a.value ? std::optional<Big>(change(*a.value)) : std::nullopt;
    };
    if (random_.chance(0.08)) return {'-' + a.at_least(exponential), negation, of_a(std::negate<>())};
    if (random_.chance(0.08))
      return {"abs(" + a.text + ')', atomic, of_a([](const Big& x) { return abs(x); })};
    constexpr std::array operations{"+", "+", "-", "*", "*", "/", "mod", "^", "^", "sum", "min", "max"};
    const std::string operation = operations[random_.below(operations.size())];
    const Formula b = make(operation == "^" ? depth / 2 : depth - 1);
    const auto value = a.value && b.value ? big_result(operation, *a.value, *b.value) : std::nullopt;
    if (operation.size() > 1 && operation != "mod")
      return {operation + '(' + a.text + ", " + b.text + ')', atomic, value};
    const std::string sign = operation == "mod" || random_.chance(0.5) ? ' ' + operation + ' ' : operation;
    if (operation == "^") return {a.at_least(atomic) + sign + b.at_least(exponential), exponential, value};
    const Tightness tightness = operation == "+" || operation == "-" ? additive : multiplicative;
    return {a.at_least(tightness) + sign + b.at_least(tightness + 1), tightness, value};
  }

 private:
  Formula literal() {
    if (random_.chance(0.05)) {
      const auto zeros = static_cast<unsigned>(random_.below(19));
      return {"9e" + std::to_string(zeros), atomic, 9 * pow(Big(10), zeros)};
    }
    // Mostly small; otherwise beside a power of two, where doubles round and words overflow.
    const std::uint64_t number = random_.chance(0.8)
                                     ? random_.below(6)
                                     : (std::uint64_t{1} << random_.between(29, 63)) - random_.between(1, 3);
    return {std::to_string(number), atomic, Big(number)};
  }

  Random random_;
  Formula m_;
  Formula n_;
};

study::Request claim_request(const std::string& text) { return {.kind = "claim", .text = text}; }

}  // namespace

TEST_CASE("random arithmetic agrees with big integers, in conditions and inside positions") {
  int in_conditions = 0;
  int in_positions = 0;
  int past_doubles = 0;
  int refused = 0;
  for (std::uint64_t seed = 1; seed <= 4000; ++seed) {
    Formulas formulas(seed);
    const Formula formula = formulas.make(1 + static_cast<int>(seed % 4));
    // The migration of stored texts spells out each rounding, so this checks it too.
    study::TextMigration migration;
    const std::string start = "for " + migration.ranges(formulas.ranges()) + ": " + formula.text;
    const study::Request table{
        .kind = "table",
        .positions = {migration.position((seed % 3 == 0 ? "moore(k=1, 0, " : "nim(") + formula.text + ')')},
        .text = formulas.ranges()};
    const auto rounding_claim = [&](const std::string& text) { return claim_request(migration.claim(text)); };
    CAPTURE(seed, start);
    const bool is_pile = formula.value && *formula.value >= 0 && *formula.value <= pow(Big(10), 18);
    if (is_pile) {
      REQUIRE(column(report_of(table), "nimber") == formula.value->str());
      ++in_positions;
    } else {
      REQUIRE(fault_of(table) != "accepted");
    }
    if (!formula.value) {
      REQUIRE(fault_of(rounding_claim(start + " = 0")) != "accepted");
      ++refused;
      continue;
    }
    REQUIRE(column(report_of(rounding_claim(start + " = " + formula.value->str())), "verdict") == "holds");
    REQUIRE(column(report_of(rounding_claim(start + " < " + formula.value->str())), "verdict") == "fails");
    ++in_conditions;
    past_doubles += abs(*formula.value) > Big(1) << 53 ? 1 : 0;
  }
  CHECK(in_conditions > 2500);
  CHECK(in_positions > 2000);
  CHECK(past_doubles > 100);
  CHECK(refused > 300);
}

TEST_CASE("numbers are exact up to the last below 2^63") {
  const std::string fact = GENERATE(
      "2^3^2 = 512 and -2^2 = -4 and 2*3^2 = 18 and (-2)^3 = -8 and 0^0 = 1 and (-1)^(10^18 + 1) = -1",
      "1e18 = 10^18 and 25E2 = 2500 and 0e99 = 0",
      "1e18 mod nimber(moore(k=9,1e18,1e18,1e18,1e18,1e18,1e18,1e18,1e18,1e18)) = 1e18",
      "2^62 - 1 + 2^62 = 9223372036854775807 and abs(-9223372036854775807) = 9223372036854775807",
      "floor(-9223372036854775807 / 9e18) = -2 and -1 mod 9223372036854775807 = 9223372036854775806",
      "(-9e18..9e18 by 9e18) = [-9e18, 0, 9e18]", "len(9223372036854775806..9223372036854775807) = 2",
      "len(columns(9223372036854775807)) = 63", "lists(2, [3,1,3]) = [[1,1],[1,3],[3,3]]",
      "lists(2, 1..2)[2][2] = 2", "len(connected(4, 4)) = 6");
  CAPTURE(fact);
  CHECK(column(report_of(claim_request(fact)), "verdict") == "holds");
  CHECK(column(report_of(claim_request("not (" + fact + ")")), "verdict") == "fails");
}

TEST_CASE("what has no exact value is refused") {
  const auto [text, reason] = GENERATE(
      Catch::Generators::table<std::string, std::string>({{"2^63", "too large"},
                                                          {"-2^62 * 2", "too large"},
                                                          {"9223372036854775808", "too large"},
                                                          {"1e19", "too large"},
                                                          {"1e99999999999999999999", "too large"},
                                                          {"sum(9e18, 9e18, -9e18)", "too large"},
                                                          {"xor(-9223372036854775807, 1)", "too large"},
                                                          {"2^-1", "must not be negative"},
                                                          {"len(repeat(1, -1))", "must not be negative"},
                                                          {"len(-9e18..9e18)", "2,000,000 items"},
                                                          {"max(1,000)", "without commas"},
                                                          {"1e", "no whole number"}}));
  CHECK_THAT(fault_of(claim_request(text + " = 0")), ContainsSubstring(reason));
}

TEST_CASE("the smallest counterexample is found among numbers that doubles confuse") {
  CHECK(column(report_of(claim_request("for n in [1e18, 1e18 - 1]: n < 0")), "counterexample") ==
        "n = 999999999999999999");
  CHECK(column(report_of(claim_request("for p in [[9e18, 9e18, 9e18], [9e18, 1]]: 1 = 2")),
               "counterexample") == "p = [9000000000000000000,1]");
}
