#include "api/shortage.hpp"

#include "solve/sweep/sweep_method.hpp"

namespace nimlab {

bool was_short_of_memory(const Verdict& verdict) {
  return verdict.reason.find("memory") != std::string::npos;
}

std::optional<std::string> native_command(const Analysis& analysis) {
  if (!was_short_of_memory(analysis.verdict()) || !is_sweepable(analysis.position())) return std::nullopt;
  std::string command = "nimlab solve '";
  for (const char c : analysis.position().text()) command += c == '\'' ? "'\\''" : std::string(1, c);
  return command + "' --time 3600";
}

}  // namespace nimlab
