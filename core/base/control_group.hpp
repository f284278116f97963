// The limits that Docker, Slurm or systemd put on a process through Linux's control groups.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace nimlab {

/// The folders of the process's group and of each group above it, in both versions of control groups. Slurm
/// limits a job, in which the process's own group lies. In a container the path may be the host's, and then
/// only the top exists. It reads /proc under `root`.
std::vector<std::string> control_groups(const std::string& root, std::string_view controller);

/// Empty if the file cannot be read.
std::string first_line_of(const std::string& path);

}  // namespace nimlab
