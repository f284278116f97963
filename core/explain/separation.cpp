#include "explain/separation.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimlab::misere {

std::optional<std::vector<Count>> Separation::piles(Form a, Form b) const {
  const std::size_t terms = std::max(forms_.genus(a).misere.size(), forms_.genus(b).misere.size());
  for (std::size_t twos = 0; twos < terms; ++twos) {
    const Nimber size = forms_.misere_nimber(a, twos);
    if (size == forms_.misere_nimber(b, twos)) continue;
    std::vector<Count> piles(twos, 2);
    if (size > 0) piles.push_back(size);
    return piles;
  }
  return std::nullopt;
}

Form Separation::game(Form a, Form b) {
  if (const auto known = games_.find({a, b}); known != games_.end()) return known->second;
  budget_.spend(1);
  const Form found = constructed(a, b);
  return games_[{a, b}] = found;
}

Form Separation::constructed(Form a, Form b) {
  if (const auto sizes = piles(a, b)) {
    Form sum = 0;
    for (const Count size : *sizes) sum = forms_.sum(sum, forms_.nim_heap(size, budget_), budget_);
    return sum;
  }
  // The oldest forms are small, and one of them often serves.
  constexpr std::size_t most_tried = 64;
  for (Form small = 0; small < std::min(most_tried, forms_.size()); ++small) {
    if (!mover_wins(a, small) && mover_wins(b, small)) return small;
  }
  for (const Form option : options(b)) {
    if (const std::optional<Form> found = link(a, option)) return *found;
  }
  // Forms that differ have a link one way or the other. This one makes `b` P and `a` N, and is turned round.
  std::vector<Form> turned;
  for (const Form option : options(a)) {
    if (const std::optional<Form> found = turned.empty() ? link(option, b) : std::nullopt) turned = {*found};
  }
  for (const Form option : options(a)) turned.push_back(mate(option));
  return forms_.with_options(std::move(turned), budget_);
}

std::optional<Form> Separation::link(Form a, Form b) {
  if (std::ranges::binary_search(forms_.options(a), b) || std::ranges::binary_search(forms_.options(b), a))
    return std::nullopt;
  std::vector<Form> answers;
  for (const Form option : options(a)) answers.push_back(game(option, b));
  for (const Form option : options(b)) answers.push_back(game(option, a));
  if (answers.empty()) answers.push_back(0);
  return forms_.with_options(std::move(answers), budget_);
}

Form Separation::mate(Form form) {
  if (const auto known = mates_.find(form); known != mates_.end()) return known->second;
  std::vector<Form> mates = options(form);
  for (Form& option : mates) option = mate(option);
  if (mates.empty()) mates.push_back(0);
  return mates_[form] = forms_.with_options(std::move(mates), budget_);
}

bool Separation::mover_wins(Form a, Form b) {
  if (a == 0 || b == 0) return forms_.mover_wins(a + b);
  if (const auto known = wins_.find({a, b}); known != wins_.end()) return known->second;
  budget_.spend(4);
  const bool wins =
      std::ranges::any_of(forms_.options(a), [&](Form option) { return !mover_wins(option, b); }) ||
      std::ranges::any_of(forms_.options(b), [&](Form option) { return !mover_wins(a, option); });
  return wins_[{a, b}] = wins;
}

std::optional<std::string> token_game(const Forms& forms, Form form, std::size_t most) {
  const std::optional<std::vector<Form>> followers = forms.followers(form, most, true);
  if (!followers) return std::nullopt;
  const auto name = [&](Form of) {
    return std::to_string(std::ranges::lower_bound(*followers, of) - followers->begin());
  };
  std::vector<std::string> arcs;
  for (const Form from : *followers) {
    for (const Form to : forms.options(from)) arcs.push_back(name(from) + ">" + name(to));
  }
  return "token(" + joined(arcs, ", ") + " @ " + name(form) + ")";
}

}  // namespace nimlab::misere
