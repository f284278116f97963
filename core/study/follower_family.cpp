#include "study/follower_family.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <utility>

#include "base/input_error.hpp"
#include "solve/misere/game_forms.hpp"

namespace nimlab::misere {

FollowerFamily follower_family(const std::vector<GamePtr>& terms, Memory& memory, Budget& budget) {
  GameForms forms(memory);
  PartSum open;
  for (const GamePtr& term : terms) forms.parts.split(*term, open, budget);
  std::set<Part> begun;
  std::map<Part, Count> heap_of_part;
  std::map<Form, Count> heap_of_form{{0, 0}};
  const auto options = std::make_shared<std::vector<std::set<std::vector<Count>>>>(1);
  FollowerFamily found{{.identity = "followers"}, {"no move"}};
  // A part gets its heap after all that it can become, so that a move leaves only smaller heaps.
  while (!open.empty()) {
    const Part part = open.back();
    if (heap_of_part.contains(part)) {
      open.pop_back();
      continue;
    }
    begun.insert(part);
    const std::size_t waiting = open.size();
    std::set<std::vector<Count>> sums;
    for_each_sum(forms.parts.options(part, budget), [&](std::span<const Part> sum) {
      budget.tick(1 + sum.size());
      std::vector<Count> heaps;
      for (const Part each : sum) {
        const auto known = heap_of_part.find(each);
        if (known == heap_of_part.end() && begun.contains(each))
          throw InputError("a quotient is of a game that must end, and this one can go round");
        if (known == heap_of_part.end()) open.push_back(each);
        if (known != heap_of_part.end() && known->second != 0) heaps.push_back(known->second);
      }
      std::ranges::sort(heaps);
      sums.insert(std::move(heaps));
      return true;
    });
    if (open.size() > waiting) continue;
    open.pop_back();
    const std::optional<Form> form = forms.within(part, UINT64_MAX / 2, budget);
    if (!form) throw OutOfBudget("this game has too many different positions");
    const auto [place, is_new] = heap_of_form.try_emplace(*form, options->size());
    heap_of_part[part] = place->second;
    if (!is_new) continue;
    found.family.splits =
        found.family.splits || std::ranges::any_of(sums, [](const auto& sum) { return sum.size() > 1; });
    options->push_back(std::move(sums));
    const Game* game = forms.parts.game(part);
    found.examples.push_back(game != nullptr
                                 ? game->summary()
                                 : "a graph of " + std::to_string(forms.parts.size(part)) + " vertices");
  }
  found.family.for_each_option = [options](Count heap, Budget& /*budget*/, Visitor<Remains> visit) {
    for (const std::vector<Count>& sum : options->at(static_cast<std::size_t>(heap))) visit(sum);
  };
  return found;
}

}  // namespace nimlab::misere
