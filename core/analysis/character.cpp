#include "analysis/character.hpp"

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "game/families/nim_piles.hpp"
#include "game/rulebook/rulebook.hpp"
#include "solve/written/state_search.hpp"

namespace nimlab::misere {
namespace {

constexpr std::size_t longest_form = 200;

/// Nothing if it has more than `room` characters.
std::optional<std::string> form_text(const Forms& forms, Form form, std::size_t room) {
  if (const std::optional<Nimber> pile = forms.pile_size(form)) {
    std::string text = std::to_string(*pile);
    return text.size() <= room ? std::optional(std::move(text)) : std::nullopt;
  }
  // Piles first and by size, then the rest by age: an order that does not depend on which was met first.
  std::vector<std::tuple<bool, std::size_t, std::string>> options;
  std::size_t used = 1;
  for (const Form option : forms.options(form)) {
    const auto text = used + 1 < room ? form_text(forms, option, room - used - 1) : std::nullopt;
    if (!text) return std::nullopt;
    used += text->size() + 1;
    options.emplace_back(!forms.pile_size(option), forms.birthday(option), *text);
  }
  std::ranges::sort(options);
  std::string text;
  for (const auto& option : options) text += (text.empty() ? "{" : ",") + std::get<2>(option);
  return text + '}';
}

/// Single counters only flip the last bit of a pile, and two large piles never equal one.
Character character_of(const std::vector<Count>& piles) {
  const Nimber sum = std::reduce(piles.begin(), piles.end(), Nimber{0}, std::bit_xor<>());
  if (std::ranges::count_if(piles, [](Count pile) { return pile > 1; }) > 1)
    return {Genus::firm(sum).text(), true};
  return {std::to_string(sum), true, std::to_string(sum)};
}

bool ends_soon(const Game& game, Budget& budget) {
  const Written* written = game.written();
  if (game.course() != Course::open || written == nullptr) return game.course() == Course::ends;
  constexpr std::uint64_t most_steps = 100'000;
  Memory memory(std::uint64_t{16} << 20U);
  StateSearch states(memory);
  return std::ranges::all_of(written->states, [&](const language::Datum& state) {
    return states.glance(written->book->rule(), state, budget, most_steps).kind == Reached::Kind::nimber;
  });
}

}  // namespace

Character character_of(const Forms& forms, Form form) {
  const std::optional<Nimber> pile = forms.pile_size(form);
  return {pile ? std::to_string(*pile) : forms.genus(form).text(), forms.is_tame(form),
          form_text(forms, form, longest_form).value_or("")};
}

Glance::Glance(const Position& position) {
  constexpr std::uint64_t most_work = 1'500'000;
  constexpr std::size_t most_moves = 100;
  if (const auto piles = nim_piles(position)) of_nim_ = character_of(*piles);
  const auto is_long = [](const GamePtr& term) { return term->least_work() > most_work; };
  // Of Nim only the form is left to find, and that is of use only if it is small.
  const std::size_t cap = of_nim_ ? 10 : most_moves;
  Budget budget = Budget::of_work(most_work);
  try {
    if (position.count_moves(cap, &budget) < cap && std::ranges::none_of(position.terms(), is_long) &&
        std::ranges::all_of(position.terms(), [&](const GamePtr& term) { return ends_soon(*term, budget); }))
      form_ = tables_.of(position.terms(), budget);
  } catch (const OutOfBudget&) {
    form_.reset();
  }
}

}  // namespace nimlab::misere
