#include "study/papers.hpp"

#include "base/text.hpp"
#include "formats/line_stream.hpp"
#include "study/data/claims.txt.hpp"

namespace nimlab::study {

std::vector<Statement> published_statements() {
  std::vector<Statement> statements;
  std::string source;
  std::string* field = nullptr;
  for (std::string_view rest = data::claims_txt; !rest.empty();) {
    const std::string_view line = formats::take_line(rest);
    if (line.empty() || line[0] == '#') continue;
    if (line[0] == ' ' && field != nullptr) {
      *field += ' ' + std::string(trimmed(line));
      continue;
    }
    const std::string_view label = line.substr(0, line.find(':'));
    const std::string value(trimmed(line.substr(label.size() + 1)));
    if (label == "source") {
      source = value;
    } else if (label == "says" || label == "claim" || label == "erratum") {
      Statement& last = statements.back();
      field = label == "says" ? &last.says : label == "claim" ? &last.claim : &last.erratum;
      *field = value;
    } else {
      statements.push_back({.name = std::string(label), .source = source, .title = value});
      field = nullptr;
    }
  }
  return statements;
}

}  // namespace nimlab::study
