#include "support/random_positions.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "base/text.hpp"
#include "game/reading/read_position.hpp"

namespace nimlab::testing {
namespace {

std::string number(Random& random, std::uint64_t low, std::uint64_t high) {
  return std::to_string(random.between(low, high));
}

std::vector<std::uint64_t> numbers(Random& random, std::uint64_t most_count, std::uint64_t low,
                                   std::uint64_t high) {
  std::vector<std::uint64_t> values(random.between(1, most_count));
  for (auto& value : values) value = random.between(low, high);
  return values;
}

std::vector<int> shuffled(int first, int count, Random& random) {
  std::vector<int> values(static_cast<std::size_t>(count));
  std::iota(values.begin(), values.end(), first);
  random.shuffle(values);
  return values;
}

std::string random_tokens(Random& random, bool loops) {
  const std::uint64_t size = random.between(2, 7);
  std::string text;
  for (std::uint64_t tail = 0; tail < size; ++tail) {
    for (std::uint64_t head = 0; head < size; ++head) {
      const double backwards = loops ? 0.12 : 0;
      if (random.chance(head > tail ? 0.45 : backwards))
        text += std::to_string(tail) + ">" + std::to_string(head) + ", ";
    }
  }
  for (std::uint64_t v = 0; v < size; ++v) text += (v > 0 ? ", '" : "'") + std::to_string(v) + "'";
  return text + " @ " + joined_numbers(numbers(random, 3, 0, size / 2));
}

std::string random_arguments(std::string_view keyword, Random& random, bool loops) {
  const auto piles = [&](std::uint64_t most_count, std::uint64_t high) {
    return joined_numbers(numbers(random, most_count, 0, high));
  };
  std::string text;
  if (keyword == "nim" || keyword == "end-nim" || keyword == "lasker") return piles(4, 4);
  if (keyword == "staircase") return piles(4, 3);
  if (keyword == "token") return random_tokens(random, loops);
  if (keyword == "grim" || keyword == "node-kayles" || keyword == "arc-kayles") {
    const auto vertices = static_cast<int>(random.between(2, 7));
    return random_edges(vertices, 0.45, random);
  }
  // One draw to a statement, since compilers differ on the order of operands.
  if (keyword == "cram") {
    text = number(random, 1, 3) + ",";
    return text + number(random, 1, 3);
  }
  if (keyword == "chomp") {
    auto rows = numbers(random, 3, 1, 4);
    std::ranges::sort(rows, std::greater{});
    return joined_numbers(rows);
  }
  if (keyword == "wythoff") {
    text = "s=" + number(random, 1, 2);
    text += ", t=" + number(random, 1, 3);
    text += ", " + number(random, 0, 7);
    return text + "," + number(random, 0, 7);
  }
  if (keyword == "moore") {
    text = "k=" + number(random, 1, 3) + ", ";
    return text + piles(4, 3);
  }
  if (keyword == "subtraction") text = "{" + joined_numbers(numbers(random, 3, 1, 5)) + "}, ";
  if (keyword == "octal") {
    text = random.chance(0.2) ? "4." : "0.";
    text += joined_numbers(numbers(random, 3, 0, 7), "") + ", ";
  }
  const bool is_on_heaps = !text.empty() || keyword == "kayles" || keyword == "grundy";
  return is_on_heaps ? text + piles(2, 8) : "";
}

}  // namespace

std::string random_edges(int vertices, double density, Random& random) {
  std::string text;
  for (int u = 0; u < vertices; ++u) {
    text += (u > 0 ? ", '" : "'") + std::to_string(u) + "'";
    for (int v = 0; v < u; ++v) {
      if (random.chance(density)) text += ", " + std::to_string(v) + "-" + std::to_string(u);
    }
  }
  return text;
}

std::string random_term(std::string_view keyword, Random& random, bool loops) {
  const std::string arguments = random_arguments(keyword, random, loops);
  if (!arguments.empty()) return std::string(keyword) + "(" + arguments + ")";
  // A game that is not known here makes its own.
  const GamePtr example = read_position(Catalogue::built_in().find(keyword)->example).terms()[0];
  return example->random_instance(random)->random_follower(random)->text();
}

std::string random_rules(Random& random, bool two_sided) {
  const auto players = static_cast<int>(random.chance(0.5) ? 2 : random.between(3, 4));
  std::string text = "; players " + std::to_string(players);
  if (players == 2 && random.chance(0.3)) {
    text += "; order compensation";
  } else if (random.chance(0.25)) {
    std::vector<int> cycle = shuffled(1, players, random);
    if (random.chance(0.4)) cycle.push_back(cycle[random.below(cycle.size())]);
    const auto opening = numbers(random, 3, 1, static_cast<std::uint64_t>(players));
    text += "; order " + (random.chance(0.5) ? joined_numbers(opening) + ",(" : "(") + joined_numbers(cycle) +
            ")";
  }
  if (random.chance(0.4)) text += "; misere";
  if (random.chance(0.3)) text += "; turn " + number(random, 1, 7);

  const std::vector<int> seats = shuffled(1, players, random);
  const auto cut = seats.begin() + static_cast<std::ptrdiff_t>(random.between(1, seats.size() - 1));
  const std::string side = "{" + joined_numbers(std::vector(seats.begin(), cut)) + "}";
  const std::uint64_t model = random.below(two_sided && players > 2 ? 2 : 9);
  if (model == 0)
    return text + "; teams " + side + " {" + joined_numbers(std::vector(cut, seats.end())) + "}";
  if (model == 1) return text + "; coalition " + side;
  if (model == 2) return text + "; versus-all";
  if (model > 4 || two_sided) return text;
  for (int row = 0; row < players; ++row)
    text += (row == 0 ? "; alliance [" : ",[") + joined_numbers(shuffled(0, players, random)) + "]";
  return text;
}

}  // namespace nimlab::testing
