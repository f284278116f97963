#pragma once

#include <span>
#include <string>

#include "study/report.hpp"

namespace nimlab::study {

/// To `\input` in any document, with no package. A table is cut into as many as it takes to fit an article's
/// page, and each of them repeats the headings.
std::string latex_report(const std::string& legend, std::span<const Sheet> sheets,
                         std::span<const std::string> notes);

}  // namespace nimlab::study
