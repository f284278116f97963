#include <algorithm>
#include <utility>

#include "language/compiled/symbols.hpp"

namespace nimlab::language {

Symbol SetSymbols::read(const Datum& set, Register& next) {
  Symbol list{Datum::Kind::list};
  for (const Symbol& item : lists_.of(set).items) {
    // With two items alike, one state would have two words.
    require(lists_.is_among(item, list) == zero);
    list.items.push_back(item.there_if(next++));
  }
  return list;
}

void SetSymbols::add_flags(const Datum& set, const Symbol& list, std::vector<Register>& flags) {
  const std::vector<Symbol> all = lists_.of(set).items;
  flags.resize(flags.size() + all.size(), zero);
  const std::span<Register> own = std::span(flags).last(all.size());
  auto last = all.begin();
  for (const Symbol& item : list.items) {
    if (program_.is_ruled_out(item.is_there)) continue;
    const auto is_it = [&](const Symbol& each) { return lists_.are_equal(each, item) == one; };
    if (const auto found = std::find_if(last, all.end(), is_it); found != all.end()) {
      last = found;
      require(std::exchange(own[static_cast<std::size_t>(found - all.begin())], item.is_there) == zero);
    } else {
      const std::optional<Number> number = program_.known(item.number());
      require(number && std::ranges::none_of(all, is_it));
      missing_[set.items.get()].insert(number.value_or(0));
    }
  }
}

}  // namespace nimlab::language
