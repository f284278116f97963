#include "solve/written/dense_table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nimlab {
namespace {

template <class Point>
Point point_of(std::span<const language::Number> state) {
  Point point{};
  std::ranges::copy(state, point.begin());
  return point;
}

template <class Point>
Point just_past(Point point) {
  for (std::int64_t& coordinate : point) coordinate = std::min<std::int64_t>(coordinate, INT32_MAX) + 1;
  return point;
}

}  // namespace

DenseTable::DenseTable(language::NumberRule& rule, std::uint64_t most_cells, Memory& memory)
    : rule_(rule.width() <= most_width && !rule.may_fall_apart() ? &rule : nullptr),
      width_(rule.width()),
      // In a box of several dimensions, play often reaches only a few states.
      most_cells_(width_ == 1 ? most_cells : most_cells / 8),
      lease_(memory),
      met_(4) {}

bool DenseTable::serves(std::span<const language::Number> state) const {
  return rule_ != nullptr && fits(just_past(point_of<Point>(state)));
}

bool DenseTable::fits(const Point& extents) const {
  double cells = 1;
  for (std::size_t i = 0; i < width_; ++i) cells *= static_cast<double>(extents[i]);
  return std::ranges::min(extents) > 0 && cells <= static_cast<double>(most_cells_);
}

std::optional<std::size_t> DenseTable::index_of(const Point& point) const {
  std::int64_t index = 0;
  for (std::size_t i = 0; i < width_; ++i) {
    if (point[i] < 0 || point[i] >= extents_[i]) return std::nullopt;
    index = (index * extents_[i]) + point[i];
  }
  return static_cast<std::size_t>(index);
}

DenseTable::Point DenseTable::point_at(std::size_t index) const {
  Point point{};
  for (std::size_t i = width_; i-- > 1; index /= static_cast<std::size_t>(extents_[i]))
    point[i] = static_cast<std::int64_t>(index % static_cast<std::size_t>(extents_[i]));
  point[0] = static_cast<std::int64_t>(index);
  return point;
}

std::optional<Nimber> DenseTable::known(const Point& point) const {
  const std::optional<std::size_t> index = index_of(point);
  return index && cells_[*index] >= first_nimber ? std::optional<Nimber>(cells_[*index] - first_nimber)
                                                 : std::nullopt;
}

/// A side that must grow is doubled, so that this is seldom needed.
bool DenseTable::widen(const Point& point) {
  Point extents = just_past(point);
  if (!fits(extents)) return false;
  std::size_t size = 1;
  for (std::size_t i = 0; i < width_; ++i) {
    extents[i] = point[i] < extents_[i] ? extents_[i] : std::max(extents[i], 2 * extents_[i]);
    size *= static_cast<std::size_t>(extents[i]);
  }
  if (!fits(extents)) return false;
  lease_.grow(size * sizeof(Cell));
  std::vector<Cell> cells(size);
  const auto moved = [&](std::size_t index) {
    const Point old = point_at(index);
    std::int64_t place = 0;
    for (std::size_t i = 0; i < width_; ++i) place = (place * extents[i]) + old[i];
    return static_cast<std::uint32_t>(place);
  };
  for (std::size_t index = 0; index < cells_.size(); ++index) {
    if (cells_[index] != unknown) cells[moved(index)] = cells_[index];
  }
  for (std::uint32_t& index : stack_) index = moved(index);
  lease_.shrink(cells_.size() * sizeof(Cell));
  cells_ = std::move(cells);
  extents_ = extents;
  return true;
}

void DenseTable::abandon() {
  for (const std::uint32_t index : stack_) {
    if (cells_[index] == waiting) cells_[index] = unknown;
  }
  stack_.clear();
}

/// Nearly all the time goes here, so the usual shapes have loops of their own.
std::size_t DenseTable::note_known(const language::Block& block) {
  if (block.columns.empty()) return 0;
  const Cell* cells = cells_.data();
  std::uint64_t* met = met_.data();
  const std::uint64_t attempt = attempts_;
  const std::size_t moves = block.moves;
  const auto rows = static_cast<std::uint64_t>(extents_[0]);
  const auto columns = static_cast<std::uint64_t>(extents_[1]);
  const language::Column first = block.columns.front();
  const language::Column second = block.columns.back();
  const auto note_all = [&](const auto& cell_of) {
    std::size_t move = 0;
    for (; move < moves; ++move) {
      const Cell cell = cell_of(move);
      if (cell < first_nimber) break;
      met[cell] = attempt;
    }
    return move;
  };
  if (block.columns.size() == 1) {
    return note_all([&](std::size_t move) {
      const auto row = static_cast<std::uint64_t>(first[move]);
      return row < rows ? cells[row] : unknown;
    });
  }
  if (block.columns.size() != 2 || width_ != 2) return 0;
  const auto cell_at = [&](std::int64_t row, std::int64_t column) {
    const bool is_inside =
        static_cast<std::uint64_t>(row) < rows && static_cast<std::uint64_t>(column) < columns;
    const auto narrow = [](auto number) { return static_cast<std::size_t>(number); };
    return is_inside ? cells[(narrow(row) * narrow(columns)) + narrow(column)] : unknown;
  };
  if (first.mask == 0)
    return note_all([&, row = first[0]](std::size_t move) { return cell_at(row, second[move]); });
  if (second.mask == 0)
    return note_all(
        [&, column = second[0]](std::size_t move) { return cell_at(first.values[move], column); });
  return note_all([&](std::size_t move) { return cell_at(first.values[move], second.values[move]); });
}

