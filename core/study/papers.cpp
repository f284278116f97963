#include "study/papers.hpp"

#include <array>

#include "base/text.hpp"
#include "formats/cursor.hpp"
#include "formats/line_stream.hpp"
#include "study/data/claims.txt.hpp"

namespace nimlab::study {

std::vector<PaperClaim> published_statements() {
  std::vector<PaperClaim> statements;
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
    } else if (const std::size_t place = formats::place_among(label, "says claim erratum caveat");
               place != formats::nowhere) {
      PaperClaim& last = statements.back();
      field = std::array{&last.says, &last.claim, &last.erratum, &last.caveat}[place];
      *field = value;
    } else {
      statements.push_back({.name = std::string(label), .source = source, .title = value});
      field = nullptr;
    }
  }
  return statements;
}

}  // namespace nimlab::study
