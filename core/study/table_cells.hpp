// What a table has for each choice of its variables, whether it is then kept or streamed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "study/language/evaluator.hpp"
#include "study/sequence.hpp"
#include "study/study.hpp"

namespace nimlab::study {

struct Cell {
  enum State : std::uint8_t { solved, unknown, refused, left_out };

  State state = solved;
  /// For a cell that is refused, the reason.
  std::string winner;
  std::string nimber;
  std::string position;
  /// The value of the expression to show.
  std::string shown;
};

class Cells {
 public:
  /// Throws TextError.
  explicit Cells(const Request& request);

  [[nodiscard]] const Request& request() const { return request_; }
  [[nodiscard]] const Ranges& ranges() const { return ranges_; }
  [[nodiscard]] std::size_t sides() const { return templates_.size(); }
  [[nodiscard]] bool is_filtered() const { return filter_.has_value(); }
  [[nodiscard]] bool shows_expression() const { return shown_.has_value(); }
  /// The variables, then the winner, nimber and position of each side, then what each side shows.
  [[nodiscard]] Row columns() const;
  /// A short position itself; or else a letter, which the legend explains.
  [[nodiscard]] std::string name(std::size_t side) const;
  /// The positions that are too long for a heading, to stand once above the table.
  [[nodiscard]] std::string legend() const;
  /// "nimber of kayles(n)".
  [[nodiscard]] std::string title(std::size_t side, bool of_nimbers) const;
  [[nodiscard]] Sequence::Of sequence_kind(bool of_nimbers) const {
    return shown_ ? Sequence::Of::expression : of_nimbers ? Sequence::Of::nimbers : Sequence::Of::winners;
  }

  /// Throws TextError for a position that is bad in every one of these cases.
  void check(const Cases& cases) const;
  /// Throws TextError for a fault in an expression.
  [[nodiscard]] Cell at(std::span<const Datum> values, std::size_t side, const Workbench& bench) const;

  /// The position, if the last variable stands once, as the size of a lone heap or path. `values` are those
  /// of the other variables.
  [[nodiscard]] std::optional<Position> lone_heap(std::size_t side, std::span<const Datum> values) const;
  /// For a set of moves that depends on the pile: that it is fixed at the start, and what was probably meant.
  [[nodiscard]] std::optional<std::string> fixed_set_note(std::size_t side,
                                                          std::span<const Datum> values) const;

 private:
  [[nodiscard]] bool has_long_names() const;
  Cell within(Budget& budget, std::span<const Datum> values, std::size_t side, const Workbench& bench) const;
  template <class Evaluate>
  auto evaluating(const std::string& text, std::span<const Datum> values, const Evaluate& evaluate) const;
  /// False if the cell is left out.
  bool fill(Cell& cell, Evaluator& evaluator, std::span<const Datum> values, std::size_t side) const;

  Request request_;
  Ranges ranges_;
  std::vector<Expression> templates_;
  std::optional<Expression> filter_;
  std::optional<Expression> shown_;
};

}  // namespace nimlab::study
