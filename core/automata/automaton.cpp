#include "automata/automaton.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>

namespace nimlab::automata {
namespace {

using Key = Automata::Key;

/// Gives keys numbers, in the order in which they come.
class Numbering {
 public:
  State of(Key key) {
    const auto place = keys_.insert(key).first;
    return static_cast<State>(place - keys_.begin());
  }
  [[nodiscard]] Key key(std::size_t state) const { return keys_.values()[state]; }
  [[nodiscard]] std::size_t size() const { return keys_.size(); }
  void clear() { keys_.clear(); }

 private:
  ankerl::unordered_dense::set<Key> keys_;
};

Key pair_of(State a, State b) { return (Key{a} << 32U) | b; }

/// For each layer and state, whether a label other than 0 can still be reached.
std::vector<std::vector<std::uint8_t>> live_states(const Automaton& automaton, Digit radix) {
  const std::size_t depth = automaton.layers.size();
  std::vector<std::vector<std::uint8_t>> live;
  for (const std::vector<State>& layer : automaton.layers) live.emplace_back(layer.size() / radix);
  for (std::size_t state = 0; state < automaton.labels.size(); ++state)
    live[0][state] = automaton.labels[state] != 0 ? 1 : 0;
  for (bool has_grown = true; std::exchange(has_grown, false);) {
    for (std::size_t layer = depth; layer-- > 0;) {
      const std::vector<std::uint8_t>& next = live[(layer + 1) % depth];
      for (std::size_t state = live[layer].size(); state-- > 0;) {
        for (Digit digit = 0; digit < radix && live[layer][state] == 0; ++digit) {
          live[layer][state] = next[automaton.layers[layer][(state * radix) + digit]];
          has_grown = has_grown || live[layer][state] != 0;
        }
      }
    }
  }
  return live;
}

/// Sets of states in increasing order, each with a key.
class StateSets {
 public:
  Key key_of(const std::u32string& states) {
    const auto place = sets_.insert(states).first;
    return static_cast<Key>(place - sets_.begin());
  }
  [[nodiscard]] const std::u32string& at(Key key) const {
    return sets_.values()[static_cast<std::size_t>(key)];
  }

