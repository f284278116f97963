#pragma once

#include "api/session.hpp"

namespace nimlab {

/// Compares the request's `a` and `b`. A refusal says in `game` which of the two it is about.
Json equal_call(Session& session, const Json& request);

}  // namespace nimlab
