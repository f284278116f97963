// The language as studies speak it: with positions, and with functions that solve them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/reading/position_parser.hpp"

namespace nimlab::study {

using language::Datum;
using language::Expression;
using language::Function;
using language::Migration;
using language::Ranges;

std::span<const Function> game_functions();

class Parser final : public PositionParser {
 public:
  using PositionParser::PositionParser;

 private:
  [[nodiscard]] std::span<const Function> further_functions() const override { return game_functions(); }
};

struct Claim {
  Ranges ranges;
  std::optional<Expression> subject;
  Expression body;
};

// Each of these throws InputError with a span of the text.
Claim parse_claim(std::string_view text, Migration* migration = nullptr);
Ranges parse_ranges(std::string_view text, Migration* migration = nullptr);
/// Expressions between commas, as one list.
Expression parse_list(std::string_view text, Migration* migration = nullptr);
Expression parse_expression(std::string_view text, const std::vector<std::string>& variables,
                            Migration* migration = nullptr);
Expression parse_template(std::string_view text, const std::vector<std::string>& variables,
                          Migration* migration = nullptr);

}  // namespace nimlab::study
