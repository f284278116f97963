// Columns that stand before an edge's two ends: the index that pandas and R write, or a time.
#pragma once

#include "formats/table.hpp"

namespace nimlab::formats {

/// Headings that mean an index or a time, whatever stands beside them.
inline constexpr std::string_view index_words = "unnamed index idx rowid time timestamp date datetime";

/// How many columns this row, as a header, says come before the ends.
std::size_t leading_columns(const TextTable& table, std::size_t header);

/// Whether a heading is blank, or a word for an index or a time, whatever stands under it.
bool heads_an_index(const TextTable& table, std::size_t header, std::size_t column);

/// Whether each row under the header opens with a rising number that has no heading, as R and pandas print.
bool has_row_numbers(const TextTable& table, std::size_t header);

/// Whether the rows from `first` on look as if their ends were in the second and third columns.
bool ends_may_follow(const TextTable& table, std::size_t first);

}  // namespace nimlab::formats
