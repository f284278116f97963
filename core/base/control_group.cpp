#include "base/control_group.hpp"

#include <array>
#include <cstdio>

#include "base/text.hpp"

namespace nimlab {
namespace {

/// None if the file cannot be read. Streams would add much to the size of the WebAssembly build.
std::vector<std::string> lines_of(const std::string& path) {
  std::vector<std::string> lines;
  std::FILE* file = std::fopen(path.c_str(), "r");
  if (file == nullptr) return lines;
  for (std::array<char, 4200> line{}; std::fgets(line.data(), line.size(), file) != nullptr;)
    lines.emplace_back(trimmed(line.data()));
  std::fclose(file);
  return lines;
}

}  // namespace

std::vector<std::string> control_groups(const std::string& root, std::string_view controller) {
  std::vector<std::string> folders;
  // Each line is number:controllers:path, with no controllers in version 2.
  for (const std::string& line : lines_of(root + "/proc/self/cgroup")) {
    const std::size_t first = line.find(':') + 1;
    const std::size_t second = line.find(':', first);
    const std::string controllers = line.substr(first, second - first);
    const bool has_it =
        ("," + controllers + ",").find("," + std::string(controller) + ",") != std::string::npos;
    if (!controllers.empty() && !has_it) continue;
    const std::string mount = root + "/sys/fs/cgroup" + (has_it ? "/" + std::string(controller) : "");
    for (std::string group = line.substr(second + 1);; group.resize(group.rfind('/'))) {
      folders.push_back(mount + group + "/");
      if (group.find('/') == std::string::npos) break;
    }
  }
  return folders;
}

std::string first_line_of(const std::string& path) {
  const std::vector<std::string> lines = lines_of(path);
  return lines.empty() ? "" : lines[0];
}

}  // namespace nimlab
