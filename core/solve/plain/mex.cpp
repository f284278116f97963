// The nimber of any game that must end, by definition: the least number that is not the nimber of an option.
#include <algorithm>
#include <deque>

#include "solve/plain/methods.hpp"
#include "solve/plain/search_limits.hpp"
#include "solve/search/shelf.hpp"

namespace nimlab {
namespace {

class NimberTable {
 public:
  explicit NimberTable(Memory& memory) : nimbers_(memory) {}

  [[nodiscard]] std::optional<Nimber> known(const Game& part) const { return nimbers_.find(key_of(part)); }

  /// The stack is our own, so depth is no danger, and a search that ran out of time goes on where it stopped.
  Nimber solve(const GamePtr& root, Search& search) {
    Budget& budget = search.budget();
    std::string key = key_of(*root);
    if (!stack_.empty() && stack_.front().key != key) stack_.clear();
    if (stack_.empty()) push(root, key, search);
    for (;;) {
      Frame& frame = stack_.back();
      budget.tick(1 + (frame.game->bulk() / 8));
      if (!frame.open_parts.empty()) {
        key.clear();
        frame.open_parts.back()->append_key(key);
        if (const auto nimber = nimbers_.find(key)) {
          frame.add_part(*nimber);
        } else {
          push(frame.open_parts.back(), key, search);
        }
      } else if (!frame.open_moves.empty()) {
        frame.take_next_option();
      } else {
        const auto mex =
            static_cast<Nimber>(std::find(frame.seen.begin(), frame.seen.end(), false) - frame.seen.begin());
        nimbers_.insert(frame.key, mex);
        stack_.pop_back();
        if (stack_.empty()) return mex;
        stack_.back().add_part(mex);
      }
    }
  }

 private:
  struct Frame {
    GamePtr game;
    std::string key;
    /// The next move is at the back.
    std::vector<Move> open_moves;
    /// Which nimbers the finished options have. The mex cannot pass the number of moves.
    std::vector<bool> seen;
    /// The option in hand: its parts still to do, and the XOR of the others.
    std::vector<GamePtr> open_parts;
    Nimber sum;
    Lease lease;

    void take_next_option() {
      open_parts = game->after(open_moves.back())->parts();
      open_moves.pop_back();
      sum = 0;
      note_if_finished();
    }

    void add_part(Nimber nimber) {
      sum ^= nimber;
      open_parts.pop_back();
      note_if_finished();
    }

    void note_if_finished() {
      if (open_parts.empty() && sum < seen.size()) seen[static_cast<std::size_t>(sum)] = true;
    }
  };

  void push(GamePtr game, const std::string& key, Search& search) {
    Lease lease(search.memory());
    lease.grow(frame_bytes(key.size(), game->bulk()));
    std::vector<Move> moves = moves_to_search(*game, lease, search);
    std::ranges::reverse(moves);
    std::vector<bool> seen(moves.size());
    stack_.push_back({std::move(game), key, std::move(moves), std::move(seen), {}, 0, std::move(lease)});
  }

  MemoTable nimbers_;
  std::deque<Frame> stack_;
};

class Mex final : public Method {
 public:
  [[nodiscard]] std::string_view name() const override { return "mex"; }
  Cost cost(const Position& /*position*/, Search& /*search*/) override { return last_resort; }

  std::optional<Nimber> nimber(const Game& part, Effort effort, Search& search) override {
    if (search.can_loop(part)) return std::nullopt;
    if (effort == Effort::cheap) {
      const NimberTable* table = tables_.find(part);
      return table == nullptr ? std::nullopt : table->known(part);
    }
    check_searchable(part, search);
    return tables_.find_or_add(part, search.memory()).solve(part.shared_from_this(), search);
  }

 private:
  Shelf<NimberTable> tables_;
};

}  // namespace

std::unique_ptr<Method> make_mex_method() { return std::make_unique<Mex>(); }

}  // namespace nimlab
