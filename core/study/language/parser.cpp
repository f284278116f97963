#include "study/language/parser.hpp"

namespace nimlab::study {
namespace {

template <class Result>
Result whole_text(Parser& parser, Result result) {
  parser.expect_end();
  return result;
}

}  // namespace

Claim parse_claim(std::string_view text, Migration* migration) {
  Parser parser(text);
  parser.migration = migration;
  parser.declare_definitions();
  Claim claim;
  if (parser.take("for all|for")) claim.ranges = parser.ranges();
  if (parser.take("on")) claim.subject = parser.position();
  if (claim.subject || !claim.ranges.names.empty()) parser.expect(":");
  claim.body = whole_text(parser, parser.expression());
  return claim;
}

Ranges parse_ranges(std::string_view text, Migration* migration) {
  Parser parser(text);
  parser.migration = migration;
  parser.declare_definitions();
  parser.take("for");
  return whole_text(parser, parser.ranges());
}

Expression parse_list(std::string_view text, Migration* migration) {
  Parser parser(text);
  parser.migration = migration;
  parser.declare_definitions();
  return whole_text(parser, parser.list());
}

Expression parse_expression(std::string_view text, const std::vector<std::string>& variables,
                            Migration* migration) {
  Parser parser(text, variables);
  parser.migration = migration;
  parser.declare_definitions();
  return whole_text(parser, parser.expression());
}

Expression parse_template(std::string_view text, const std::vector<std::string>& variables,
                          Migration* migration) {
  Parser parser(text, variables);
  parser.migration = migration;
  parser.declare_definitions();
  return whole_text(parser, parser.position());
}

}  // namespace nimlab::study
