// What a game may know of itself, for the methods that solve it. A game that tells nothing is still solved,
// by plain search.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/box.hpp"
#include "game/playable.hpp"

namespace nimlab {

using Nimber = std::uint64_t;

class Digraph;
class HeapRule;
class Subgraph;
struct Written;

/// How play from a state goes on. That of a sum is the last among those of its terms.
enum class Course : std::uint8_t {
  ends,
  /// Only a search can tell.
  open,
  loops,
  /// It may go on for ever, through more states than any search holds.
  boundless,
};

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

/// A piece so many rows and columns from a corner, which slides toward it by any multiple of one step.
struct Slides {
  /// Its two numbers have no common factor.
  struct Step {
    Count rows = 0;
    Count columns = 0;
    friend bool operator==(const Step&, const Step&) = default;
  };

  Count row = 0;
  Count column = 0;
  std::span<const Step> steps;
};

class Solvable {
 public:
  Solvable() = default;
  Solvable(const Solvable&) = delete;
  Solvable& operator=(const Solvable&) = delete;
  virtual ~Solvable() = default;

  // Its capabilities: the forms that it has, for which there are methods. Each refers into this state, and
  // its followers and parts offer it too.
  [[nodiscard]] virtual std::optional<Heaps> heaps() const { return std::nullopt; }
  [[nodiscard]] virtual const Subgraph* subgraph() const { return nullptr; }
  [[nodiscard]] virtual std::optional<Tokens> tokens() const { return std::nullopt; }
  [[nodiscard]] virtual std::optional<Slides> slides() const { return std::nullopt; }
  /// Nothing while the state has too many numbers.
  [[nodiscard]] virtual std::optional<Box> box() const { return std::nullopt; }
  /// A rule in the language, which can be compiled, and the states of it that are played as a sum.
  [[nodiscard]] virtual const Written* written() const { return nullptr; }
  /// The parts of a complete multipartite graph that is too large to build, from which a move takes one
  /// joined vertex. One size stands for a complete graph.
  [[nodiscard]] virtual std::span<const Count> partite_sizes() const { return {}; }
  /// For a game on a few numbers: the code of a written game, `RULE @ START`, with the same options. Else
  /// empty.
  [[nodiscard]] virtual std::string as_rule() const { return ""; }
  /// For such a game, and for a written one: the move after which the numbers of that start are these. It
  /// must be legal.
  [[nodiscard]] virtual Move move_to(std::span<const Count> /*numbers*/) const { return {}; }
  /// For a game that offers `tokens`: the same with only one.
  [[nodiscard]] virtual GamePtr with_token_on(Vertex /*vertex*/) const { return nullptr; }
  /// A game with more capabilities and the same options, though its moves differ in name and in number.
  [[nodiscard]] virtual GamePtr plays_like() const { return nullptr; }

  /// Visits games whose sum this is, none of which splits further. Parts with no move may be left out.
  /// Returns false if the visitor stopped it.
  virtual bool for_each_part(Visitor<GamePtr> visit) const = 0;
  /// As far as its form shows. The solver may find out more.
  [[nodiscard]] virtual Course course() const { return Course::ends; }
  /// A rough lower bound on the moves that a search of all followers must make.
  [[nodiscard]] virtual double least_work() const { return 0; }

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

  [[nodiscard]] std::vector<GamePtr> parts() const;
  [[nodiscard]] std::vector<Move> key_moves(Nimber change) const;
};

}  // namespace nimlab
