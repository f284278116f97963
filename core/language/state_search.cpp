#include "language/state_search.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <deque>
#include <utility>

#include "base/limits.hpp"
#include "language/state_code.hpp"

namespace nimlab::language {

class StateSearch::Graph {
 public:
  explicit Graph(Memory& memory) : lease_(memory), path_lease_(memory) {}

  [[nodiscard]] bool is_paused() const { return !path_.empty(); }

  [[nodiscard]] Reached known(const Datum& state) const {
    const auto found = numbers_.find(state_key(state));
    if (found == numbers_.end() || nodes_[found->second].stage != Stage::done) return {};
    return {Reached::Kind::nimber, nodes_[found->second].nimber};
  }

  Reached search(const Rule& rule, const Datum& root, Budget& budget, std::uint64_t steps_left) {
    const std::uint32_t start = number_of(root);
    if (is_paused() && path_.front().node != start) abandon();
    for (std::uint32_t next = start; nodes_[start].stage != Stage::done;) {
      budget.tick();
      if (is_paused()) {
        Step& step = path_.back();
        while (step.next < step.parts.size() && nodes_[step.parts[step.next].node].stage == Stage::done)
          ++step.next;
        if (step.next == step.parts.size()) {
          finish();
          continue;
        }
        next = step.parts[step.next].node;
      }
      if (nodes_[next].stage == Stage::on_path) return cycle_to(next);
      if (path_.size() == limits::longest_play) {
        throw OutOfBudget("play can last over 500,000 moves, so it may never end. It reaches the state " +
                          state_words(nodes_[next].state));
      }
      Budget steps = Budget::of_work(std::min(steps_left, most_listing_steps));
      enter(rule, next, steps);
      budget.charge(steps.work());
      if (steps.work() >= steps_left) return {};
      steps_left -= steps.work();
    }
    return {Reached::Kind::nimber, nodes_[start].nimber};
  }

  void abandon() {
    for (const Step& step : path_) nodes_[step.node].stage = Stage::met;
    path_.clear();
    path_lease_.shrink(path_lease_.bytes());
  }

 private:
  enum class Stage : std::uint8_t { met, on_path, done };

  struct Node {
    /// Until it is done.
    Datum state;
    std::uint32_t nimber = 0;
    Stage stage = Stage::met;
  };

  struct Part {
    std::uint32_t node;
    bool ends_option;
  };

  struct Step {
    std::uint32_t node;
    /// Those of all options, one after another.
    std::vector<Part> parts;
    bool can_leave_nothing = false;
    std::size_t next = 0;

    [[nodiscard]] std::uint64_t bytes() const { return sizeof(Step) + (2 * sizeof(Part) * parts.size()); }
    [[nodiscard]] bool is_splitting() const {
      return !parts[next].ends_option || (next > 0 && !parts[next - 1].ends_option);
    }
  };

  static std::uint64_t bytes_of(const Datum& state) {
    return sizeof(Datum) * (state.shape ? 2 + (state.bulk() / 8) : state.bulk());
  }

  std::uint32_t number_of(const Datum& state) {
    key_.clear();
    append_state_key(key_, state);
    if (const auto found = numbers_.find(key_); found != numbers_.end()) return found->second;
    constexpr std::uint64_t entry_bytes = 112;
    lease_.grow(entry_bytes + sizeof(Node) + key_.size() + bytes_of(state));
    nodes_.push_back({state});
    return numbers_[key_] = static_cast<std::uint32_t>(nodes_.size() - 1);
  }

  void enter(const Rule& rule, std::uint32_t node, Budget& steps) {
    Step step{node};
    rule.for_each_option(nodes_[node].state, steps, [&](const Option& option) {
      step.can_leave_nothing = step.can_leave_nothing || option.parts.empty();
      for (const Datum& part : option.parts)
        step.parts.push_back({number_of(part), &part == &option.parts.back()});
      return true;
    });
    steps.charge(1);
    path_lease_.grow(step.bytes());
    nodes_[node].stage = Stage::on_path;
    path_.push_back(std::move(step));
  }

  void finish() {
    const Step& step = path_.back();
    std::vector<bool> seen(step.parts.size() + 2);
    seen[0] = step.can_leave_nothing;
    std::uint32_t sum = 0;
    for (const auto [node, ends_option] : step.parts) {
      sum ^= nodes_[node].nimber;
      if (ends_option && sum < seen.size()) seen[sum] = true;
      if (ends_option) sum = 0;
    }
    lease_.shrink(bytes_of(nodes_[step.node].state));
    nodes_[step.node] = {
        {},
        static_cast<std::uint32_t>(std::find(seen.begin(), seen.end(), false) - seen.begin()),
        Stage::done};
    path_lease_.shrink(step.bytes());
    path_.pop_back();
  }

  Reached cycle_to(std::uint32_t node) {
    const bool grows = std::any_of(std::ranges::find(path_, node, &Step::node), path_.end(),
                                   [](const Step& step) { return step.is_splitting(); });
    abandon();
    return {grows ? Reached::Kind::growing_cycle : Reached::Kind::cycle};
  }

  Lease lease_;
  Lease path_lease_;
  ankerl::unordered_dense::map<std::string, std::uint32_t> numbers_;
  std::deque<Node> nodes_;
  std::deque<Step> path_;
  std::string key_;
};

StateSearch::StateSearch(Memory& memory) : graph_(std::make_unique<Graph>(memory)) {}

StateSearch::~StateSearch() = default;

Reached StateSearch::search(const Rule& rule, const Datum& root, Budget& budget) {
  if (const Reached known = graph_->known(root); known.kind == Reached::Kind::nimber) return known;
  try {
    return graph_->search(rule, root, budget, UINT64_MAX);
  } catch (const OutOfTime&) {
    throw;
  } catch (...) {
    graph_->abandon();
    throw;
  }
}

Reached StateSearch::glance(const Rule& rule, const Datum& root, Budget& budget, std::uint64_t most_steps) {
  if (graph_->is_paused() || most_steps == 0) return graph_->known(root);
  Budget unhurried = Budget::of_work(UINT64_MAX);
  Reached reached;
  try {
    reached = graph_->search(rule, root, unhurried, most_steps);
  } catch (const std::runtime_error&) {
    // A full search meets the same fault or limit, and reports it.
    reached = {};
  }
  graph_->abandon();
  budget.spend(unhurried.work());
  return reached;
}

}  // namespace nimlab::language
