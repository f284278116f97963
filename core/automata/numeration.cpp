#include "automata/numeration.hpp"

namespace nimlab::automata {

std::vector<std::uint64_t> Numeration::places() const {
  __extension__ using Wide = unsigned __int128;
  std::vector<std::uint64_t> values{1, radix()};
  for (Wide next = 0;
       (next = (Wide{a} * values.back()) + (Wide{b} * values[values.size() - 2])) <= UINT64_MAX;)
    values.push_back(static_cast<std::uint64_t>(next));
  return values;
}

std::string Numeration::name() const {
  if (b == 0) return "base " + std::to_string(a);
  if (*this == fibonacci) return "Fibonacci numeration";
  const std::vector<std::uint64_t> values = places();
  return "the numeration with places 1, " + std::to_string(values[1]) + ", " + std::to_string(values[2]) +
         ", " + std::to_string(values[3]) + " and so on";
}

}  // namespace nimlab::automata
