// Games on rows, where only the lengths matter, so that a position is a bag of numbers: heaps that are taken
// from and broken, and graph games on paths or a cycle. In Grim those may lie round a hub that is joined to
// them all, as in a wheel or a fan.
//
// In a word, each row is as many ones as it is long and then a zero, from the shortest up. The top bit is the
// hub. An even number stands for a cycle of half as many vertices.
#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "graph/components.hpp"
#include "solve/graphs/graph_method.hpp"
#include "solve/graphs/methods.hpp"
#include "solve/packed/packed_method.hpp"
#include "solve/search/likely_size.hpp"

namespace nimlab {
namespace {

constexpr unsigned most_bits = 63;
constexpr Word hub_bit = Word{1} << most_bits;

Word ones(unsigned count) { return (Word{1} << count) - 1; }

/// Shifts by 64 or more, which C++ leaves undefined, give 0.
Word above(Word word, unsigned bits) { return bits > most_bits ? 0 : word >> bits; }

Word with_row(Word rows, unsigned length, unsigned at) {
  const Word higher = rows >> at;
  return (rows & ones(at)) | (ones(length) << at) | (higher == 0 ? 0 : higher << (at + length + 1));
}

struct RowRule : TakeAndBreak {
  explicit RowRule(TakeAndBreak form) : TakeAndBreak(std::move(form)) {
    for (unsigned take = 0; take < std::min<std::size_t>(digits.size(), most_bits + 1); ++take) {
      if (digits[take] == 0) continue;
      takes.push_back(take);
      // It leaves no row, one, or two.
      shortest = std::min(shortest, take + static_cast<unsigned>(std::countr_zero(digits[take])));
    }
  }

  void add_options(Word rows, Word hub, std::vector<Word>& options) const {
    const auto add = [&](Word left) { options.push_back(left == 0 ? 0 : left | hub); };
    if (rows == 0) return;
    // Every move on a cycle leaves the same path.
    if (rows % 2 == 0)
      return add(ones(static_cast<unsigned>(rows / 2 - std::min<Word>(rows / 2, takes.back()))));
    // Where a row of each length would go.
    std::array<std::uint8_t, most_bits + 1> places{};
    const auto with = [&](Word rest, unsigned length) {
      return length < shortest ? rest : with_row(rest, length, places[length]);
    };
    for (unsigned at = 0, previous = 0; above(rows, at) != 0; at += previous + 1) {
      const auto length = static_cast<unsigned>(std::countr_one(rows >> at));
      if (length == previous) continue;
      std::fill(places.begin() + std::exchange(previous, length) + 1, places.begin() + length + 1, at);
      const Word rest = (rows & ones(at)) | (above(rows, at + length + 1) << at);
      for (const unsigned take : takes) {
        if (take > length) break;
        const unsigned left = length - take;
        if ((digits[take] & (left == 0 ? 1U : 2U)) != 0) add(with(rest, left));
        for (unsigned less = 1; (digits[take] & 4U) != 0 && 2 * less + (unequal_splits ? 1 : 0) <= left;
             ++less)
          add(with(with(rest, left - less), less));
      }
    }
  }

  std::vector<unsigned> takes;
  /// A shorter row has no move.
  unsigned shortest = most_bits + 1;
};

struct Rows {
  TakeAndBreak rule;
  std::vector<Count> lengths;
  bool is_cycle = false;
  bool has_hub = false;

  [[nodiscard]] double total() const {
    return std::accumulate(lengths.begin(), lengths.end(), 0.0, std::plus<double>());
  }

  /// Whether a word holds every follower. A break that takes nothing needs one bit more.
  [[nodiscard]] bool fit() const {
    const double rows =
        rule.digits.at(0) == 0 ? static_cast<double>(lengths.size()) : total() / RowRule(rule).shortest + 1;
    return total() + rows - 1 <= most_bits;
  }

