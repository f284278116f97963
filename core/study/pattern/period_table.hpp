// A position whose sizes have proved periods, as a table that machines can read.
#pragma once

#include <functional>

#include "study/pattern/open_position.hpp"
#include "study/proof/regularity.hpp"

namespace nimlab::study {

class PeriodTable {
 public:
  struct Entry {
    /// Nothing where the sizes make no position.
    std::optional<Verdict> verdict;
    std::optional<Nimber> nimber;
  };

  /// Nothing unless each open slot is a size with a period, and all sizes up to those can be solved.
  static std::optional<PeriodTable> of(const OpenPosition& position, Budget& budget);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  /// That these sizes have an entry that is wanted.
  automata::Statement where(std::span<const automata::Linear> sizes, language::Translator& translator,
                            const std::function<bool(const Entry&)>& is_wanted) const;
  /// "the period 34 from 52 on".
  [[nodiscard]] std::string words() const;

  /// One position of the table.
  std::optional<Position> like;

 private:
  Regularity regularity_;
  /// The first size counts most.
  std::vector<Entry> entries_;
};

}  // namespace nimlab::study