 private:
  ankerl::unordered_dense::set<std::u32string> sets_;
};

void put_in_order(std::u32string& states) {
  std::sort(states.begin(), states.end());
  states.erase(std::unique(states.begin(), states.end()), states.end());
}

}  // namespace

bool Automaton::is_never() const {
  return std::ranges::all_of(labels, [](Label label) { return label == 0; });
}

bool Automaton::is_well_formed(Digit radix) const {
  if (layers.empty() || layers.size() != variables.size() || labels.size() * radix != layers[0].size())
    return false;
  State after_zeros = 0;
  for (std::size_t layer = 0; layer < layers.size(); ++layer) {
    const std::size_t next_states = layers[(layer + 1) % layers.size()].size() / radix;
    if (layers[layer].empty() || layers[layer].size() % radix != 0 ||
        std::ranges::max(layers[layer]) >= next_states)
      return false;
    after_zeros = layers[layer][std::size_t{after_zeros} * radix];
  }
  return after_zeros == 0;
}

void Automata::pay(std::uint64_t work) {
  if (work > allowance) throw Overgrown();
  allowance -= work;
  budget_->spend(work);
}

Automaton Automata::explored(std::vector<Variable> variables, Key start, const Step& step,
                             const std::function<Label(Key)>& label) {
  constexpr std::size_t most_transitions = 3'000'000;
  const std::size_t depth = variables.size();
  const Digit radix = numeration.radix();
  if (depth == 0) return {.labels = {label(start)}};
  Automaton made{std::move(variables), std::vector<std::vector<State>>(depth), {}};
  std::vector<Numbering> states(depth);
  states[0].of(start);
  std::size_t transitions = 0;
  for (std::size_t layer = 0; made.layers[layer].size() < states[layer].size() * radix;
       layer = (layer + 1) % depth) {
    for (std::size_t state = made.layers[layer].size() / radix; state < states[layer].size(); ++state) {
      const Key key = states[layer].key(state);
      for (Digit digit = 0; digit < radix; ++digit)
        made.layers[layer].push_back(states[(layer + 1) % depth].of(step(layer, key, digit)));
      pay(radix);
      transitions += radix;
      if (transitions > most_transitions) throw Overgrown();
    }
  }
  for (std::size_t state = 0; state < states[0].size(); ++state)
    made.labels.push_back(label(states[0].key(state)));
  return minimal(made);
}

/// Moore's refinement, a whole column of digits in each round. States are numbered in the order in which they
/// come, so that equal results are the same.
Automaton Automata::minimal(const Automaton& automaton) {
  const std::size_t depth = automaton.layers.size();
  const Digit radix = numeration.radix();
  if (depth == 0) return automaton;
  std::vector<std::vector<State>> classes(depth);
  Numbering numbering;
  for (const Label label : automaton.labels) classes[0].push_back(numbering.of(label));
  std::vector<State> refined;
  for (std::size_t before = 0; std::exchange(before, numbering.size()) != numbering.size();) {
    for (std::size_t layer = depth; layer-- > 0;) {
      const std::vector<State>& targets = automaton.layers[layer];
      const std::vector<State>& next = classes[(layer + 1) % depth];
      refined = classes[0];
      if (layer > 0) {
        refined.resize(targets.size() / radix);
        for (std::size_t state = 0; state < refined.size(); ++state)
          refined[state] = next[targets[state * radix]];
      }
      for (Digit digit = layer > 0 ? 1 : 0; digit < radix; ++digit) {
        numbering.clear();
        for (std::size_t state = 0; state < refined.size(); ++state)
          refined[state] = numbering.of(pair_of(refined[state], next[targets[(state * radix) + digit]]));
      }
      classes[layer].swap(refined);
      pay(targets.size() / 4);
    }
  }
  Automaton made{automaton.variables, std::vector<std::vector<State>>(depth), {}};
  for (std::size_t layer = 0; layer < depth; ++layer) {
    for (std::size_t state = 0; state < classes[layer].size(); ++state) {
      if (std::size_t{classes[layer][state]} * radix < made.layers[layer].size()) continue;
      if (layer == 0) made.labels.push_back(automaton.labels[state]);
      for (Digit digit = 0; digit < radix; ++digit)
        made.layers[layer].push_back(
            classes[(layer + 1) % depth][automaton.layers[layer][(state * radix) + digit]]);
    }
  }
  return made;
}

Automaton Automata::combined(const Automaton& a, const Automaton& b,
                             const std::function<Label(Label, Label)>& label) {
  std::vector<Variable> variables;
  std::ranges::set_union(a.variables, b.variables, std::back_inserter(variables));
  const auto layers_of = [&](const Automaton& own) {
    std::vector<const State*> layers;
    for (const Variable variable : variables) {
      const auto place = std::ranges::find(own.variables, variable);
      layers.push_back(place == own.variables.end()
                           ? nullptr
                           : own.layers[static_cast<std::size_t>(place - own.variables.begin())].data());
    }
    return layers;
  };
  const std::vector<const State*> first = layers_of(a);
  const std::vector<const State*> second = layers_of(b);
  const auto step = [&, radix = numeration.radix()](std::size_t layer, Key key, Digit digit) {
    const auto moved = [&](const State* targets, State state) {
      return targets == nullptr ? state : targets[(state * radix) + digit];
    };
    return pair_of(moved(first[layer], static_cast<State>(key >> 32U)),
                   moved(second[layer], static_cast<State>(key)));
  };
  return explored(variables, 0, step, [&](Key key) {
    return label(a.labels[static_cast<State>(key >> 32U)], b.labels[static_cast<State>(key)]);
  });
}

Automaton Automata::relabelled(Automaton automaton, const std::function<Label(Label)>& label) {
  for (Label& each : automaton.labels) each = label(each);
  return minimal(automaton);
}

Automaton Automata::for_some(Variable variable, const Automaton& automaton) {
  std::vector<Variable> others = automaton.variables;
  const auto hidden = static_cast<std::size_t>(std::ranges::find(others, variable) - others.begin());
  if (std::erase(others, variable) == 0) return automaton;
  if (others.empty()) return {.labels = {automaton.is_never() ? 0U : 1U}};
  const std::size_t depth = automaton.layers.size();
  const Digit radix = numeration.radix();
  const auto live = live_states(automaton, radix);
  std::u32string states;
  std::u32string next;
  // The hidden variable may have any digit.
  const auto read = [&](std::size_t layer, Digit digit) {
    next.clear();
    for (const char32_t state : states) {
      for (Digit each = layer == hidden ? 0 : digit; each <= (layer == hidden ? radix - 1 : digit); ++each) {
        const State target = automaton.layers[layer][(std::size_t{state} * radix) + each];
        if (live[(layer + 1) % depth][target] != 0) next.push_back(static_cast<char32_t>(target));
      }
    }
    put_in_order(next);
    states.swap(next);
  };
  // It may also be longer than the others, which then have leading zeros.
  std::u32string starts(1, 0);
  for (std::size_t known = 0; std::exchange(known, starts.size()) < starts.size();) {
    states = starts;
    for (std::size_t layer = 0; layer < depth; ++layer) read(layer, 0);
    put_in_order(starts += states);
  }
  StateSets sets;
  const auto step = [&](std::size_t layer, Key key, Digit digit) {
    states = sets.at(key);
    if (layer == 0 && hidden == 0) read(0, 0);
    const std::size_t own = layer < hidden ? layer : layer + 1;
    read(own, digit);
    if (own + 1 == hidden) read(hidden, 0);
    pay(states.size() / 2);
    return sets.key_of(states);
  };
  return explored(others, sets.key_of(starts), step, [&](Key key) {
    return std::ranges::any_of(sets.at(key), [&](char32_t state) { return automaton.labels[state] != 0; })
               ? 1U
               : 0U;
  });
}

Automaton Automata::any_number(Variable variable) {
  enum Stage : std::uint8_t { free, after_top, spoilt };
  const auto step = [&](std::size_t /*layer*/, Key key, Digit digit) -> Key {
    if (key == spoilt || (key == after_top && digit >= numeration.b)) return spoilt;
    return digit == numeration.a ? after_top : free;
  };
  return explored({variable}, free, step, [](Key key) { return key == spoilt ? 0U : 1U; });
}

Automaton Automata::just(Variable variable, std::uint64_t number) {
  std::vector<Digit> digits;
  for (std::size_t place = places_.size(); place-- > 0; number %= places_[place]) {
    if (!digits.empty() || number >= places_[place])
      digits.push_back(static_cast<Digit>(number / places_[place]));
  }
  // A key is how many digits have matched.
  const auto step = [&](std::size_t /*layer*/, Key key, Digit digit) -> Key {
    if (key == 0 && digit == 0) return 0;
    return key < digits.size() && digits[static_cast<std::size_t>(key)] == digit ? key + 1
                                                                                 : digits.size() + 1;
  };
  return explored({variable}, 0, step, [&](Key key) { return key == digits.size() ? 1U : 0U; });
}

Label Automata::label_at(const Automaton& automaton, std::span<const std::uint64_t> numbers) const {
  std::vector<std::uint64_t> rests(numbers.begin(), numbers.end());
  const Digit radix = numeration.radix();
  const std::uint64_t largest = numbers.empty() ? 0 : std::ranges::max(numbers);
  State state = 0;
  for (auto place = std::ranges::upper_bound(places_, largest); place != places_.begin();) {
    --place;
    for (std::size_t layer = 0; layer < rests.size(); ++layer) {
      state =
          automaton
              .layers[layer][(std::size_t{state} * radix) + static_cast<std::size_t>(rests[layer] / *place)];
      rests[layer] %= *place;
    }
  }
  return automaton.labels[state];
}

std::optional<std::vector<std::uint64_t>> Automata::witness(const Automaton& automaton) const {
  struct Visit {
    State state;
    std::size_t read;
    std::size_t from;
    Digit digit;
  };
  const std::size_t depth = automaton.layers.size();
  const Digit radix = numeration.radix();
  if (automaton.is_never()) return std::nullopt;
  std::vector<std::uint64_t> numbers(depth);
  if (depth == 0) return numbers;
  std::vector<Visit> queue{{0, 0, 0, 0}};
  Numbering seen;
  seen.of(0);
  std::size_t at = 0;
  for (; queue.at(at).read % depth != 0 || automaton.labels[queue[at].state] == 0; ++at) {
    const Visit visit = queue[at];
    for (Digit digit = 0; digit < radix; ++digit) {
      const State next = automaton.layers[visit.read % depth][(std::size_t{visit.state} * radix) + digit];
      if (seen.of(pair_of(static_cast<State>((visit.read + 1) % depth), next)) == queue.size())
        queue.push_back({next, visit.read + 1, at, digit});
    }
  }
  for (std::size_t back = 0; at > 0; at = queue[at].from, ++back) {
    std::uint64_t& number = numbers[depth - 1 - (back % depth)];
    std::uint64_t worth = 0;
    if (queue[at].digit == 0) continue;
    if (back / depth >= places_.size() ||
        __builtin_mul_overflow(places_[back / depth], queue[at].digit, &worth) ||
        __builtin_add_overflow(number, worth, &number))
      number = UINT64_MAX;
  }
  return numbers;
}

std::uint64_t Automata::count(const Automaton& automaton) const {
  constexpr std::uint64_t most = std::uint64_t{1} << 63U;
  const Digit radix = numeration.radix();
  std::vector<std::uint64_t> ways;
  for (const Label label : automaton.labels) ways.push_back(label != 0 ? 1 : 0);
  for (std::size_t left = places_.size() * automaton.layers.size(); left-- > 0;) {
    const std::vector<State>& targets = automaton.layers[left % automaton.layers.size()];
    std::vector<std::uint64_t> before(targets.size() / radix);
    for (std::size_t at = 0; at < targets.size(); ++at)
      before[at / radix] += std::min(ways[targets[at]], most - before[at / radix]);
    ways = std::move(before);
  }
  return ways[0];
}

}  // namespace nimlab::automata
