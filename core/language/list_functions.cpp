// The language's functions that give all the lists of some kind, and those of grids.
#include <algorithm>
#include <utility>

#include "language/compiled/functions.hpp"
#include "language/evaluator.hpp"
#include "language/grids.hpp"

namespace nimlab::language {
namespace {

using Places = std::vector<std::size_t>;

constexpr std::int64_t longest_made = 1000;

Datum chosen_from(const Call& call, std::span<const Datum> values, const Places& places) {
  call.evaluator.budget.tick(1 + places.size());
  std::vector<Datum> chosen;
  chosen.reserve(places.size());
  for (const std::size_t place : places) chosen.push_back(values[place]);
  return Datum::list(std::move(chosen));
}

/// Every choice of so many values, with repeats; and if `rising`, only in increasing order.
template <bool rising>
bool choices(const Call& call, Visitor<Datum> visit) {
  const Datum values = call.list_of(distinct(call.numbers(1)));
  const std::size_t count = values.items->size();
  for (const std::int64_t length : distinct(call.numbers(0))) {
    if (length < 0 || length > longest_made) call.refuse("a length must be from 0 to 1000");
    if (count == 0 && length > 0) continue;
    for (Places places(static_cast<std::size_t>(length));;) {
      if (!visit(chosen_from(call, *values.items, places))) return false;
      const auto next =
          std::find_if(places.rbegin(), places.rend(), [&](std::size_t place) { return place + 1 < count; });
      if (next == places.rend()) break;
      ++*next;
      std::fill(next.base(), places.end(), rising ? *next : 0);
    }
  }
  return true;
}

bool partitions(const Call& call, Visitor<Datum> visit) {
  for (const std::int64_t total : distinct(call.numbers(0))) {
    if (total < 0 || total > longest_made) call.refuse("the sum of a partition must be from 0 to 1000");
    for (std::vector<Datum> parts(static_cast<std::size_t>(total), Datum::whole(1));;) {
      call.evaluator.budget.tick(1 + parts.size());
      if (!visit(Datum::list(parts))) return false;
      if (parts.size() < 2) break;
      // The last part but one grows, and what is left is dealt out in parts as small as may follow it.
      const std::int64_t least = parts[parts.size() - 2].number + 1;
      std::int64_t rest = least - 1 + parts.back().number;
      for (parts.resize(parts.size() - 2); rest >= 2 * least; rest -= least)
        parts.push_back(Datum::whole(least));
      parts.push_back(Datum::whole(rest));
    }
  }
  return true;
}

/// The shorter first.
bool subsets(const Call& call, Visitor<Datum> visit) {
  const Datum list = call.list(0);
  if (list.depth > 6) call.refuse("this list nests too deep");
  const std::size_t count = list.items->size();
  for (std::size_t size = 0; size <= count; ++size) {
    Places places;
    for (std::size_t next = 0;; next = places.back() + 1, places.pop_back()) {
      while (places.size() < size) places.push_back(next++);
      if (!visit(chosen_from(call, *list.items, places))) return false;
      for (std::size_t last = count - 1; !places.empty() && places.back() == last; --last) places.pop_back();
      if (places.empty()) break;
    }
  }
  return true;
}

/// A list of numbers is one row.
Grid<Datum> grid_of(const Call& call) {
  const Datum list = call.list(0);
  call.evaluator.budget.tick(list.bulk());
  if (list.depth == 1) return {*list.items};
  Grid<Datum> rows;
  for (const Datum& row : *list.items) {
    if (row.kind != Datum::Kind::list || (!rows.empty() && row.items->size() != rows[0].size()))
      call.refuse("a grid is a list of rows, which are lists of one length");
    rows.push_back(*row.items);
  }
  return rows;
}

Datum transpose(const Call& call) {
  std::vector<Datum> columns;
  for (std::vector<Datum>& column : transposed(grid_of(call)))
    call.append(columns, Datum::list(std::move(column)));
  return Datum::list(std::move(columns));
}

Datum lines(const Call& call) {
  const Grid<Datum> rows = grid_of(call);
  const std::int64_t length = call.number(1);
  if (length < 1) call.refuse("a line has at least one cell");
  std::vector<Datum> found;
  for_each_line(rows, length,
                [&](std::vector<Datum> line) { call.append(found, Datum::list(std::move(line))); });
  return Datum::list(std::move(found));
}

Datum flattened(const Call& call) {
  const Datum list = call.list(0);
  std::vector<Datum> items;
  for (const Datum& row : *list.items) {
    for (const Datum& item : row.spread()) call.append(items, item);
  }
  return Datum::list(std::move(items));
}

// NOLINTNEXTLINE(*-avoid-c-arrays): its length is its own business
constexpr Function functions_of_lists[] = {
    {"lists", Function::Form::values, 2, all_items, nullptr, std::nullopt, choices<true>},
    {"tuples", Function::Form::values, 2, all_items, nullptr, std::nullopt, choices<false>},
    {"partitions", Function::Form::values, 1, all_items, nullptr, std::nullopt, partitions},
    {"subsets", Function::Form::values, 1, all_items, nullptr, std::nullopt, subsets},
    {"transpose", Function::Form::values, 1, transpose, compiled::transposed},
    {"lines", Function::Form::values, 2, lines, compiled::lines},
    {"flatten", Function::Form::values, 1, flattened, compiled::flattened},
};

}  // namespace

std::span<const Function> list_functions() { return functions_of_lists; }

}  // namespace nimlab::language
