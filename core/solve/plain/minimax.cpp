// Plain minimax over any game that must end, under any rules: the definition of truth.
#include <deque>

#include "rules/scoring.hpp"
#include "solve/plain/methods.hpp"
#include "solve/plain/search_limits.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {
namespace {

class GameTree {
 public:
  GameTree(const Position& position, Memory& memory)
      : scoring_(make_scoring(position.shared_rules(), memory)), values_(memory) {}

  [[nodiscard]] std::optional<Value> known(const Position& position) const {
    const auto value = values_.find(key_of(position));
    return value ? std::optional(static_cast<Value>(*value)) : std::nullopt;
  }

  /// The stack is our own, so depth is no danger, and a search that ran out of time goes on where it stopped.
  Value solve(const Position& root, Search& search) {
    Budget& budget = search.budget();
    std::string key = key_of(root);
    if (!stack_.empty() && stack_.front().key != key) stack_.clear();
    if (stack_.empty()) push(root, key, search);
    for (;;) {
      Frame& frame = stack_.back();
      budget.tick(frame.work);
      if (needs_more_options(frame)) {
        Position option = frame.position.after(frame.moves[frame.options.size()]);
        key.clear();
        option.append_key(key);
        if (const auto value = values_.find(key)) {
          frame.options.push_back(static_cast<Value>(*value));
        } else {
          push(std::move(option), key, search);
        }
        continue;
      }
      const std::string place = frame.position.place();
      const Value value =
          frame.moves.empty()
              ? scoring_->at_end(frame.position.turn(), place)
              : scoring_->through(place, scoring_->combine(frame.mover, frame.options, budget));
      values_.insert(frame.key, value);
      stack_.pop_back();
      if (stack_.empty()) return value;
      stack_.back().options.push_back(value);
    }
  }

  [[nodiscard]] Verdict verdict(const Position& position, Value value) const {
    return scoring_->verdict(position.turn(), value);
  }

 private:
  struct Frame {
    Position position;
    std::string key;
    Player mover;
    /// Of making one move.
    std::size_t work;
    std::vector<TermMove> moves;
    /// The values of the moves so far.
    std::vector<Value> options;
    Lease lease;
  };

  void push(Position position, const std::string& key, Search& search) {
    const std::size_t bulk = position.bulk();
    Lease lease(search.memory());
    lease.grow(frame_bytes(key.size(), bulk));
    std::vector<TermMove> moves = moves_to_search(position, lease, search);
    const Player mover = position.mover();
    stack_.push_back(
        {std::move(position), key, mover, 1 + (bulk / 8), std::move(moves), {}, std::move(lease)});
  }

  [[nodiscard]] bool needs_more_options(const Frame& frame) const {
    if (frame.options.size() == frame.moves.size()) return false;
    return frame.options.empty() || scoring_->unbeatable(frame.mover) != frame.options.back();
  }

  std::unique_ptr<Scoring> scoring_;
  MemoTable values_;
  std::deque<Frame> stack_;
};

class Minimax final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "minimax"; }
  Cost cost(const Position& /*position*/, Search& /*search*/) override { return last_resort; }

  std::optional<Verdict> verdict(const Position& position, Effort effort, Search& search) override {
    if (effort == Effort::cheap) {
      const GameTree* tree = trees_.find(position);
      const auto value = tree == nullptr ? std::nullopt : tree->known(position);
      return value ? std::optional(tree->verdict(position, *value)) : std::nullopt;
    }
    if (search.can_loop(position)) {
      if (position.rules().has_winner()) return std::nullopt;
      throw OutOfBudget("the token can reach a cycle, and there backward induction leaves the game open",
                        Cause::loops);
    }
    for (const GamePtr& term : position.terms()) check_searchable(*term, search);
    GameTree& tree = trees_.find_or_add(position, position, search.memory());
    return tree.verdict(position, tree.solve(position, search));
  }

 private:
  Shelf<GameTree> trees_;
};

}  // namespace

std::unique_ptr<Method> make_minimax_method() { return std::make_unique<Minimax>(); }

}  // namespace nimlab
