#include "game/families/heap_family.hpp"

#include <algorithm>
#include <array>

#include "game/families/heap_game.hpp"
#include "game/rulebook/rulebook.hpp"
#include "graph/components.hpp"

namespace nimlab::misere {
namespace {

/// The octal digits, without zeros at the end, if there are such.
std::optional<std::vector<std::uint8_t>> octal_digits(const HeapRule& rule) {
  constexpr Count most_digits = 256;
  std::vector<std::uint8_t> digits;
  const std::span<const TakeRange> set = rule.subtraction_set();
  if (const auto form = rule.take_and_break(); form && !form->unequal_splits) {
    digits = form->digits;
  } else if (!set.empty() && set.back().high <= most_digits) {
    for (const TakeRange range : set) {
      digits.resize(static_cast<std::size_t>(range.low), 0);
      digits.resize(static_cast<std::size_t>(range.high) + 1, 3);
    }
  } else {
    return std::nullopt;
  }
  while (digits.size() > 1 && digits.back() == 0) digits.pop_back();
  return digits;
}

HeapFamily family_of(std::shared_ptr<const HeapRule> rule, const std::string& context) {
  HeapFamily family{.identity = "heaps " + context};
  if (const auto digits = octal_digits(*rule)) {
    family.identity = "octal " + std::string(digits->begin(), digits->end());
    family.most_taken = digits->size() - 1;
  }
  constexpr Count large_heap = 1000;
  family.splits =
      std::ranges::any_of(rule->options(large_heap), [](const Run& run) { return run.total > 0; });
  family.for_each_option = [rule = std::move(rule)](Count heap, Budget& /*budget*/, Visitor<Remains> visit) {
    for (const Run& run : rule->options(heap)) {
      for (Count left = run.low; left <= run.high; ++left) {
        const std::array both{left, run.total - left};
        visit(Remains(both).first(run.total == 0 ? 1 : 2));
      }
    }
  };
  return family;
}

HeapFamily family_of(std::shared_ptr<const Rulebook> book) {
  HeapFamily family{.identity = "rule " + *book->text(), .splits = book->rule().may_split()};
  family.for_each_option = [book = std::move(book)](Count heap, Budget& budget, Visitor<Remains> visit) {
    const auto size = static_cast<std::int64_t>(heap);
    std::vector<Count> remains;
    book->for_each_option(language::Datum::whole(size), &budget, [&](const language::Option& option) {
      remains.clear();
      for (const language::Datum& part : option.parts) {
        if (part.kind != language::Datum::Kind::number || part.number < 0 || part.number >= size) {
          throw InputError("a quotient needs heaps that only get smaller, and " + std::to_string(heap) +
                           " can become " + part.text());
        }
        remains.push_back(static_cast<Count>(part.number));
      }
      return visit(remains);
    });
  };
  return family;
}

std::optional<FamilyHeaps> paths_of(const Subgraph& game, Budget& budget) {
  const Graph graph = graph_of(game, budget);
  for (Vertex v = 0; v < graph.size(); ++v) {
    if (graph.degree(v) > 2) return std::nullopt;
  }
  std::vector<Count> sizes;
  for (const std::vector<Vertex>& piece : components(graph)) sizes.push_back(piece.size());
  if (graph.edge_count() + sizes.size() != graph.size()) return std::nullopt;
  return FamilyHeaps{family_of(octal_rule(game.rule().on_paths().digits), ""), std::move(sizes)};
}

}  // namespace

std::optional<FamilyHeaps> family_heaps(const Game& game, Budget& budget) {
  if (const std::optional<Heaps> heaps = game.heaps())
    return FamilyHeaps{family_of(heaps->rule, *game.context()), {heaps->sizes.begin(), heaps->sizes.end()}};
  if (const GamePtr like = game.plays_like()) return family_heaps(*like, budget);
  if (const Subgraph* graph = game.subgraph()) return paths_of(*graph, budget);
  const Written* written = game.written();
  if (written == nullptr || game.pile_sizes().size() != written->states.size()) return std::nullopt;
  return FamilyHeaps{family_of(written->book), {game.pile_sizes().begin(), game.pile_sizes().end()}};
}

std::optional<FamilyHeaps> family_heaps(const std::vector<GamePtr>& terms, Budget& budget) {
  std::optional<FamilyHeaps> all;
  for (const GamePtr& term : terms) {
    if (term->is_over()) continue;
    std::optional<FamilyHeaps> own = family_heaps(*term, budget);
    if (!own || (all && all->family.identity != own->family.identity)) return std::nullopt;
    if (all) {
      all->sizes.insert(all->sizes.end(), own->sizes.begin(), own->sizes.end());
    } else {
      all = std::move(own);
    }
  }
  return all;
}

}  // namespace nimlab::misere
