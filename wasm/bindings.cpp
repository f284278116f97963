#include <emscripten/bind.h>

#include <string>

#include "api/calls.hpp"

namespace {

std::string call(nimlab::Session& session, const std::string& name, const std::string& request) {
  return nimlab::answer_call(session, name, request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(nimlab) {
  emscripten::class_<nimlab::Session>("Lab").constructor().function("call", &call);
}
