#include "solve/generalised_nimbers.hpp"

#include <algorithm>
#include <numeric>

namespace nimlab {
namespace {

/// Finds the vertices of value 0, then of value 1, and so on. The candidates for m have options of every
/// value below m. One takes m if none of its options has m, and each that is still unlabelled has an option
/// of value m.
class Labeller {
 public:
  explicit Labeller(const Digraph& digraph)
      : digraph_(digraph), backwards_(digraph.reversed()), values_(digraph.size()), notes_(digraph.size()) {}

  std::vector<GeneralisedNimber> run() {
    std::vector<Vertex> candidates(digraph_.size());
    std::iota(candidates.begin(), candidates.end(), 0);
    for (; !candidates.empty(); ++level_) {
      label_level(candidates);
      // A candidate that neither took this value nor reaches it is infinite.
      std::erase_if(candidates, [&](Vertex v) { return values_[v].finite || !reaches_level(v); });
    }
    return std::move(values_);
  }

 private:
  /// Levels are kept one up, so that 0 means never.
  struct Note {
    std::uint32_t candidate_at = 0;
    std::uint32_t reaches = 0;
    std::uint32_t open_options = 0;
  };

  [[nodiscard]] bool reaches_level(Vertex v) const { return notes_[v].reaches == level_ + 1; }

  void label_level(const std::vector<Vertex>& candidates) {
    std::vector<Vertex> ready;
    for (const Vertex v : candidates) {
      const auto unlabelled =
          std::ranges::count_if(digraph_.successors(v), [&](Vertex w) { return !values_[w].finite; });
      notes_[v].candidate_at = level_ + 1;
      notes_[v].open_options = static_cast<std::uint32_t>(unlabelled);
      if (unlabelled == 0) ready.push_back(v);
    }
    for (std::size_t next = 0; next < ready.size(); ++next) {
      values_[ready[next]] = {level_, counter_++};
      for (const Vertex above : backwards_.successors(ready[next])) {
        if (values_[above].finite || reaches_level(above)) continue;
        notes_[above].reaches = level_ + 1;
        for (const Vertex v : backwards_.successors(above)) {
          if (notes_[v].candidate_at == level_ + 1 && --notes_[v].open_options == 0) ready.push_back(v);
        }
      }
    }
  }

  const Digraph& digraph_;
  Digraph backwards_;
  std::vector<GeneralisedNimber> values_;
  std::vector<Note> notes_;
  std::uint32_t level_ = 0;
  std::uint32_t counter_ = 0;
};

}  // namespace

std::vector<GeneralisedNimber> generalised_nimbers(const Digraph& digraph) { return Labeller(digraph).run(); }

}  // namespace nimlab
