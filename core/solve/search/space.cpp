#include "solve/search/space.hpp"

namespace nimlab {

WideKey SequenceKeys::numbered(std::span<const std::uint32_t> numbers) {
  pack(numbers, packed_);
  return {long_ones_.find_or_add(packed_, numbers.size()), is_numbered};
}

void SequenceKeys::read(WideKey key, std::vector<std::uint32_t>& numbers) {
  numbers.clear();
  if (key.high == is_numbered) {
    const auto entry = static_cast<KeyTable::Entry>(key.low);
    const auto count = static_cast<std::size_t>(long_ones_.value(entry));
    const std::span<const Word> words = long_ones_.key(entry, (count / 2) + 1);
    for (std::size_t i = 0; i < count; ++i)
      numbers.push_back(static_cast<std::uint32_t>(words[i / 2] >> (32 * (i % 2))) - 1);
    return;
  }
  Word number = 0;
  for (unsigned shift = 0; key.low != 0; key = {(key.low >> 8U) | (key.high << 56U), key.high >> 8U}) {
    number |= (key.low % 128) << shift;
    shift += 7;
    if (key.low % 256 >= 128) continue;
    numbers.push_back(static_cast<std::uint32_t>(number - 1));
    number = 0;
    shift = 0;
  }
}

}  // namespace nimlab
