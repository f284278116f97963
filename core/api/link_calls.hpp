#pragma once

#include "api/session.hpp"

namespace nimlab {

/// The call "link": every field of the request but `base` is the state that the link holds.
Json link_call(Session& session, const Json& request);

}  // namespace nimlab
