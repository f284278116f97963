#include <emscripten/bind.h>

#include <string>

#include "api/lab.hpp"

namespace {

std::string call(nimlab::Lab& lab, const std::string& name, const std::string& request) {
  return lab.call(name, request);
}

}  // namespace

EMSCRIPTEN_BINDINGS(nimlab) { emscripten::class_<nimlab::Lab>("Lab").constructor().function("call", &call); }
