// Octal games. Digit k of the code says what taking k counters from a heap may leave: 1 allows nothing at
// all, 2 allows one heap, and 4 allows two. Kayles is 0.77.

#include <array>
#include <cstdint>
#include <vector>

#include "base/text.hpp"
#include "game/catalogue.hpp"
#include "game/families/heap_game.hpp"
#include "syntax/values.hpp"

namespace nimlab {
namespace {

class OctalRule final : public HeapRule {
 public:
  OctalRule(std::string_view keyword, std::vector<std::uint8_t> digits)
      : keyword_(keyword), digits_(std::move(digits)) {}

  [[nodiscard]] std::string_view keyword() const override { return keyword_; }
  [[nodiscard]] std::string words() const override;
  [[nodiscard]] Piece piece() const override { return Piece::pin; }
  [[nodiscard]] std::vector<Run> options(Count heap) const override;
  [[nodiscard]] std::optional<Setting> parameter() const override;
  [[nodiscard]] std::optional<TakeAndBreak> take_and_break() const override { return TakeAndBreak{digits_}; }

 private:
  std::string_view keyword_;
  /// From the digit before the point, which is 0 or 4.
  std::vector<std::uint8_t> digits_;
};

std::vector<std::uint8_t> read_code(const Node& node) {
  constexpr std::size_t most_digits = 256;
  const std::string code = (node.text.starts_with('.') ? "0" : "") + node.text;
  const bool shaped = code.size() > 2 && (code[0] == '0' || code[0] == '4') && code[1] == '.';
  if (!shaped || node.kind == Node::Kind::call ||
      code.find_first_not_of("01234567", 2) != std::string::npos) {
    throw InputError("an octal code is 0. or 4. and then digits from 0 to 7, as in 0.137", node.span);
  }
  if (code.size() - 2 > most_digits) {
    throw InputError("an octal code may have at most " + std::to_string(most_digits) + " digits", node.span);
  }
  std::vector<std::uint8_t> digits;
  for (const char c : code) {
    if (c != '.') digits.push_back(static_cast<std::uint8_t>(c - '0'));
  }
  while (digits.size() > 2 && digits.back() == 0) digits.pop_back();
  return digits;
}

std::vector<Run> OctalRule::options(Count heap) const {
  std::vector<Run> runs;
  for (std::size_t taken = 0; taken < digits_.size() && taken <= heap; ++taken) {
    const Count rest = heap - taken;
    if ((digits_[taken] & (rest == 0 ? 1U : 2U)) != 0) runs.push_back(Run::leave(rest));
    if ((digits_[taken] & 4U) != 0 && rest >= 2) runs.push_back(Run::split(rest));
  }
  return runs;
}

std::string OctalRule::words() const {
  // By digit: where in a row the pins may stand.
  constexpr std::array places{"",
                              "as a whole row",
                              "from the end of a longer row",
                              "from the end of a row",
                              "from inside a row",
                              "as a whole row or from inside one",
                              "from a longer row",
                              "anywhere in a row"};
  std::vector<std::string> ways;
  for (std::size_t digit = 1; digit < places.size(); ++digit) {
    std::vector<std::string> amounts;
    for (std::size_t taken = 1; taken < digits_.size(); ++taken) {
      if (digits_[taken] == digit) amounts.push_back(std::to_string(taken));
    }
    if (amounts.empty()) continue;
    const bool is_one = amounts.size() == 1 && digits_[1] == digit;
    ways.push_back(listed(amounts, "or") + (is_one ? " pin " : " neighbouring pins ") + places.at(digit));
  }
  const bool splits = digits_[0] != 0;
  if (ways.empty()) return splits ? "Split a row in two." : "No move is allowed.";
  return "Knock down " + joined(ways, "; or ") + (splits ? "; or only split a row in two." : ".");
}

std::optional<Setting> OctalRule::parameter() const {
  if (keyword_ != "octal") return std::nullopt;
  std::string code;
  for (const std::uint8_t digit : digits_) code += static_cast<char>('0' + digit);
  return Setting{"code", code.insert(1, "."), "Code"};
}

}  // namespace

std::shared_ptr<const HeapRule> octal_rule(std::vector<std::uint8_t> digits) {
  return std::make_shared<OctalRule>("octal", std::move(digits));
}

GamePtr read_octal(const Term& term) {
  const std::span<const Node> values = Arguments(term.call, {}).plain();
  if (values.empty())
    throw InputError("octal takes a code and then piles, as in octal(0.137, 12)", term.call.span);
  auto rule = octal_rule(read_code(values[0]));
  return std::make_shared<HeapGame>(std::move(rule), read_piles(values.subspan(1)));
}

GamePtr read_kayles(const Term& term) {
  return std::make_shared<HeapGame>(std::make_shared<OctalRule>("kayles", std::vector<std::uint8_t>{0, 7, 7}),
                                    read_only_piles(term.call));
}

}  // namespace nimlab
