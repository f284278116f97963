#include "study/pattern/formula.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <utility>

#include "base/text.hpp"

namespace nimlab::study {
namespace {

/// Places among the conditions, which all hold.
using Term = std::vector<std::size_t>;
using Blocks = std::vector<std::uint64_t>;

Blocks blocks_of(const PointSet& points) {
  Blocks blocks;
  boost::to_block_range(points, std::back_inserter(blocks));
  return blocks;
}

/// The words of a set of points that are not 0, which are few once a term has a condition or two.
class Sparse {
 public:
  explicit Sparse(const PointSet& points) {
    const Blocks blocks = blocks_of(points);
    for (std::size_t i = 0; i < blocks.size(); ++i) {
      if (blocks[i] != 0) words_.emplace_back(i, blocks[i]);
    }
  }

  [[nodiscard]] double count_in(const Blocks& other) const {
    int count = 0;
    for (const auto& [place, word] : words_) count += std::popcount(word & other[place]);
    return count;
  }
  [[nodiscard]] std::size_t size() const { return words_.size(); }

 private:
  std::vector<std::pair<std::size_t, std::uint64_t>> words_;
};

class Search {
 public:
  Search(const std::vector<Condition>& conditions, const PointSet& wanted, Budget& budget)
      : conditions_(conditions), wanted_(wanted), budget_(budget) {
    for (const Condition& condition : conditions) blocks_.push_back(blocks_of(condition.points));
  }

  std::optional<std::vector<Term>> terms() {
    constexpr std::size_t most_terms = 90;
    std::vector<Term> found;
    for (PointSet left = wanted_; left.any(); left -= points_of(found.back())) {
      std::optional<Term> next = found.size() < most_terms ? best_term(left) : std::nullopt;
      if (!next) return std::nullopt;
      found.push_back(std::move(*next));
    }
    for (std::size_t spare = found.size(); spare-- > 0;) {
      PointSet others(wanted_.size());
      for (const Term& term : found) {
        if (&term != &found[spare]) others |= points_of(term);
      }
      if (others == wanted_) found.erase(found.begin() + static_cast<std::ptrdiff_t>(spare));
    }
    return found;
  }

 private:
  struct Growing {
    Term term;
    double worth = 0;
  };

  [[nodiscard]] PointSet points_of(const Term& term) const {
    PointSet points = ~PointSet(wanted_.size());
    for (const std::size_t condition : term) points &= conditions_[condition].points;
    return points;
  }

  [[nodiscard]] int cost_of(const Term& term) const {
    int cost = 2;
    for (const std::size_t condition : term) cost += conditions_[condition].cost + 1;
    return cost;
  }

  [[nodiscard]] Term without_needless(Term term) const {
    for (std::size_t spare = term.size(); spare-- > 0;) {
      Term fewer = term;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(spare));
      if (points_of(fewer).is_subset_of(wanted_)) term = std::move(fewer);
    }
    std::ranges::sort(term);
    return term;
  }

  /// Beside `a = 1`, a condition such as `c = 3*a - 2` only says that `c = 1`. Plainer ones come earlier.
  [[nodiscard]] Term plainest(Term term) const {
    for (std::size_t place = term.size(); place-- > 0;) {
      Term others = term;
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(place));
      const PointSet own = points_of(term);
      const PointSet unwanted = points_of(others) - wanted_;
      std::size_t plainer = 0;
      while (!own.is_subset_of(conditions_[plainer].points) ||
             unwanted.intersects(conditions_[plainer].points))
        ++plainer;
      term[place] = plainer;
    }
    return without_needless(term);
  }

  /// Grows a few terms side by side, each by the conditions that rule out the most unwanted points and the
  /// fewest others.
  std::optional<Term> best_term(const PointSet& left) {
    constexpr std::size_t breadth = 5;
    constexpr std::size_t longest = 6;
    Growing best;
    std::vector<Growing> open(1);
    while (!open.empty() && open[0].term.size() < longest) {
      std::vector<Growing> next;
      for (const Growing& growing : open) {
        const PointSet points = points_of(growing.term);
        const Sparse good(points & left);
        const Sparse bad(points - wanted_);
        const auto all_bad = static_cast<double>((points - wanted_).count());
        const double cost = cost_of(growing.term) + 1;
        budget_.spend(conditions_.size() * (good.size() + bad.size()) / 16);
        for (std::size_t i = 0; i < conditions_.size(); ++i) {
          const double kept = good.count_in(blocks_[i]);
          if (kept / (cost + conditions_[i].cost) <= best.worth) continue;
          const double wrong = bad.count_in(blocks_[i]);
          const double worth = kept / (cost + conditions_[i].cost) * std::pow(kept / (kept + wrong), 2) *
                               std::sqrt(1 - (wrong / all_bad));
          if (wrong == all_bad || (wrong > 0 && next.size() == breadth && worth <= next.back().worth))
            continue;
          Growing grown{growing.term, worth};
          grown.term.insert(std::ranges::upper_bound(grown.term, i), i);
          if (wrong == 0) best = grown;
          if (wrong == 0 || std::ranges::count(next, grown.term, &Growing::term) > 0) continue;
          next.insert(std::ranges::upper_bound(next, worth, std::greater(), &Growing::worth),
                      std::move(grown));
          next.resize(std::min(next.size(), breadth));
        }
      }
      open = std::move(next);
    }
    return best.term.empty() ? std::nullopt : std::optional(plainest(without_needless(best.term)));
  }

