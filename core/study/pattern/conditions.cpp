#include "study/pattern/conditions.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "language/evaluator.hpp"
#include "study/pattern/typesetting.hpp"

namespace nimlab::study {
namespace {

using Values = std::vector<std::int64_t>;

struct Quantity {
  std::string text;
  Values values;
  /// Empty if it is said by its text.
  std::string words;

  [[nodiscard]] std::string said() const { return words.empty() ? maths(text) : words; }
};

std::string plus(const std::string& text, std::int64_t number) {
  return number == 0 ? text : text + (number > 0 ? " + " : " - ") + std::to_string(std::abs(number));
}

template <class Operation>
Values each_of(const Values& a, const Values& b, const Operation& operation) {
  Values values(a.size());
  std::ranges::transform(a, b, values.begin(), operation);
  return values;
}

class Maker {
 public:
  Maker(const std::vector<std::string>& names, const std::vector<Point>& sample, const PointSet& wanted,
        automata::Numeration numeration)
      : sample_(sample), wanted_(wanted), numeration_(numeration) {
    for (const std::string& name : names) {
      Values values;
      for (const Point& point : sample) values.push_back(point[variables_.size()]);
      variables_.push_back({name, std::move(values)});
    }
  }

  std::vector<Condition> all() {
    std::set<std::int64_t> moduli{2, 3, 4};
    for (std::size_t i = 0; i < variables_.size(); ++i) add_periods(i, moduli);
    for (const Quantity& own : variables_) {
      add_values(own, 0, 60, 1);
      add_residues(own, moduli, 1);
    }
    for (std::size_t i = 0; i < variables_.size(); ++i) {
      for (std::size_t j = i + 1; j < variables_.size(); ++j) add_pair(variables_[i], variables_[j], moduli);
    }
    for (unsigned chosen = 1; chosen < 1U << variables_.size(); ++chosen) add_group(chosen, moduli);
    for (const Quantity& own : variables_) add_digits(own);
    // Of those that hold on the same points, the first of the cheapest stays.
    std::set<std::pair<int, std::size_t>> order;
    for (std::size_t i = 0; i < made_.size(); ++i) order.emplace(made_[i].cost, i);
    std::set<PointSet> seen;
    std::vector<Condition> kept;
    for (const auto& [cost, place] : order) {
      if (seen.insert(made_[place].points).second) kept.push_back(std::move(made_[place]));
    }
    return kept;
  }

 private:
  /// With its opposite.
  template <class Holds>
  void add(Condition condition, std::string opposite, std::string opposite_words, const Holds& holds) {
    std::vector<std::uint64_t> blocks((sample_.size() + 63) / 64);
    for (std::size_t i = 0; i < sample_.size(); ++i)
      blocks[i / 64] |= static_cast<std::uint64_t>(holds(i)) << (i % 64);
    condition.points.append(blocks.begin(), blocks.end());
    condition.points.resize(sample_.size());
    if (condition.points.none() || condition.points.all()) return;
    Condition negation{std::move(opposite), std::move(opposite_words), ~condition.points, condition.cost};
    made_.push_back(std::move(condition));
    made_.push_back(std::move(negation));
  }

  void add_value(const Quantity& own, std::int64_t value, int cost) {
    const std::string number = std::to_string(value);
    const bool is_said = own.said()[0] != '$';
    add({own.text + " = " + number,
         own.said() + (is_said ? " is " + number : maths(" = " + number)),
         {},
         cost,
         own.text,
         own.said(),
         value},
        own.text + " != " + number, own.said() + (is_said ? " is not " + number : maths(" ≠ " + number)),
        [&](std::size_t i) { return own.values[i] == value; });
  }

  void add_values(const Quantity& own, std::int64_t least, std::int64_t most, int cost) {
    for (std::int64_t value = least; value <= std::min(most, std::ranges::max(own.values)); ++value) {
      add_value(own, value, cost);
      const std::string number = std::to_string(value);
      add({own.text + " <= " + number, own.said() + maths(" ≤ " + number), {}, cost},
          own.text + " > " + number, own.said() + maths(" > " + number),
          [&](std::size_t i) { return own.values[i] <= value; });
    }
  }