/// The first attempt stops at the first option that is missing, since that one often leads to all the others.
/// A later one takes up all that are missing, so no state is listed more than three times.
bool DenseTable::attempt(std::size_t index, std::uint64_t& work) {
  const bool is_first = std::exchange(cells_[index], waiting) == unknown;
  const std::size_t depth = stack_.size();
  const Point state = point_at(index);
  std::optional<Point> outside;
  bool loops = false;
  ++attempts_;
  const auto take = [&](const language::Block& block) {
    for (std::size_t move = note_known(block); move < block.moves; ++move) {
      Cell sum = 0;
      for (std::size_t column = 0; column < block.columns.size(); column += width_) {
        Point point{};
        for (std::size_t i = 0; i < width_; ++i) point[i] = block.columns[column + i][move];
        const std::optional<std::size_t> part = index_of(point);
        if (!part) outside = point;
        loops = part && cells_[*part] == waiting;
        if (!part || loops) return false;
        if (cells_[*part] == unknown) stack_.push_back(static_cast<std::uint32_t>(*part));
        if (cells_[*part] >= first_nimber) sum ^= cells_[*part] - first_nimber;
      }
      if (is_first && stack_.size() > depth) return false;
      met_[sum + first_nimber] = attempts_;
    }
    return stack_.size() <= most_cells_;
  };
  const auto listed = rule_->list(std::span(state).first(width_), is_first && is_descending_, work, take);
  is_descending_ = stack_.size() > depth;
  if (loops || listed == language::Listed::in_doubt || stack_.size() > most_cells_ / 2) return false;
  if (outside) return widen(*outside);
  if (stack_.size() > depth) return true;
  Cell mex = first_nimber;
  while (met_[mex] == attempts_) ++mex;
  // The XOR of two nimbers is less than twice the larger.
  met_.resize(std::max<std::size_t>(met_.size(), (2 * std::size_t{mex}) + 2));
  cells_[index] = mex;
  return true;
}

bool DenseTable::run(const Point& root, Budget& budget, std::uint64_t most_moves) {
  if (!index_of(root) && !widen(root)) return false;
  const auto start = static_cast<std::uint32_t>(index_of(root).value_or(0));
  if (!stack_.empty() && stack_.front() != start) abandon();
  if (stack_.empty()) stack_.push_back(start);
  for (std::uint64_t all_work = 0; !stack_.empty() && all_work < most_moves;) {
    if (cells_[stack_.back()] >= first_nimber) {
      stack_.pop_back();
      continue;
    }
    std::uint64_t work = 16;
    if (!attempt(stack_.back(), work)) return false;
    all_work += work;
    lease_.grow((stack_.capacity() - leased_stack_) * sizeof(std::uint32_t));
    leased_stack_ = stack_.capacity();
    // A move here is a small part of what the budget calls a unit of work.
    if (most_moves == UINT64_MAX) {
      budget.tick(work / 16);
    } else {
      budget.spend(work / 16);
    }
  }
  return true;
}

std::optional<Nimber> DenseTable::search(std::span<const language::Number> root, Budget& budget) {
  const auto point = point_of<Point>(root);
  if (known(point) || run(point, budget, UINT64_MAX)) return known(point);
  rule_ = nullptr;
  cells_ = {};
  stack_ = {};
  lease_.shrink(lease_.bytes());
  return std::nullopt;
}

std::optional<Nimber> DenseTable::glance(std::span<const language::Number> root, Budget& budget,
                                         std::uint64_t most_moves) {
  const auto point = point_of<Point>(root);
  // Growing is cheap in the long run, but the first box may be of any size.
  const bool is_near =
      !cells_.empty() || std::cmp_less(std::reduce(root.begin(), root.end()), most_moves / 16);
  if (!known(point) && stack_.empty() && is_near) {
    run(point, budget, most_moves);
    abandon();
  }
  return known(point);
}

}  // namespace nimlab
