#pragma once

#include <span>
#include <string>
#include <string_view>

#include "study/report.hpp"

namespace nimlab::study {

/// To `\input` in any document, with no package. A table is cut into as many as it takes to fit an article's
/// page, and each of them repeats the headings.
std::string latex_report(const std::string& legend, std::span<const Sheet> sheets,
                         std::span<const std::string> notes, const Formulas& formulas = {});

/// Text in which a long word may break at the end of a line, as a position with no spaces must.
std::string wrappable_latex(std::string_view text);

}  // namespace nimlab::study
