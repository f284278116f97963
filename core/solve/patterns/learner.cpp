#include "solve/patterns/learner.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <deque>
#include <utility>

#include "base/random.hpp"

namespace nimlab::patterns {
namespace {

using automata::Digit;
using automata::State;

constexpr std::size_t most_numbers = 6;

/// The first digits of one number.
struct Lead {
  std::uint64_t value = 0;
  /// With those digits moved up one place.
  std::uint64_t raised = 0;
  bool ends_in_top = false;
};

struct Beginning {
  std::array<Lead, most_numbers> leads{};
  /// The number whose digit comes next.
  std::size_t layer = 0;
  /// How many more digits that number may have.
  std::size_t room = 0;
  /// Its digits are not greedy.
  bool is_spoilt = false;
};

class Learner {
 public:
  Learner(const LabelBox& box, automata::Numeration numeration, Budget& budget)
      : box_(box),
        numeration_(numeration),
        places_(numeration.places()),
        budget_(budget),
        width_(box.sides.size()),
        by_print_(width_),
        weights_(width_),
        strides_(width_, 1) {
    Random random(1);
    for (std::size_t i = width_; i-- > 0;) {
      while (weights_[i].size() < box.sides[i]) weights_[i].push_back(random.next() | 1U);
      if (i > 0) strides_[i - 1] = strides_[i] * box.sides[i];
    }
  }

  std::optional<automata::Automaton> machine(std::size_t digits) {
    constexpr std::size_t most_states = 6000;
    automata::Automaton made{{}, std::vector<std::vector<State>>(width_), {}};
    counts_.resize(width_);
    state_of({.room = digits});
    for (std::size_t states = 0; !waiting_.empty(); waiting_.pop_front()) {
      const Beginning from = waiting_.front();
      if (from.room == 0 || ++states > most_states) return std::nullopt;
      if (from.layer == 0) made.labels.push_back(label_of(from));
      for (Digit digit = 0; digit < numeration_.radix(); ++digit)
        made.layers[from.layer].push_back(state_of(after(from, digit)));
    }
    return made;
  }

 private:
  [[nodiscard]] Beginning after(Beginning next, Digit digit) const {
    Lead& lead = next.leads.at(next.layer);
    next.is_spoilt = next.is_spoilt || (lead.ends_in_top && digit >= numeration_.b);
    lead = {lead.raised + digit,
            (numeration_.a * lead.raised) + (numeration_.b * lead.value) +
                (std::uint64_t{digit} * numeration_.radix()),
            digit == numeration_.a};
    next.layer = (next.layer + 1) % width_;
    next.room -= next.layer == 0 ? 1 : 0;
    return next;
  }

  [[nodiscard]] automata::Label label_of(const Beginning& state) const {
    std::size_t cell = 0;
    for (std::size_t i = 0; i < width_; ++i) {
      if (state.is_spoilt || state.leads.at(i).value >= box_.sides[i]) return 0;
      cell += static_cast<std::size_t>(state.leads.at(i).value) * strides_[i];
    }
    return box_.labels[cell];
  }

  /// The endings of one length make a smaller box. This is a hash of its labels, to which 0 adds nothing.
  std::uint64_t print_of(const Beginning& state, std::size_t length) {
    std::size_t corner = 0;
    std::size_t cells = 1;
    for (std::size_t i = 0; i < width_; ++i) {
      const std::size_t more = length - (i < state.layer ? 1 : 0);
      Lead lead = state.leads.at(i);
      for (std::size_t place = 0; place < more; ++place)
        lead.value = std::exchange(lead.raised, (numeration_.a * lead.raised) + (numeration_.b * lead.value));
      if (state.is_spoilt || lead.value >= box_.sides[i]) return 0;
      const std::uint64_t endings =
          lead.ends_in_top && more > 0 ? numeration_.b * places_[more - 1] : places_[more];
      extents_.at(i) = static_cast<std::size_t>(std::min<std::uint64_t>(endings, box_.sides[i] - lead.value));
      corner += static_cast<std::size_t>(lead.value) * strides_[i];
      cells *= extents_.at(i);
    }
    budget_.spend(1 + (cells / 16));
    return print_from(corner, 0);
  }

  [[nodiscard]] std::uint64_t print_from(std::size_t corner, std::size_t number) const {
    const std::uint64_t* weights = weights_[number].data();
    std::uint64_t print = 0;
    if (number + 1 == width_) {
      for (std::size_t i = 0; i < extents_[number]; ++i) print += weights[i] * box_.labels[corner + i];
    } else {
      for (std::size_t i = 0; i < extents_[number]; ++i)
        print += weights[i] * print_from(corner + (i * strides_[number]), number + 1);
    }
    return print;
  }

  State state_of(const Beginning& state) {
    // For each length: of all the endings up to it.
    std::vector<std::uint64_t> prints;
    for (std::size_t length = state.layer == 0 ? 0 : 1; length <= state.room; ++length)
      prints.push_back(Random((prints.empty() ? 0 : prints.back()) + print_of(state, length)).next());
    auto& known = by_print_[state.layer];
    if (const auto found = known.find(prints.back()); found != known.end()) return found->second;
    for (const std::uint64_t print : prints) known.try_emplace(print, counts_[state.layer]);
    waiting_.push_back(state);
    return counts_[state.layer]++;
  }

  const LabelBox& box_;
  automata::Numeration numeration_;
  std::vector<std::uint64_t> places_;
  Budget& budget_;
  std::size_t width_;
  std::vector<ankerl::unordered_dense::map<std::uint64_t, State>> by_print_;
  std::vector<std::vector<std::uint64_t>> weights_;
  std::vector<std::size_t> strides_;
  std::array<std::size_t, most_numbers> extents_{};
  std::vector<State> counts_;
  std::deque<Beginning> waiting_;
};

}  // namespace

std::optional<automata::Automaton> learnt(const LabelBox& box, automata::Numeration numeration,
                                          std::size_t digits, Budget& budget) {
  return Learner(box, numeration, budget).machine(digits);
}

}  // namespace nimlab::patterns
