#include "game/unsplit_sum.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimlab {
namespace {

/// A move is the term's move, and then the number of the term.
class UnsplitSum final : public Game {
 public:
  UnsplitSum(Position sum, Context context) : sum_(std::move(sum)), context_(std::move(context)) {}

  [[nodiscard]] std::string_view keyword() const override { return "sum"; }
  [[nodiscard]] std::string text() const override { return sum_.terms_text(); }
  [[nodiscard]] std::string rules_words() const override { return "Make a move in one of the games."; }
  [[nodiscard]] View view() const override { return {}; }
  [[nodiscard]] std::string move_words(const Move& move) const override {
    return sum_.move_words(unpacked(move));
  }
  [[nodiscard]] Target target(const Move& /*move*/) const override { return {}; }
  [[nodiscard]] std::string edited(const Edit& /*edit*/) const override { refuse_edit(); }

  bool for_each_move(Visitor<Move> visit) const override { return for_each_paid_move(nullptr, visit); }
  bool for_each_paid_move(Budget* payer, Visitor<Move> visit) const override {
    return sum_.for_each_paid_move(payer, [&](const TermMove& move) { return visit(packed(move)); });
  }
  [[nodiscard]] GamePtr after(const Move& move) const override {
    return std::make_shared<UnsplitSum>(sum_.after(unpacked(move)), context_);
  }
  [[nodiscard]] std::string move_text(const Move& move) const override {
    return sum_.move_text(unpacked(move));
  }
  [[nodiscard]] std::optional<Move> read_move(std::string_view text) const override {
    return packed(sum_.read_move(text));
  }

  [[nodiscard]] Context context() const override { return context_; }
  void append_key(std::string& key) const override {
    for (const GamePtr& term : sum_.terms()) term->append_key(key);
  }
  [[nodiscard]] std::size_t bulk() const override { return sum_.bulk(); }
  [[nodiscard]] Course course() const override { return sum_.course(); }
  [[nodiscard]] double least_work() const override {
    double most = 0;
    for (const GamePtr& term : sum_.terms()) most = std::max(most, term->least_work());
    return most;
  }

 private:
  static Move packed(TermMove move) {
    move.move.push_back(move.term);
    return std::move(move.move);
  }
  static TermMove unpacked(const Move& move) {
    return {static_cast<std::size_t>(move.back()), {move.begin(), move.end() - 1}};
  }

  Position sum_;
  Context context_;
};

}  // namespace

GamePtr unsplit_sum(const Position& position) {
  std::string context = "sum:";
  for (const GamePtr& term : position.terms()) {
    const Context own = term->context();
    append_number(context, own->size());
    context += *own;
  }
  return std::make_shared<UnsplitSum>(position, std::make_shared<const std::string>(std::move(context)));
}

}  // namespace nimlab
