#include "game/rulebook/gallery.hpp"

#include <ranges>
#include <string_view>

#include "game/rulebook/data/gallery.txt.hpp"

namespace nimlab {

std::vector<std::string> gallery() {
  std::vector<std::string> texts;
  for (const auto text : std::views::split(std::string_view(data::gallery_txt), std::string_view("---\n")))
    texts.emplace_back(text.begin(), text.end());
  return texts;
}

}  // namespace nimlab
