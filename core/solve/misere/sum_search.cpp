// Misère play of any sum. Values do not add there, so the search is over whole positions; but each is a bag
// of parts, with the small ones in canonical form, so that many positions are one.
#include <algorithm>
#include <deque>
#include <utility>

#include "solve/graphs/graph_method.hpp"
#include "solve/misere/game_forms.hpp"
#include "solve/misere/methods.hpp"
#include "solve/parts/bag_space.hpp"
#include "solve/search/likely_size.hpp"
#include "solve/search/space_search.hpp"

namespace nimlab::misere {
namespace {

constexpr std::string_view method_name = "misere-sums";

/// A summand's number. The lowest bit tells a canonical form (0) from a part that is too large for one (1).
using Atom = std::uint32_t;

/// What is in the bags. None holds a game that is over, or more than one single counter.
class Atoms {
 public:
  Atoms(Memory& memory, const Thresholds& thresholds)
      : thresholds_(thresholds), tables_(memory), lease_(memory) {}

  Bag bag_of(const std::vector<GamePtr>& terms, Budget& budget) {
    counter_ = 2 * tables_.forms.nim_heap(1, budget);
    PartSum sum;
    for (const GamePtr& term : terms) tables_.parts.split(*term, sum, budget);
    Bag bag;
    for (const Part part : sum) add_part(bag, part, budget);
    return bag;
  }

  const std::vector<Atom>& options(Atom atom, Budget& budget) {
    if (atom >= options_.size()) {
      lease_.grow((atom + 1 - options_.size()) * sizeof(Bag));
      options_.resize(atom + 1);
    }
    if (!options_[atom].empty()) return options_[atom];
    std::vector<Atom> listed;
    Bag left;
    const auto list_it = [&] {
      listed.push_back(static_cast<Atom>(left.size()));
      listed.insert(listed.end(), left.begin(), left.end());
      left.clear();
      return true;
    };
    const std::uint32_t item = atom / 2;
    for (std::size_t i = 0; atom % 2 == 0 && i < tables_.forms.options(item).size(); ++i) {
      add_form(left, tables_.forms.options(item)[i], budget);
      list_it();
    }
    if (atom % 2 == 1) {
      for_each_sum(tables_.parts.options(item, budget), [&](std::span<const Part> sum) {
        for (const Part part : sum) add_part(left, part, budget);
        return list_it();
      });
    }
    lease_.grow(16 + (sizeof(Atom) * listed.size()));
    options_[atom].assign(listed.begin(), listed.end());
    return options_[atom];
  }

  /// Tame games add like the piles of Nim: as in normal play, unless all are like 0 or 1. So a tame bag is as
  /// good as the empty one, which is won, or as one counter, which is lost.
  void simplify(Bag& bag) const {
    if (const auto first = std::ranges::find(bag, counter_); bag.end() - first >= 2 && first[1] == counter_)
      bag.erase(first, first + 2);
    Nimber sum = 0;
    bool are_fickle = true;
    for (const Atom atom : bag) {
      if (atom % 2 == 1 || !tables_.forms.is_tame(atom / 2)) return;
      sum ^= tables_.forms.nimber(atom / 2);
      are_fickle = are_fickle && tables_.forms.nimber(atom / 2) != tables_.forms.misere_nimber(atom / 2);
    }
    bag.assign(sum == (are_fickle ? 1 : 0) ? 1 : 0, counter_);
  }

  [[nodiscard]] std::uint64_t size(Atom atom) const {
    return atom % 2 == 1 ? tables_.parts.size(atom / 2) : tables_.forms.birthday(atom / 2);
  }

 private:
  void add_form(Bag& bag, Form form, Budget& budget) {
    if (form == 0) return;
    // An odd pile is the even one below it and a single counter, and two single counters are nothing.
    if (const Nimber size = tables_.forms.pile_size(form).value_or(0); size % 2 == 1) {
      if (std::erase(bag, counter_) == 0) add_atom(bag, counter_);
      if (size > 1) add_atom(bag, 2 * tables_.forms.nim_heap(size - 1, budget));
    } else {
      add_atom(bag, 2 * form);
    }
  }

  void add_part(Bag& bag, Part part, Budget& budget) {
    constexpr std::uint64_t most_work = 1'000'000;
    const bool is_small = tables_.parts.size(part) <= thresholds_.formed_part_size;
    const std::optional<Form> form = is_small ? tables_.within(part, most_work, budget) : std::nullopt;
    form ? add_form(bag, *form, budget) : add_atom(bag, (2 * part) + 1);
  }

