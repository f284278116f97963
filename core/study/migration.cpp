#include "study/migration.hpp"

#include "game/reading/migration.hpp"
#include "study/language/parser.hpp"

namespace nimlab::study {

template <class Parse>
std::string TextMigration::migrated(const std::string& text, const Parse& parse) {
  migration_.earlier = {};
  try {
    const std::string quoted = with_names_quoted(text, true);
    parse(quoted);
    return migration_.earlier.applied(quoted);
  } catch (const InputError&) {
    return text;
  }
}

std::string TextMigration::ranges(const std::string& text) {
  return migrated(text,
                  [&](std::string_view quoted) { variables_ = parse_ranges(quoted, &migration_).names; });
}

std::string TextMigration::position(const std::string& text) {
  return migrated(text, [&](std::string_view quoted) { parse_template(quoted, variables_, &migration_); });
}

std::string TextMigration::expression(const std::string& text) {
  return migrated(text, [&](std::string_view quoted) { parse_expression(quoted, variables_, &migration_); });
}

std::string TextMigration::claim(const std::string& text) {
  return migrated(text, [&](std::string_view quoted) { parse_claim(quoted, &migration_); });
}

std::string TextMigration::list(const std::string& text) {
  return migrated(text, [&](std::string_view quoted) { parse_list(quoted, &migration_); });
}

}  // namespace nimlab::study
