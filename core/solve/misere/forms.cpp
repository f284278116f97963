#include "solve/misere/forms.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/least_missing.hpp"

namespace nimlab::misere {
namespace {

constexpr std::uint64_t not_made = UINT64_MAX;

}  // namespace

std::string Genus::text() const {
  std::string text = std::to_string(nimber) + "^";
  for (const Nimber term : misere)
    text += term < 10 ? std::to_string(term) : "(" + std::to_string(term) + ")";
  return text;
}

Forms::Forms(Memory& memory) : lease_(memory), by_options_(memory), sums_(memory) {
  piles_.push_back(add({}));
}

Form Forms::with_options(std::vector<Form> options, Budget& budget) {
  if (options.empty()) return 0;
  budget.charge(4 + options.size());
  std::ranges::sort(options);
  options.erase(std::unique(options.begin(), options.end()), options.end());
  std::vector<std::uint64_t> key;
  pack(options, key);
  std::uint64_t& form = by_options_.value(by_options_.find_or_add(key, not_made));
  if (form == not_made) {
    const std::optional<Form> found = simpler(options);
    form = found ? *found : add(options);
  }
  return static_cast<Form>(form);
}

/// G simplifies to H if it has all of H's options, and each of its others has a move to H. If H has no move,
/// G must also be won by its mover, as H is. The newest option cannot be one of H's, so H is among its own.
std::optional<Form> Forms::simpler(std::span<const Form> options) const {
  for (const Form candidate : this->options(options.back())) {
    const std::span<const Form> kept = this->options(candidate);
    if (!std::ranges::includes(options, kept)) continue;
    const auto is_answered = [&](Form option) {
      return std::ranges::binary_search(kept, option) ||
             std::ranges::binary_search(this->options(option), candidate);
    };
    const auto wins = [&](Form option) { return !mover_wins(option); };
    if (std::ranges::all_of(options, is_answered) && (candidate != 0 || std::ranges::any_of(options, wins)))
      return candidate;
  }
  return std::nullopt;
}

Form Forms::add(std::span<const Form> options) {
  std::size_t birthday = 0;
  std::size_t longest_genus = 3;
  bool are_tame = true;
  bool are_piles = true;
  std::vector<Nimber> values;
  for (const Form option : options) {
    birthday = std::max(birthday, this->birthday(option) + 1);
    longest_genus = std::max<std::size_t>(longest_genus, nodes_[option].term_count);
    are_tame = are_tame && is_tame(option);
    are_piles = are_piles && pile_size(option).has_value();
    values.push_back(nimber(option));
  }
  if (birthday > most_birthday) throw OutOfBudget("play is too long for a canonical form");
  const Nimber normal = least_missing(values);

  // A pile of 2 can go to 0 or to 1, and a single counter flips the last bit of a misère nimber.
  std::vector<Nimber> terms;
  for (std::size_t twos = 0; twos < longest_genus || terms[twos - 1] != terms[twos - 3]; ++twos) {
    values.clear();
    for (const Form option : options) values.push_back(misere_nimber(option, twos));
    if (twos > 0) values.insert(values.end(), {terms.back(), terms.back() ^ 1U});
    terms.push_back(values.empty() ? 1 : least_missing(values));
  }
  while (terms.size() > 2 && terms.back() == terms[terms.size() - 3]) terms.pop_back();

  // A vector may hold twice what it needs.
  lease_.grow(2 * (sizeof(Node) + options.size_bytes() + (2 * terms.size())));
  nodes_.push_back({.first_option = static_cast<std::uint32_t>(options_.size()),
                    .option_count = static_cast<std::uint32_t>(options.size()),
                    .first_term = static_cast<std::uint32_t>(terms_.size()),
                    .term_count = static_cast<std::uint16_t>(terms.size()),
                    .birthday = static_cast<std::uint16_t>(birthday),
                    .nimber = static_cast<std::uint16_t>(normal),
                    .is_pile = are_piles && normal == options.size(),
                    .is_tame = are_tame && (terms[0] == normal || terms[0] + normal == 1)});
  options_.insert(options_.end(), options.begin(), options.end());
  for (const Nimber value : terms) terms_.push_back(static_cast<std::uint16_t>(value));
  return static_cast<Form>(nodes_.size() - 1);
}

Nimber Forms::misere_nimber(Form form, std::size_t twos) const {
  const Node& node = nodes_[form];
  if (twos >= node.term_count) twos = node.term_count - 2U + ((twos - node.term_count) % 2);
  return terms_[node.first_term + twos];
}

Genus Forms::genus(Form form) const {
  const auto terms = std::span(terms_).subspan(nodes_[form].first_term, nodes_[form].term_count);
  return {nimber(form), {terms.begin(), terms.end()}};
}

Form Forms::nim_heap(Nimber size, Budget& budget) {
  if (size > most_birthday) throw OutOfBudget("play is too long for a canonical form");
  while (piles_.size() <= size) piles_.push_back(with_options(piles_, budget));
  return piles_[static_cast<std::size_t>(size)];
}

Form Forms::sum(Form a, Form b, Budget& budget) {
  if (a == 0 || b == 0) return a + b;
  budget.charge(1);
  const std::array key{(std::uint64_t{std::min(a, b)} << 32U) | std::max(a, b)};
  const KeyTable::Entry entry = sums_.find_or_add(key, not_made);
  if (sums_.value(entry) != not_made) return static_cast<Form>(sums_.value(entry));
  std::vector<Form> sums;
  for (const auto& [moved, still] : {std::pair(a, b), std::pair(b, a)}) {
    for (std::size_t i = 0; i < options(moved).size(); ++i)
      sums.push_back(sum(options(moved)[i], still, budget));
  }
  const Form form = with_options(std::move(sums), budget);
  sums_.value(entry) = form;
  budget.tick();
  return form;
}

std::optional<std::vector<Form>> Forms::followers(Form form, std::size_t most, bool within_piles) const {
  std::set<Form> found{form};
  // Options come earlier, so going down from the top meets each of them later.
  for (auto next = found.end(); next != found.begin();) {
    --next;
    if (within_piles || !pile_size(*next)) found.insert(options(*next).begin(), options(*next).end());
    if (found.size() > most) return std::nullopt;
  }
  return std::vector(found.begin(), found.end());
}

}  // namespace nimlab::misere