  void add_residues(const Quantity& own, const std::set<std::int64_t>& moduli, int cost) {
    const std::string whole = own.text.find(' ') == std::string::npos ? own.text : "(" + own.text + ")";
    add({"even(" + own.text + ")", own.said() + " is even", {}, cost}, "odd(" + own.text + ")",
        own.said() + " is odd", [&](std::size_t i) { return own.values[i] % 2 == 0; });
    for (const std::int64_t modulus : moduli) {
      const Quantity rest{
          whole + " mod " + std::to_string(modulus),
          each_of(own.values, own.values, [&](auto a, auto) { return ((a % modulus) + modulus) % modulus; })};
      for (std::int64_t value = 0; value < modulus && modulus > 2; ++value) add_value(rest, value, cost + 1);
    }
  }

  /// The least period along the far half of each line of the sample in this variable's direction.
  void add_periods(std::size_t variable, std::set<std::int64_t>& moduli) const {
    constexpr std::size_t most_moduli = 12;
    std::map<Point, std::vector<std::int8_t>> lines;
    for (std::size_t i = 0; i < sample_.size(); ++i) {
      Point others = sample_[i];
      const auto place = static_cast<std::size_t>(std::exchange(others[variable], 0));
      if (place > sample_.size() || std::ranges::max(others) > 8) continue;
      std::vector<std::int8_t>& line = lines[others];
      line.resize(std::max(line.size(), place + 1), -1);
      line[place] = wanted_[i] ? 1 : 0;
    }
    for (const auto& [others, line] : lines) {
      const auto repeats = [&](std::size_t period) {
        for (std::size_t at = line.size() / 3; at + period < line.size(); ++at) {
          if (line[at] >= 0 && line[at + period] >= 0 && line[at] != line[at + period]) return false;
        }
        return true;
      };
      std::size_t period = 1;
      while (3 * period < line.size() && !repeats(period)) ++period;
      if (period > 1 && 3 * period < line.size() && moduli.size() < most_moduli)
        moduli.insert(static_cast<std::int64_t>(period));
    }
  }

  void add_comparison(const Quantity& a, const Quantity& b, std::int64_t shift, int cost) {
    const std::string other = plus(b.text, shift);
    const auto said = [&](const std::string& sign) {
      return a.said() + maths(sign) + b.said() + maths(plus("", shift));
    };
    add({a.text + " = " + other, said(" = "), {}, cost}, a.text + " != " + other, said(" ≠ "),
        [&](std::size_t i) { return a.values[i] == b.values[i] + shift; });
    add({a.text + " < " + other, said(" < "), {}, cost}, a.text + " >= " + other, said(" ≥ "),
        [&](std::size_t i) { return a.values[i] < b.values[i] + shift; });
  }

  /// A function of the language, on each value.
  static Quantity applied(std::string_view function, const Quantity& own, std::string words,
                          std::optional<std::int64_t> setting = {}) {
    Budget budget(default_time);
    language::Evaluator evaluator(budget, {});
    language::Expression call{.kind = language::Expression::Kind::call,
                              .function = language::built_in_function(function),
                              .parts = {{}}};
    if (setting) call.parts.push_back({.value = language::Datum::whole(*setting)});
    std::map<std::int64_t, std::int64_t> known;
    const auto value_at = [&](std::int64_t number, std::int64_t /*same*/) {
      call.parts[0].value.number = number;
      return known.contains(number) ? known[number] : known[number] = evaluator.value(call).number;
    };
    return {std::string(function) + "(" + own.text + (setting ? ", " + std::to_string(*setting) : "") + ")",
            each_of(own.values, own.values, value_at), std::move(words)};
  }

