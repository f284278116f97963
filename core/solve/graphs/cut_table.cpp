#include "solve/graphs/cut_table.hpp"

#include <algorithm>
#include <utility>

namespace nimlab {

CutTable::CutTable(const Side& rows, const Side& columns, std::vector<std::size_t> middle, Memory& memory)
    : rows_(rows), columns_(columns), middle_(std::move(middle)), lease_(memory) {
  double bytes = 0;
  for (std::size_t stand = 0; stand < stands_; ++stand) bytes += static_cast<double>(cells(stand));
  lease_.reserve(bytes);
}

void CutTable::fill(Budget& budget) {
  for (; next_stand_ < stands_; ++next_stand_) {
    std::vector<std::uint8_t>& values = values_.at(next_stand_);
    values.reserve(static_cast<std::size_t>(cells(next_stand_)));
    while (values.size() < cells(next_stand_)) {
      add_row(next_stand_);
      if (next_stand_ + 1 == stands_)
        budget.report(static_cast<double>(values.size()) / static_cast<double>(cells(next_stand_)));
      budget.tick(1 + (width(next_stand_) / 2));
    }
  }
}

void CutTable::mark_other_moves(std::size_t stand, std::size_t row) {
  const SideStates& rows = rows_.at(stand);
  const std::span<const SideStates::State> columns = columns_.at(stand).states;
  const SideStates::State& own = rows.states[row];
  seen_.assign(columns.size(), 0);
  std::uint64_t* const seen = seen_.data();
  for (std::size_t i = 0; i < middle_.size(); ++i) {
    const std::size_t bit = std::size_t{1} << i;
    if ((stand & bit) == 0) continue;
    const bool is_joined = (own.touched & bit) != 0 || (middle_[i] & stand) != 0;
    const auto [state, fallen] = own.without.at(i);
    const std::uint8_t* after = &values_.at(stand - bit)[state * width(stand - bit)];
    for (std::size_t column = 0; column < columns.size(); ++column) {
      const Hanging other = columns[column].without.at(i);
      const bool is_legal = is_joined || (columns[column].touched & bit) != 0;
      seen[column] |= std::uint64_t{is_legal ? 1U : 0U} << (after[other.state] ^ other.fallen ^ fallen);
    }
  }
  // Three moves in a pass, as the time goes to loading and storing the marks. The last move fills up its
  // pass.
  for (std::size_t move = row == 0 ? 0 : rows.states[row - 1].moves_end; move < own.moves_end; move += 3) {
    const auto marks_of = [&](std::size_t index) {
      const Hanging option = rows.moves[std::min<std::size_t>(index, own.moves_end - 1)];
      const std::uint8_t* after = &values_.at(stand)[option.state * columns.size()];
      return [=](std::size_t column) { return std::uint64_t{1} << (after[column] ^ option.fallen); };
    };
    const std::array marks{marks_of(move), marks_of(move + 1), marks_of(move + 2)};
    for (std::size_t column = 0; column < columns.size(); ++column)
      seen[column] |= marks[0](column) | marks[1](column) | marks[2](column);
  }
}

void CutTable::add_row(std::size_t stand) {
  const SideStates& columns = columns_.at(stand);
  std::vector<std::uint8_t>& values = values_.at(stand);
  mark_other_moves(stand, values.size() / width(stand));
  std::vector<std::uint8_t> row(width(stand));
  std::uint8_t* const found = row.data();
  const Hanging* move = columns.moves.data();
  for (std::size_t column = 0; column < row.size(); ++column) {
    std::uint64_t options = seen_[column];
    for (const auto* end = columns.moves.data() + columns.states[column].moves_end; move < end; ++move)
      options |= std::uint64_t{1} << (found[move->state] ^ move->fallen);
    found[column] = mex_of_bits(options);
  }
  values.insert(values.end(), row.begin(), row.end());
}

}  // namespace nimlab
