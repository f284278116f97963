#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/random.hpp"
#include "base/visitor.hpp"
#include "games/box.hpp"
#include "games/view.hpp"

namespace nimlab {

using Nimber = std::uint64_t;
/// A move in the game's own coordinates: a vertex; a pile and what is left of it.
using Move = std::vector<Count>;
/// All about a game that play never changes, such as its graph or its octal code. Tables are kept by context.
using Context = std::shared_ptr<const std::string>;

class Game;
class Digraph;
class HeapRule;
class Subgraph;
struct Arena;
struct Written;
using GamePtr = std::shared_ptr<const Game>;

/// Heaps that do not affect each other, under one rule. A move is {heap, what is left}, or {heap, left,
/// right}.
struct Heaps {
  const std::shared_ptr<const HeapRule>& rule;
  std::span<const Count> sizes;
};

/// Tokens that slide along arcs, and may share a vertex.
struct Tokens {
  const Digraph& digraph;
  std::span<const Vertex> places;
};

/// A chess queen that moves toward a corner, from so many rows and columns away.
struct Queen {
  Count row;
  Count column;
};

/// One state of one game: a term of a sum. Immutable, and ignorant of who plays and who wins.
class Game : public std::enable_shared_from_this<Game> {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  [[nodiscard]] virtual std::string_view keyword() const = 0;
  /// Notation that reads back as this state.
  [[nodiscard]] virtual std::string text() const = 0;

  /// Visits every legal move once, without ever holding them all. Returns false if the visitor stopped it.
  /// A rule that a user wrote may throw InputError or OutOfBudget here.
  virtual bool for_each_move(Visitor<Move> visit) const = 0;
  [[nodiscard]] virtual GamePtr after(const Move& move) const = 0;
  [[nodiscard]] virtual std::string move_text(const Move& move) const = 0;
  /// The legal move with this text, if there is one.
  [[nodiscard]] virtual std::optional<Move> read_move(std::string_view text) const = 0;

  /// Shared by every follower and every part.
  [[nodiscard]] virtual Context context() const = 0;
  /// Two states with equal contexts and keys are the same game, move for move. A key shows where it ends.
  virtual void append_key(std::string& key) const = 0;

  /// How many piles, tokens or vertices it holds: about the work of copying it, or of making its key.
  [[nodiscard]] virtual std::size_t bulk() const = 0;

  // How it is shown.

  /// What a move is, in a sentence or two, under this game's own settings.
  [[nodiscard]] virtual std::string rules_words() const = 0;
  [[nodiscard]] virtual View view() const = 0;
  /// An instruction: "Take 3 from pile 2, leaving 4".
  [[nodiscard]] virtual std::string move_words(const Move& move) const = 0;
  [[nodiscard]] virtual Target target(const Move& move) const = 0;
  /// Notation for this game as the edit leaves it. Throws InputError for an edit that its view does not
  /// offer.
  [[nodiscard]] virtual std::string edited(const Edit& edit) const = 0;

  /// The same move made from the other end of a row, where that looks different.
  [[nodiscard]] virtual std::optional<Gesture> mirror_gesture(const Move& /*move*/) const {
    return std::nullopt;
  }
  /// The legal move that takes these pieces from its rows, if there is one.
  [[nodiscard]] virtual std::optional<Move> move_taking(std::span<const Stretch> /*stretches*/) const {
    return std::nullopt;
  }
  /// The state in a few characters, for a reader who knows which game it is.
  [[nodiscard]] virtual std::string summary() const { return text(); }
  /// What its formulas rest on, where there is more to say than that they are proved.
  [[nodiscard]] virtual std::string formula_words() const { return ""; }
  /// What it is played on, where that depends on more than which game it is.
  [[nodiscard]] virtual std::optional<Material> material() const { return std::nullopt; }
  /// What it was made of, at no cost however large it is.
  [[nodiscard]] virtual std::span<const Count> pile_sizes() const { return {}; }
  [[nodiscard]] virtual const Arena* given_graph() const { return nullptr; }

