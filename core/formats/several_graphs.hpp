// Formats of rows have no sign for a graph's end, and yet people put several graphs into one file.
#pragma once

#include "formats/readers.hpp"

namespace nimlab::formats {

/// Such as `Graph 2` or `# graph B:`.
bool is_graph_title(std::string_view line);

/// Where in the text each graph would lie, if there is a sign that it holds several; else nothing.
std::vector<Span> graph_parts(const Source& source);

}  // namespace nimlab::formats