  const std::vector<Condition>& conditions_;
  const PointSet& wanted_;
  Budget& budget_;
  std::vector<Blocks> blocks_;
};

/// A condition, or several values of one quantity.
struct Choice {
  const Condition* first;
  std::vector<std::int64_t> values;
};

/// Joins two terms if they differ in just the values of one quantity.
bool join(std::vector<Choice>& term, const std::vector<Choice>& other) {
  const auto is_in = [](const Choice& own, const std::vector<Choice>& all) {
    return std::ranges::any_of(all, [&](const Choice& each) {
      return own.first->quantity.empty()
                 ? each.first == own.first
                 : each.first->quantity == own.first->quantity && each.values == own.values;
    });
  };
  const auto is_apart = [&](const Choice& own) { return !is_in(own, other); };
  if (term.size() != other.size() || std::ranges::count_if(term, is_apart) != 1) return false;
  Choice& mine = *std::ranges::find_if(term, is_apart);
  const auto theirs = std::ranges::find_if(other, [&](const Choice& own) { return !is_in(own, term); });
  if (theirs == other.end() || mine.first->quantity.empty() ||
      mine.first->quantity != theirs->first->quantity)
    return false;
  std::ranges::copy(theirs->values, std::back_inserter(mine.values));
  std::ranges::sort(mine.values);
  mine.values.erase(std::ranges::unique(mine.values).begin(), mine.values.end());
  return true;
}

Formula formula_of(const Choice& choice) {
  if (choice.values.size() == 1) return {choice.first->text, choice.first->words};
  std::vector<std::string> values;
  for (const std::int64_t value : choice.values) values.push_back(std::to_string(value));
  return {choice.first->quantity + " in {" + joined(values, ", ") + "}",
          choice.first->quantity_words + " is " + listed(values, "or")};
}

}  // namespace

std::optional<Formula> formula_for(const std::vector<Condition>& conditions, const PointSet& wanted,
                                   Budget& budget) {
  constexpr std::size_t longest_text = 700;
  if (wanted.all() || wanted.none())
    return wanted.all() ? Formula{"true", "always"} : Formula{"false", "never"};
  const std::optional<std::vector<Term>> found = Search(conditions, wanted, budget).terms();
  if (!found) return std::nullopt;
  std::vector<std::vector<Choice>> terms;
  for (const Term& term : *found) {
    terms.emplace_back();
    for (const std::size_t condition : term)
      terms.back().push_back({&conditions[condition], {conditions[condition].value}});
  }
  for (std::size_t known = 0; std::exchange(known, terms.size()) != terms.size();) {
    for (std::size_t i = terms.size(); i-- > 1;) {
      if (std::ranges::any_of(std::span(terms).first(i),
                              [&](std::vector<Choice>& earlier) { return join(earlier, terms[i]); }))
        terms.erase(terms.begin() + static_cast<std::ptrdiff_t>(i));
    }
  }
  std::vector<std::string> texts;
  std::vector<std::string> words;
  bool are_short = true;
  for (const std::vector<Choice>& term : terms) {
    Formula all;
    for (const Choice& choice : term) {
      const Formula own = formula_of(choice);
      all = all.text.empty() ? own : Formula{all.text + " and " + own.text, all.words + " and " + own.words};
      are_short = are_short && term.size() == 1 && choice.values.size() == 1;
    }
    texts.push_back(terms.size() > 1 && term.size() > 1 ? "(" + all.text + ")" : all.text);
    words.push_back(std::move(all.words));
  }
  const Formula whole{joined(texts, " or "), joined(words, are_short ? " or " : "; or ")};
  return whole.text.size() <= longest_text ? std::optional(whole) : std::nullopt;
}

}  // namespace nimlab::study
