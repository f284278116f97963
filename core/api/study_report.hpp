#pragma once

#include "api/json.hpp"
#include "study/report.hpp"

namespace nimlab {

/// `status`, `notes`, `columns` and `rows`. A row is an object; nimbers and other long numbers are text.
Json study_report_json(const study::Report& report);

}  // namespace nimlab
