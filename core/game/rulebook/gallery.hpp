// Known games, for users to start from. Each is a text such as they write.
#pragma once

#include <string>
#include <vector>

namespace nimlab {

std::vector<std::string> gallery();

}  // namespace nimlab
