#pragma once

#include <string>
#include <vector>

namespace nimlab::study {

/// A record of data/claims.txt.
struct PaperClaim {
  std::string name;
  std::string source;
  std::string title;
  /// In words.
  std::string says;
  /// In the claim language.
  std::string claim;
  /// Why it is false as published, if it is known to be. The check never looks at this.
  std::string erratum;
  /// What the source leaves unsaid, and the claim supplies.
  std::string caveat;
};

std::vector<PaperClaim> published_statements();

}  // namespace nimlab::study
