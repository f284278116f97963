#include "definitions.hpp"

#include "batch/report.hpp"
#include "console.hpp"
#include "language/definition_text.hpp"

namespace nimlab::cli {

void Definitions::add_option(CLI::App& command) {
  const auto read = [this](const std::string& path) {
    source_ = read_input(path);
    try {
      language::Scanner text(source_, SIZE_MAX);
      take_definitions(text);
      has_position_ = text.start() < source_.size();
    } catch (const InputError& error) {
      std::string display = error_display(error, source_);
      display.pop_back();
      throw InputError(path + ", line " + std::to_string(place_of(error.span(), source_).line) + ":\n" +
                       display);
    }
  };
  command.add_option_function<std::string>("--with", read, "A file of definitions, each as let NAME = ...;")
      ->option_text("FILE");
}

std::string Definitions::before(const std::string& text) const {
  return language::with_definitions(source_, text);
}

std::string Definitions::position(const std::string& given) const {
  if (!given.empty()) return before(given);
  if (!has_position_)
    throw InputError("give a position, such as 'nim(3,5,7)', or a file that ends in one after --with");
  return source_;
}

}  // namespace nimlab::cli
