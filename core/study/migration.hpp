// The lab's texts in version 1 of the notation, spelt out for today's. See game/reading/migration.hpp.
#pragma once

#include <string>
#include <vector>

#include "language/migration.hpp"

namespace nimlab::study {

/// For the texts of one study. Any that meant nothing stays as it is.
class TextMigration {
 public:
  /// The texts that follow may use these variables.
  std::string ranges(const std::string& text);
  std::string position(const std::string& text);
  std::string expression(const std::string& text);
  std::string claim(const std::string& text);
  std::string list(const std::string& text);

 private:
  template <class Parse>
  std::string migrated(const std::string& text, const Parse& parse);

  language::Migration migration_;
  std::vector<std::string> variables_;
};

}  // namespace nimlab::study
