// Tables of results, with a graph6 code in one column of each row.
#pragma once

#include "formats/readers.hpp"

namespace nimlab::formats {

Fit graph6_column_fit(const Source& source);
void read_graph6_column(const Source& source, GraphBuilder& builder);

}  // namespace nimlab::formats