  void add_pair(const Quantity& a, const Quantity& b, const std::set<std::int64_t>& moduli) {
    for (std::int64_t shift = -8; shift <= 8; ++shift) add_comparison(a, b, shift, shift == 0 ? 2 : 3);
    add_residues({a.text + " - " + b.text, each_of(a.values, b.values, std::minus())}, moduli, 2);
    const Quantity gap{"abs(" + a.text + " - " + b.text + ")",
                       each_of(a.values, b.values, [](auto x, auto y) { return std::abs(x - y); }),
                       maths("|" + a.text + " - " + b.text + "|")};
    const Quantity least{"min(" + a.text + ", " + b.text + ")",
                         each_of(a.values, b.values, std::ranges::min)};
    add_values(gap, 1, 6, 4);
    add_residues(least, moduli, variables_.size() > 2 ? 8 : 3);
    for (const auto& [own, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
      for (const std::int64_t factor : {2, 3}) {
        const Quantity multiple{
            std::to_string(factor) + "*" + other->text,
            each_of(other->values, other->values, [&](auto x, auto) { return factor * x; }),
            maths(std::to_string(factor) + other->text)};
        for (std::int64_t shift = -2; shift <= 2; ++shift)
          add_comparison(*own, multiple, shift, shift == 0 ? 4 : 6);
      }
      if (numeration_ == automata::fibonacci)
        add_comparison(
            *own, applied("least_fibonacci", *other, "the least Zeckendorf term of " + other->said()), 0, 3);
    }
    if (numeration_.b == 1) add_beatty(least, gap);
  }

  /// In Wythoff's games, the gap between the piles of a P position gives the smaller pile.
  void add_beatty(const Quantity& least, const Quantity& gap) {
    const auto step = static_cast<std::int64_t>(numeration_.a);
    const std::string by = std::to_string(step);
    const auto shifts = [&](const Quantity& value) {
      for (std::int64_t shift = -3; shift <= 3; ++shift)
        add_comparison(least, value, shift, shift == 0 ? 3 : 4);
    };
    if (step == 1) return shifts(applied("golden", gap, maths("⌊φ") + gap.words + maths("⌋")));
    const std::string root = "√" + std::to_string(step % 2 == 0 ? (step * step / 4) + 1 : (step * step) + 4);
    const std::string slope = step == 2       ? root
                              : step % 2 == 0 ? "(" + plus(root, 1 - (step / 2)) + ")"
                                              : "(" + plus(root, 2 - step) + ")/2";
    const Quantity steps{"floor(" + gap.text + "/" + by + ")",
                         each_of(gap.values, gap.values, [&](auto own, auto) { return own / step; })};
    shifts(applied("beatty", steps, maths("⌊" + slope + " · ⌊") + gap.words + maths("/" + by + "⌋⌋"), step));
    const Quantity rest{gap.text + " mod " + by,
                        each_of(gap.values, gap.values, [&](auto own, auto) { return own % step; }),
                        gap.words + maths(" mod " + by)};
    for (std::int64_t value = 0; value < step; ++value) add_value(rest, value, 2);
  }

  /// The total and the XOR of some of the variables.
  void add_group(unsigned chosen, const std::set<std::int64_t>& moduli) {
    const bool is_all = chosen + 1 == 1U << variables_.size();
    if (std::popcount(chosen) < 2 || (!is_all && variables_.size() > 4)) return;
    const auto folded = [&](const auto& operation, const auto& text_of, const auto& value_of) {
      std::pair<std::vector<std::string>, Values> all{{}, Values(sample_.size())};
      for (std::size_t i = 0; i < variables_.size(); ++i) {
        if (((chosen >> i) & 1U) == 0) continue;
        all.first.push_back(text_of(variables_[i].text));
        all.second = each_of(all.second, variables_[i].values,
                             [&](auto total, auto own) { return operation(total, value_of(own)); });
      }
      return all;
    };
    const auto [names, totals] = folded(std::plus(), std::identity(), std::identity());
    add_values({joined(names, " + "), totals}, 0, 8, 3 * std::popcount(chosen));
    add_residues({joined(names, " + "), totals}, moduli, 1 + std::popcount(chosen));
    const auto add_xor = [&](const auto& text_of, const auto& value_of, int cost) {
      const auto [texts, values] = folded(std::bit_xor(), text_of, value_of);
      std::vector<std::string> said;
      std::ranges::transform(texts, std::back_inserter(said), maths);
      const Quantity own{"xor(" + joined(texts, ", ") + ")", values, "the XOR of " + listed(said)};
      for (std::int64_t value = 0; value <= 5; ++value) add_value(own, value, cost + (value == 0 ? 0 : 1));
    };
    if (is_all) {
      for (const std::string extreme : {"min", "max"}) {
        Values values;
        for (const Point& point : sample_)
          values.push_back(extreme == "min" ? std::ranges::min(point) : std::ranges::max(point));
        add_values({extreme + "(" + joined(names, ", ") + ")", values}, 0, 4, 4);
      }
    }
    if (numeration_ != automata::Numeration{}) return;
    add_xor(std::identity(), std::identity(), 2);
    add_xor([](const std::string& name) { return name + " + 1"; }, [](std::int64_t own) { return own + 1; },
            3);
    for (const std::int64_t modulus : moduli)
      add_xor([&](const std::string& name) { return name + " mod " + std::to_string(modulus); },
              [&](std::int64_t own) { return own % modulus; }, 4);
  }

  void add_digits(const Quantity& own) {
    for (std::int64_t shift = 0; shift <= 3; ++shift) {
      const Quantity moved{plus(own.text, shift),
                           each_of(own.values, own.values, [&](auto a, auto) { return a + shift; })};
      const int cost = shift == 0 ? 3 : 4;
      if (numeration_ == automata::fibonacci) {
        const Quantity least = applied("least_fibonacci", moved, "");
        add({moved.text + " = " + least.text,
             moved.said() + (shift == 0 ? " is 0 or a" : " is a") + " Fibonacci number",
             {},
             cost},
            moved.text + " != " + least.text,
            moved.said() + (shift == 0 ? " is neither 0 nor a" : " is no") + " Fibonacci number",
            [&](std::size_t i) { return moved.values[i] == least.values[i]; });
      }
      if (numeration_.b != 0) continue;
      const std::string base = std::to_string(numeration_.a);
      const std::string zeros = "last_zeros(" + moved.text + (numeration_.a == 2 ? ")" : ", " + base + ")");
      const auto ends_in = [&](const char* parity) {
        return moved.said() + " ends in an " + parity + " number of zeros in base " + base;
      };
      add({"odd(" + zeros + ")", ends_in("odd"), {}, cost}, "even(" + zeros + ")", ends_in("even"),
          [&](std::size_t i) {
            bool is_odd = false;
            for (std::int64_t rest = moved.values[i]; rest > 0 && rest % numeration_.a == 0;
                 rest /= numeration_.a)
              is_odd = !is_odd;
            return is_odd;
          });
      if (numeration_.a != 2) continue;
      const Quantity ones = applied("ones", moved, "");
      const auto has = [&](const std::string& count) {
        return moved.said() + " has " + count + " ones in binary";
      };
      add({ones.text + " = 1", moved.said() + " is a power of 2", {}, cost}, ones.text + " != 1",
          moved.said() + " is no power of 2", [&](std::size_t i) { return ones.values[i] == 1; });
      add({ones.text + " = 2", has("two"), {}, cost}, ones.text + " != 2", has("other than two"),
          [&](std::size_t i) { return ones.values[i] == 2; });
      add({"odd(" + ones.text + ")", has("an odd number of"), {}, cost}, "even(" + ones.text + ")",
          has("an even number of"), [&](std::size_t i) { return ones.values[i] % 2 == 1; });
    }
    // A number such as 11 in binary, followed by any number of zeros.
    for (const std::int64_t lead : {3, 5, 7}) {
      for (std::int64_t shift = 0; shift <= 2 && numeration_ == automata::Numeration{}; ++shift) {
        const std::string moved = plus(own.text, shift);
        const std::string factor = std::to_string(lead);
        const std::string whole = shift == 0 ? moved : "(" + moved + ")";
        const std::string text =
            whole + " mod " + factor + " = 0 and ones(floor(" + whole + "/" + factor + ")) = 1";
        add({text, maths(moved) + " is " + factor + " times a power of 2", {}, 5}, "not (" + text + ")",
            maths(moved) + " is not " + factor + " times a power of 2", [&](std::size_t i) {
              const std::int64_t number = own.values[i] + shift;
              return number % lead == 0 && std::has_single_bit(static_cast<std::uint64_t>(number / lead));
            });
      }
    }
  }

  const std::vector<Point>& sample_;
  const PointSet& wanted_;
  automata::Numeration numeration_;
  std::vector<Quantity> variables_;
  std::vector<Condition> made_;
};

}  // namespace

std::vector<Condition> conditions_for(const std::vector<std::string>& names, const std::vector<Point>& sample,
                                      const PointSet& wanted, automata::Numeration numeration) {
  return Maker(names, sample, wanted, numeration).all();
}

}  // namespace nimlab::study