  [[nodiscard]] Word word() const {
    const unsigned shortest = has_hub ? 1 : RowRule(rule).shortest;
    std::vector<Count> sorted = lengths;
    std::ranges::sort(sorted, std::greater<>());
    Word rows = 0;
    for (const Count length : sorted)
      rows = length < shortest ? rows : with_row(rows, static_cast<unsigned>(length), 0);
    return (is_cycle ? 2 * lengths[0] : rows) | (has_hub ? hub_bit : 0);
  }
};

std::optional<Rows> rows_of_graph(const GraphSum& sum) {
  const Graph& graph = sum.graph;
  std::vector<Vertex> kept(graph.size());
  std::iota(kept.begin(), kept.end(), 0);
  const auto hub = std::ranges::find_if(kept, [&](Vertex v) { return graph.degree(v) + 1 == graph.size(); });
  Rows rows{sum.rule.on_paths()};
  rows.has_hub = hub != kept.end() && graph.size() > 3 && sum.rule.takes_one_joined_vertex();
  if (rows.has_hub) kept.erase(hub);
  if (std::ranges::any_of(kept, [&](Vertex v) { return graph.degree(v) > (rows.has_hub ? 3U : 2U); }))
    return std::nullopt;
  const Graph rim = graph.induced(kept);
  for (const std::vector<Vertex>& piece : components(rim)) rows.lengths.push_back(piece.size());
  rows.is_cycle = rows.lengths.size() == 1 && rim.edge_count() == rim.size();
  return rows.is_cycle || rim.edge_count() + rows.lengths.size() == rim.size() ? std::optional(rows)
                                                                               : std::nullopt;
}

std::optional<Rows> rows_of_heaps(const Position& position) {
  std::optional<Rows> rows;
  for (const GamePtr& term : position.terms()) {
    const std::optional<Heaps> heaps = term->heaps();
    const auto rule = heaps && heaps->rule->may_split() ? heaps->rule->take_and_break() : std::nullopt;
    if (!rule || rule->digits.empty() || (rows && rows->rule != *rule)) return std::nullopt;
    if (!rows) rows = Rows{*rule};
    std::ranges::remove_copy(heaps->sizes, std::back_inserter(rows->lengths), Count{0});
  }
  return rows;
}

class PathBags final : public PackedMethod {
 public:
  [[nodiscard]] std::string_view name() const override { return "path-bags"; }

  Cost cost(const Position& position, Search& search) override {
    constexpr double nanoseconds_for_a_bag = 18;
    const std::optional<Rows> rows = rows_of(position, search);
    return rows ? Cost(nanoseconds_for_a_bag * bags_of(rows->total()) * (rows->has_hub ? 3 : 1))
                : std::nullopt;
  }

 private:
  std::optional<Packed> pack(const Position& position, Effort /*effort*/, Search& search) override {
    const std::optional<Rows> rows = rows_of(position, search);
    if (!rows) return std::nullopt;
    // Beside the hub a lone vertex is still in play.
    const auto add_options = [rule = RowRule(rows->rule), round_hub = RowRule({{0, 7}})](
                                 Word state, std::vector<Word>& options) {
      if (state < hub_bit) return rule.add_options(state, 0, options);
      Word rim = state - hub_bit;
      round_hub.add_options(rim, hub_bit, options);
      while (rim % 4 == 1) rim /= 4;
      options.push_back(rim);
    };
    std::string rule(rows->rule.digits.begin(), rows->rule.digits.end());
    rule += rows->rule.unequal_splits ? 'u' : 'e';
    return Packed{Box::of_word(rows->word(), rows->word(), add_options),
                  std::make_shared<const std::string>(std::move(rule))};
  }

  static std::optional<Rows> rows_of(const Position& position, Search& search) {
    // Moves that lead to one bag are listed once, and a random player would need their number.
    if (!position.rules().has_plain_values() || position.bulk() > 2 * std::size_t{most_bits})
      return std::nullopt;
    const std::optional<GraphSum> sum = as_one_graph(position.terms(), search.budget());
    // Where two sides alternate, the theory of heaps knows more.
    if (!sum && position.alternates()) return std::nullopt;
    const std::optional<Rows> rows = sum ? rows_of_graph(*sum) : rows_of_heaps(position);
    return rows && rows->fit() ? rows : std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Method> make_path_bag_method() { return std::make_unique<PathBags>(); }

}  // namespace nimlab
