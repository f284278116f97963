#include "solve/misere/game_forms.hpp"

#include "game/heap_rule.hpp"

namespace nimlab::misere {

Form& GameForms::form_of(Part part) {
  if (part >= by_part_.size()) {
    const std::size_t size = 2 * (std::size_t{part} + 1);
    lease_.grow(3 * sizeof(Form) * (size - by_part_.size()));
    by_part_.resize(size, unknown);
  }
  return by_part_[part];
}

bool GameForms::advance(std::vector<Part>& open, Budget& budget) {
  const Part part = open.back();
  const Game* game = parts.game(part);
  if (const auto heaps = game == nullptr ? std::nullopt : game->heaps();
      heaps && heaps->rule->takes_any_number()) {
    const Form pile = forms.nim_heap(heaps->sizes[0], budget);
    form_of(part) = pile;
    open.pop_back();
    return true;
  }
  const std::vector<Part>& options = parts.options(part, budget);
  budget.charge(options.size() / 4);
  bool is_possible = true;
  const auto is_ready = [&](Part needed) {
    if (form_of(needed) == unknown) open.push_back(needed);
    is_possible = form_of(needed) != given_up;
    return form_of(needed) < given_up;
  };
  if (!for_each_sum(options, [&](std::span<const Part> sum) { return std::ranges::all_of(sum, is_ready); }))
    return is_possible;
  std::vector<Form> sums;
  for_each_sum(options, [&](std::span<const Part> sum) {
    Form total = 0;
    for (const Part summand : sum) total = forms.sum(total, form_of(summand), budget);
    sums.push_back(total);
    return true;
  });
  const Form form = forms.with_options(std::move(sums), budget);
  form_of(part) = form;
  open.pop_back();
  return true;
}

Form GameForms::of(const std::vector<GamePtr>& terms, Budget& budget) {
  PartSum sum;
  for (const GamePtr& term : terms) parts.split(*term, sum, budget);
  Form total = 0;
  for (const Part part : sum) {
    if (form_of(part) == unknown && (open_.empty() || open_.front() != part)) open_ = {part};
    while (form_of(part) == unknown) {
      advance(open_, budget);
      budget.tick();
    }
    total = forms.sum(total, form_of(part), budget);
  }
  return total;
}

std::optional<Form> GameForms::within(Part part, std::uint64_t most_work, Budget& budget) {
  if (form_of(part) == unknown) {
    std::vector<Part> open{part};
    Budget allowed = Budget::of_work(most_work);
    try {
      while (!open.empty() && advance(open, allowed)) allowed.tick();
    } catch (const OutOfMemory&) {
      throw;
    } catch (const OutOfBudget&) {  // NOLINT(bugprone-empty-catch): what is still open is given up below
    }
    for (const Part unfinished : open) form_of(unfinished) = given_up;
    budget.charge(allowed.work());
  }
  return form_of(part) == given_up ? std::nullopt : std::optional(form_of(part));
}

}  // namespace nimlab::misere