  static void add_atom(Bag& bag, Atom atom) { bag.insert(std::ranges::upper_bound(bag, atom), atom); }

  Thresholds thresholds_;
  GameForms tables_;
  Lease lease_;
  /// By atom; empty until they are asked for.
  std::deque<std::vector<Atom>> options_;
  Atom counter_ = 0;
};

/// The tables of the two methods below.
class SharedSearch {
 public:
  std::optional<Verdict> verdict(const Position& position, std::uint64_t most_work, Search& search) {
    // Whichever sides they are, they play as two players do. Player 1 moves at turn 3, where a game may be
    // over.
    static const auto misere_play = std::make_shared<const Rules>(Rules{.misere = true});
    if (!tables_) tables_.emplace(search.memory(), search.thresholds());
    Budget& budget = search.budget();
    const std::uint64_t last_work = budget.work() + most_work;
    const std::optional<Value> winner = dropping_on_failure(tables_, [&] {
      const WideKey start = tables_->space.start_of(position.terms(), budget);
      return tables_->under(misere_play, search).value(start, 3, budget, last_work);
    });
    if (winner) return alternating_verdict(position, *winner == 1);
    tables_.reset();
    return std::nullopt;
  }

 private:
  std::optional<SearchedSpace<BagSpace<Atoms>, WideKey>> tables_;
};

bool is_served(const Position& position, Effort effort) {
  return effort == Effort::full && position.rules().misere && position.alternates();
}

/// A sparse graph falls apart so soon that this search may beat the sweep by far, and nothing tells
/// beforehand. So it goes first, for nearly as long as the sweep would take. Whichever is better, at most
/// about half the time is lost.
class Trial final : public Method {
 public:
  explicit Trial(std::shared_ptr<SharedSearch> shared) : shared_(std::move(shared)) {}

  [[nodiscard]] std::string_view name() const override { return method_name; }

  Cost cost(const Position& position, Search& search) override {
    constexpr double nanoseconds_for_work = 40;
    const std::uint64_t work = work_for(position, search);
    return work == 0 ? std::nullopt : Cost(nanoseconds_for_work * static_cast<double>(work));
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap) return std::nullopt;
    if (!tried_ || !is_same_position(*tried_, position)) {
      tried_ = position;
      work_left_ = work_for(position, search);
    }
    const std::uint64_t before = search.budget().work();
    const std::uint64_t allowed = std::exchange(work_left_, 0);
    try {
      const auto found = allowed == 0 ? std::nullopt : shared_->verdict(position, allowed, search);
      if (found) tried_.reset();
      return found;
    } catch (const OutOfTime&) {
      work_left_ = allowed - std::min(allowed, search.budget().work() - before);
      throw;
    }
  }

 private:
  /// 0 for a position that gets no trial.
  static std::uint64_t work_for(const Position& position, Search& search) {
    constexpr Vertex most_swept = 40;
    const auto sum =
        is_served(position, Effort::full) ? as_one_graph(position.terms(), search.budget()) : std::nullopt;
    if (!sum || !sum->rule.takes_one_joined_vertex()) return 0;
    const Vertex vertices = sum->graph.size();
    const bool is_worth_it = vertices >= search.thresholds().least_vertices_for_trial &&
                             vertices <= most_swept && sum->graph.edge_count() <= std::size_t{2} * vertices;
    return is_worth_it ? 1000 + ((std::uint64_t{1} << vertices) / 5000) : 0;
  }

  std::shared_ptr<SharedSearch> shared_;
  std::optional<Position> tried_;
  std::uint64_t work_left_ = 0;
};

class SumSearch final : public Method {
 public:
  explicit SumSearch(std::shared_ptr<SharedSearch> shared) : shared_(std::move(shared)) {}

  [[nodiscard]] std::string_view name() const override { return method_name; }

  /// Canonical forms leave a small share of the bags, but each is dearer than a word.
  Cost cost(const Position& position, Search& /*search*/) override {
    constexpr double nanoseconds_for_a_move = 5;
    return is_served(position, Effort::full) ? Cost(nanoseconds_for_a_move * likely_moves(position))
                                             : std::nullopt;
  }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (!is_served(position, effort) || !is_worth_splitting(position, search)) return std::nullopt;
    return shared_->verdict(position, UINT64_MAX / 2, search);
  }

 private:
  std::shared_ptr<SharedSearch> shared_;
};

}  // namespace

SumSearches make_sum_searches() {
  const auto shared = std::make_shared<SharedSearch>();
  return {std::make_unique<Trial>(shared), std::make_unique<SumSearch>(shared)};
}

}  // namespace nimlab::misere
