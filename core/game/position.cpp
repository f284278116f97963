#include "game/position.hpp"

#include <algorithm>
#include <utility>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "language/definition_text.hpp"
#include "syntax/tree_text.hpp"

namespace nimlab {
namespace {

std::shared_ptr<const Rules> normal_play() {
  static const auto rules = std::make_shared<const Rules>();
  return rules;
}

}  // namespace

Position::Position(std::vector<GamePtr> terms, std::shared_ptr<const Rules> rules, Turn turn)
    : terms_(std::move(terms)), rules_(std::move(rules)), turn_(turn) {}

Position::Position(std::vector<GamePtr> terms) : Position(std::move(terms), normal_play()) {}

std::string Position::place() const { return rules_->goes_by_places() ? terms_[0]->place() : ""; }

Player Position::mover() const { return rules_->mover(turn_, place()); }

const Game* Position::lone_term() const {
  const Game* found = nullptr;
  for (const GamePtr& term : terms_) {
    if (!term->is_over() && std::exchange(found, term.get()) != nullptr) return nullptr;
  }
  return found;
}

std::optional<Position> Position::plays_like() const {
  std::vector<GamePtr> others;
  for (std::size_t i = 0; i < terms_.size() && rules_->has_plain_values(); ++i) {
    GamePtr other = terms_[i]->plays_like();
    if (!other) continue;
    if (others.empty()) others = terms_;
    others[i] = std::move(other);
  }
  return others.empty() ? std::nullopt : std::optional(Position(std::move(others), rules_, turn_));
}

std::size_t Position::bulk() const {
  std::size_t bulk = terms_.size();
  for (const GamePtr& term : terms_) bulk += term->bulk();
  return bulk;
}

Course Position::course() const {
  Course course = Course::ends;
  for (const GamePtr& term : terms_) course = std::max(course, term->course());
  return course;
}

bool Position::for_each_paid_move(Budget* payer, Visitor<TermMove> visit) const {
  for (TermMove current; current.term < terms_.size(); ++current.term) {
    const bool finished = terms_[current.term]->for_each_paid_move(payer, [&](const Move& move) {
      current.move = move;
      return visit(current);
    });
    if (!finished) return false;
  }
  return true;
}

std::vector<TermMove> Position::moves(std::size_t cap, Budget* payer) const {
  std::vector<TermMove> result;
  for_each_paid_move(payer, [&](const TermMove& move) {
    if (result.size() < cap) result.push_back(move);
    return result.size() < cap;
  });
  return result;
}

std::size_t Position::count_moves(std::size_t cap, Budget* payer) const {
  std::size_t count = 0;
  for (const GamePtr& term : terms_) count += term->count_moves(cap - count, payer);
  return count;
}

TermMove Position::random_move(Random& random) const {
  std::vector<double> totals;
  totals.reserve(terms_.size());
  for (const GamePtr& term : terms_) totals.push_back(term->move_total());
  const std::size_t term = weighted_choice(totals, random);
  return {term, terms_[term]->random_move(random)};
}

Position Position::after(const TermMove& move) const {
  std::vector<GamePtr> terms = terms_;
  terms[move.term] = terms[move.term]->after(move.move);
  return {std::move(terms), rules_, turn_ + 1};
}

std::string position_text(std::string terms, const Rules& rules, Turn turn) {
  for (const std::string& clause : rules.clauses()) terms += "; " + clause;
  if (turn > 1) terms += "; turn " + std::to_string(turn);
  return language::with_definitions_first(std::move(terms));
}

std::string position_text(const PositionTree& tree) {
  return language::with_definitions_first(tree_text(tree));
}

std::string Position::terms_text() const {
  std::string text;
  for (const GamePtr& term : terms_)
    text = text.empty() ? term->text() : std::move(text) + " + " + term->text();
  return text;
}

std::string Position::move_words(const TermMove& move) const {
  return terms_[move.term]->move_words(move.move) + term_words(move.term);
}

std::string Position::term_words(std::size_t term) const {
  return terms_.size() > 1 ? ", in game " + std::to_string(term + 1) : "";
}

std::string Position::move_text(const TermMove& move) const {
  const std::string prefix = terms_.size() > 1 ? std::to_string(move.term + 1) + "/" : "";
  return prefix + terms_[move.term]->move_text(move.move);
}

TermMove Position::read_move(std::string_view text, Budget* payer) const {
  std::string_view rest = trimmed(text);
  const std::size_t slash = rest.find('/');
  auto term = slash == std::string_view::npos ? std::nullopt : whole_number(trimmed(rest.substr(0, slash)));
  if (term) {
    rest = trimmed(rest.substr(slash + 1));
  } else if (terms_.size() == 1) {
    term = 1;
  }
  if (!term || *term < 1 || *term > terms_.size()) {
    throw InputError("the move " + in_quotes(text) + " must start with the number of its term, from 1/ to " +
                     std::to_string(terms_.size()) + "/");
  }
  const auto index = static_cast<std::size_t>(*term - 1);
  std::optional<Move> move = terms_[index]->read_paid_move(payer, rest);
  if (!move) throw InputError(in_quotes(text) + " is not a legal move here");
  return {index, std::move(*move)};
}

void Position::append_key(std::string& key) const {
  append_number(key, rules_->goes_by_places() ? 0 : rules_->order.phase(turn_));
  for (const GamePtr& term : terms_) term->append_key(key);
}

}  // namespace nimlab
