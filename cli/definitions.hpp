// The option --with: a file of definitions, which may end in a position.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace nimlab::cli {

class Definitions {
 public:
  void add_option(CLI::App& command);

  [[nodiscard]] const std::string& source() const { return source_; }
  /// The text, after those that it needs.
  [[nodiscard]] std::string before(const std::string& text) const;
  /// The same; or, if no position was given, the file with its own. Throws InputError if there is neither.
  [[nodiscard]] std::string position(const std::string& given) const;

 private:
  std::string source_;
  bool has_position_ = false;
};

}  // namespace nimlab::cli
