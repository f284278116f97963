#include "solve/sums/nimbers.hpp"

#include <map>

#include "base/text.hpp"
#include "solve/graphs/isomorphic_parts.hpp"

namespace nimlab {
namespace {

/// G + G is P, if G must end.
void cancel_equal_parts(std::vector<GamePtr>& parts, Search& search) {
  if (parts.size() < 2) return;
  // A context may be as long as a graph, and the parts of one term share it, so it is read once for them all.
  std::map<std::string, std::size_t> context_numbers;
  Context context;
  std::size_t context_number = 0;
  std::map<std::string, std::size_t> unmatched;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    search.budget().spend(1 + parts[i]->bulk());
    if (search.course(*parts[i]) != Course::ends) continue;
    if (Context own = parts[i]->context(); own != context) {
      context = std::move(own);
      context_number = context_numbers.try_emplace(*context, context_numbers.size()).first->second;
    }
    std::string key;
    append_number(key, context_number);
    parts[i]->append_key(key);
    if (const auto [twin, added] = unmatched.try_emplace(std::move(key), i); !added) {
      parts[i] = parts[twin->second] = nullptr;
      unmatched.erase(twin);
    }
  }
  std::erase(parts, nullptr);
}

}  // namespace

Remainder remainder_of(const std::vector<GamePtr>& terms, Search& search) {
  const FoundNimber zero{0, "formula"};
  Remainder sum{zero};
  const auto add = [&](const FoundNimber& found) {
    ++sum.parts;
    sum.known.value ^= found.value;
    if (found.method != zero.method) sum.known.method = found.method;
  };
  for (const GamePtr& term : terms) {
    if (const auto whole = search.term_nimber(*term)) {
      add(*whole);
      continue;
    }
    term->for_each_part([&](const GamePtr& part) {
      // Asked about alone, a part with no move would pass for a game that has ended.
      const auto found = part->is_over(&search.budget()) ? zero : search.part_nimber(*part, Effort::cheap);
      add(found.value_or(zero));
      if (!found) sum.hard.push_back(part);
      search.budget().spend(1);
      return true;
    });
  }
  cancel_equal_parts(sum.hard, search);
  cancel_isomorphic_parts(sum.hard, search.thresholds(), search.budget());
  return sum;
}

std::optional<FoundNimber> nimber_of(Remainder sum, Effort effort, Search& search) {
  if (!sum.hard.empty() && effort == Effort::cheap) return std::nullopt;
  for (const GamePtr& part : sum.hard) {
    // An earlier part may have left a table that holds this one.
    auto found = part == sum.hard.front() ? std::nullopt : search.part_nimber(*part, Effort::cheap);
    if (!found) found = search.part_nimber(*part, Effort::full);
    if (!found) return std::nullopt;
    sum.known = {sum.known.value ^ found->value, found->method};
  }
  return sum.known;
}

}  // namespace nimlab
