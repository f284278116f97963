#include "syntax/dots.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "syntax/values.hpp"

namespace nimlab {
namespace {

/// Holds the distance between any two numbers.
__extension__ using Distance = __int128;

}  // namespace

std::int64_t Progression::at(std::uint64_t index) const {
  return static_cast<std::int64_t>(first + (Distance{step} * index));
}

Progression progression_to(std::span<const std::int64_t> terms, std::int64_t last, Span dots) {
  if (terms.empty()) throw InputError("numbers must come before the dots, as in 1, 3, ..., 9", dots);
  const Distance step = terms.size() == 1 ? 1 : Distance{terms[1]} - terms[0];
  const auto breaks_step = [&](std::int64_t a, std::int64_t b) { return Distance{b} - a != step; };
  if (step == 0 || step != static_cast<std::int64_t>(step) ||
      std::ranges::adjacent_find(terms, breaks_step) != terms.end()) {
    throw InputError("dots go on by one step, and the numbers before them have none. Write every number",
                     dots);
  }
  Progression found{terms[0], static_cast<std::int64_t>(step)};
  const Distance distance = Distance{last} - terms[0];
  if (distance % step != 0) {
    throw InputError("steps of " + std::to_string(found.step) + " from " + std::to_string(found.first) +
                         " do not lead to " + std::to_string(last),
                     dots);
  }
  found.length = static_cast<std::uint64_t>(std::max<Distance>(0, (distance / step) + 1));
  return found;
}

void DotWriter::write_out(std::vector<Node>& items, bool is_set) {
  if (std::ranges::find(items, Node::Kind::dots, &Node::kind) == items.end()) return;
  const auto number = [](const Node& node) {
    return static_cast<std::int64_t>(read_count(node, "a value beside dots"));
  };
  std::vector<Node> written;
  // Where the numbers start that the next dots would continue.
  std::size_t from = 0;
  for (Node& item : items) {
    if (item.kind != Node::Kind::dots) {
      if (written.emplace_back(std::move(item)).kind != Node::Kind::word) from = written.size();
      continue;
    }
    std::vector<std::int64_t> terms;
    for (const Node& term : std::span(written).subspan(from)) terms.push_back(number(term));
    if (item.children.size() != 1) throw InputError("one number must come after the dots", item.span);
    const Progression numbers = progression_to(terms, number(item.children[0]), item.span);
    const Span span{written[from].span.begin, item.span.end};
    const auto word = [&](std::uint64_t index) {
      return Node{Node::Kind::word, std::to_string(numbers.at(index)), span, {}};
    };
    written.resize(from);
    if (is_set && numbers.step == 1 && numbers.length > 0) {
      written.push_back({Node::Kind::range, "", span, {word(0), word(numbers.length - 1)}});
    } else {
      if (numbers.length > room_) throw InputError("dots may stand for at most 100,000 numbers", span);
      room_ -= numbers.length;
      for (std::uint64_t index = 0; index < numbers.length; ++index) written.push_back(word(index));
    }
    from = written.size();
  }
  items = std::move(written);
}

}  // namespace nimlab
