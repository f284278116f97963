#include "study/graph_source.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/graph6.hpp"
#include "graph/random_graphs.hpp"
#include "study/language/evaluator.hpp"
#include "study/text_error.hpp"
#include "syntax/parser.hpp"
#include "syntax/values.hpp"

namespace nimlab::study {
namespace {

constexpr std::int64_t million = 1'000'000;

class Fractions final : public Host {
 public:
  explicit Fractions(std::string_view text) : text_(text) {}
  [[nodiscard]] bool is_alone() const override { return true; }
  std::optional<Node> read(const Site& site) override { return fraction_at(text_, site.token.span.begin); }
  std::vector<Node> read_code(Span /*span*/) override { return {}; }

 private:
  std::string_view text_;
};

std::vector<Node> chances_in(std::string_view text) {
  Fractions fractions(text);
  return parse_values(text, &fractions);
}

std::vector<std::int64_t> read_densities(const Request& request) {
  std::vector<std::int64_t> densities;
  if (request.model == "tree") return {-1};
  if (request.model == "regular") {
    for (const Datum& degree :
         read_items(request.densities.empty() ? "3" : request.densities, Datum::Kind::number)) {
      densities.push_back(std::clamp<std::int64_t>(degree.number, -1, million) * million);
    }
    return densities;
  }
  reading(request.densities, [&] {
    for (const Node& node : chances_in(request.densities)) {
      densities.push_back(read_millionths(node, "a density"));
      if (densities.back() < 0 || densities.back() > million)
        throw InputError("a density is from 0 to 1", node.span);
    }
  });
  if (densities.empty()) densities.push_back(million / 2);
  return densities;
}

}  // namespace

GraphSource::GraphSource(const Request& request)
    : model_(request.model), count_(request.count), seed_(request.seed) {
  if (!model_.empty()) {
    add_points(request);
  } else if (!request.text.empty()) {
    for (const Datum& graph : read_items(request.text, Datum::Kind::graph)) {
      codes_.push_back(graph.graph6());
    }
  }
}

void GraphSource::add_points(const Request& request) {
  if (model_ != "gnp" && model_ != "tree" && model_ != "regular" && model_ != "bipartite") {
    throw InputError("no model " + in_quotes(model_) + ". The models are gnp, tree, regular and bipartite");
  }
  if (count_ < 1 || count_ > 1'000'000'000)
    throw InputError("the number of graphs must be from 1 to 1,000,000,000");
  const std::vector<std::int64_t> densities = read_densities(request);
  const std::vector<Datum> sizes = read_items(request.sizes, Datum::Kind::number);
  if (sizes.size() > 2000 / densities.size())
    throw InputError("there may be at most 2000 pairs of a size and a density");
  for (const Datum& size : sizes) {
    if (size.number < 1 || size.number > 500) {
      throw TextError(InputError("a size is from 1 to 500 vertices", {0, request.sizes.size()}),
                      request.sizes);
    }
    for (const std::int64_t density : densities) {
      const std::int64_t degree = density / million;
      if (model_ == "regular" && (degree < 0 || degree >= size.number || degree * size.number % 2 != 0))
        continue;
      const Point point{static_cast<std::uint64_t>(size.number), density};
      // A point given twice would draw the same graphs twice, and its interval would be too narrow.
      const auto is_same = [&](Point other) {
        return other.vertices == point.vertices && other.density == density;
      };
      if (std::ranges::none_of(points_, is_same)) points_.push_back(point);
    }
  }
  if (points_.empty())
    throw InputError("a regular graph's degree is below its size, and they are not both odd");
}

std::optional<std::uint64_t> GraphSource::size() const {
  if (is_random()) return count_ * points_.size();
  return codes_.empty() ? std::nullopt : std::optional<std::uint64_t>(codes_.size());
}

// The points take turns, so that a study stopped early has a little of each.
std::int64_t GraphSource::density(std::uint64_t index) const {
  return is_random() ? points_[static_cast<std::size_t>(index % points_.size())].density : -1;
}

std::string GraphSource::code(std::uint64_t index) const {
  if (!is_random()) return codes_[static_cast<std::size_t>(index)];
  const auto [vertices, density] = points_[static_cast<std::size_t>(index % points_.size())];
  // Each graph has a generator of its own, so it depends neither on the other points nor on the chunks.
  Random random(seed_);
  for (const std::uint64_t part : {vertices, static_cast<std::uint64_t>(density), index / points_.size()}) {
    random = Random(random.next() ^ part);
  }
  const double chance = static_cast<double>(density) / million;
  const NamedGraph graph =
      model_ == "gnp"         ? random_graph(vertices, chance, random)
      : model_ == "bipartite" ? random_bipartite_graph(vertices, chance, random)
      : model_ == "tree"
          ? random_tree(vertices, random)
          : random_regular_graph(vertices, static_cast<std::uint64_t>(density / million), random);
  return write_graph6(Graph(graph.size, graph.edges));
}

}  // namespace nimlab::study
