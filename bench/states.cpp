// bench_states prints, for each position on standard input, how many states play can reach from it.
#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

#include "game/reading/read_position.hpp"
#include "solve/search/shelf.hpp"

int main() {
  using namespace nimlab;
  for (std::string line; std::getline(std::cin, line);) {
    const Position start = read_position(line);
    std::unordered_set<std::string> met;
    for (std::vector open{start}; !open.empty();) {
      const Position position = std::move(open.back());
      open.pop_back();
      position.for_each_move([&](const TermMove& move) {
        Position option(position.after(move).terms());
        if (met.insert(key_of(option)).second) open.push_back(std::move(option));
        return true;
      });
    }
    met.insert(key_of(start));
    std::cout << met.size() << '\n';
  }
}