  // The rest is what a game may know of itself.

  // Its capabilities: the forms that it has, for which there are methods. Each refers into this state, and
  // its followers and parts offer it too.
  [[nodiscard]] virtual std::optional<Heaps> heaps() const { return std::nullopt; }
  [[nodiscard]] virtual const Subgraph* subgraph() const { return nullptr; }
  [[nodiscard]] virtual std::optional<Tokens> tokens() const { return std::nullopt; }
  [[nodiscard]] virtual std::optional<Queen> queen() const { return std::nullopt; }
  /// Nothing while the state has too many numbers.
  [[nodiscard]] virtual std::optional<Box> box() const { return std::nullopt; }
  [[nodiscard]] virtual const Written* written() const { return nullptr; }
  /// The parts of a complete multipartite graph that is too large to build, from which a move takes one
  /// joined vertex. One size stands for a complete graph.
  [[nodiscard]] virtual std::span<const Count> complete_parts() const { return {}; }
  /// For a game that offers `tokens`: the same with only one.
  [[nodiscard]] virtual GamePtr with_token_on(Vertex /*vertex*/) const { return nullptr; }

  /// Visits games whose sum this is, none of which splits further. Parts with no move may be
  /// left out. Returns false if the visitor stopped it.
  virtual bool for_each_part(Visitor<GamePtr> visit) const { return visit(shared_from_this()); }
  [[nodiscard]] virtual std::optional<Nimber> nimber_by_formula() const { return std::nullopt; }
  /// Whether the next player wins this game alone, in alternating play.
  [[nodiscard]] virtual std::optional<bool> wins_by_formula(bool /*misere*/) const { return std::nullopt; }
  /// The moves most worth trying when there are too many to try all. A move that changes the nimber by XOR
  /// with `change` is wanted most. Legal, but perhaps repeated; the solver checks what each is worth.
  virtual bool for_each_key_move(Nimber /*change*/, Visitor<Move> /*visit*/) const { return true; }
  /// A few moves among which are all that win, if a theorem names them, in a position of this nimber where
  /// two players take turns. `alone` says that no other term has a move.
  [[nodiscard]] virtual std::optional<std::vector<Move>> possible_wins(Nimber /*nimber*/, bool /*alone*/,
                                                                       bool /*misere*/) const {
    return std::nullopt;
  }
  /// A rough lower bound on the moves that a search of all followers must make.
  [[nodiscard]] virtual double least_work() const { return 0; }
  /// Of a large game whose rule a user wrote, neither of these may be known, and both are then false.
  [[nodiscard]] virtual bool can_loop() const { return false; }
  [[nodiscard]] virtual bool must_end() const { return !can_loop(); }
  /// The vertex under the token, where there is exactly one.
  [[nodiscard]] virtual std::string place() const { return ""; }

  /// How many legal moves there are. Throws OutOfBudget if they are too many to count.
  [[nodiscard]] virtual double move_total() const;
  /// Uniform among the legal moves, of which there must be one.
  [[nodiscard]] virtual Move random_move(Random& random) const;
  /// Another game under the same settings, of about this size but small enough to solve on paper.
  [[nodiscard]] virtual GamePtr random_instance(Random& random) const { return random_follower(random); }

  /// This game after up to three random moves.
  [[nodiscard]] GamePtr random_follower(Random& random) const;
  [[nodiscard]] std::vector<GamePtr> parts() const;
  [[nodiscard]] std::vector<Move> key_moves(Nimber change) const;
  /// How many legal moves there are, or `cap` if more.
  [[nodiscard]] std::size_t count_moves(std::size_t cap) const;
  [[nodiscard]] bool is_over() const { return count_moves(1) == 0; }
};

/// For `Game::edited`.
[[noreturn]] void refuse_edit();

/// An index, drawn with chance proportional to its weight; exactly so while the total is below 2^53.
std::size_t weighted_choice(const std::vector<double>& weights, Random& random);

}  // namespace nimlab
