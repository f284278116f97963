#pragma once

#include <string_view>

#include "api/calls.hpp"
#include "contract/json.hpp"
#include "support/json_printing.hpp"

namespace nimlab {

/// One call, with cold tables.
inline Json ask(std::string_view call, const Json& request) {
  Session session;
  return Json::parse(answer_call(session, call, request.dump()));
}

}  // namespace nimlab
