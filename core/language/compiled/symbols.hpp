// Values while a rule is compiled. Their shapes are known, and their numbers are in registers.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "language/compiled/program_builder.hpp"
#include "language/compiled/state_layout.hpp"

namespace nimlab::language {

struct Symbol {
  Datum::Kind kind = Datum::Kind::number;
  /// Of a number or a truth.
  Register value = zero;
  /// Those of a graph are the truths that each vertex of the board, and then each edge, is there.
  std::vector<Symbol> items;
  /// For an item of a list whose length varies: the truth that it is one.
  Register is_there = one;
  /// Of a list: no item is there after one that is not.
  bool is_closed_up = false;

  static Symbol whole(Register value) { return {.value = value}; }
  static Symbol truth(Register holds) { return {Datum::Kind::truth, holds}; }
  static Symbol list(std::vector<Symbol> items, Datum::Kind kind = Datum::Kind::list) {
    return {kind, zero, std::move(items)};
  }

  // Each of these throws NotCompilable for a value of another kind.
  [[nodiscard]] Register number() const;
  [[nodiscard]] Register holds() const;
  /// Of a list or a tuple whose length is known.
  [[nodiscard]] const std::vector<Symbol>& sequence() const;
  [[nodiscard]] bool has_known_length() const;

  /// The items of a list; anything else stands for itself.
  [[nodiscard]] std::vector<Symbol> spread() const;
  /// As an item that is there only if the condition holds.
  [[nodiscard]] Symbol there_if(Register condition) const;
};

/// The language's functions of lists, as the evaluator has them.
class ListSymbols {
 public:
  explicit ListSymbols(ProgramBuilder& program) : program_(program) {}

  Symbol of(const Datum& constant);
  /// The reverse. Nothing unless it is a constant.
  [[nodiscard]] std::optional<Datum> known(const Symbol& symbol) const;
  Symbol chosen(Register condition, const Symbol& then, const Symbol& otherwise);
  Register are_equal(const Symbol& a, const Symbol& b);
  Register is_among(const Symbol& wanted, const Symbol& list);
  Register length(const std::vector<Symbol>& items);
  /// `neutral` stands for an item that is not there.
  Register folded(Operation operation, Register neutral, const std::vector<Symbol>& numbers);

  Symbol item(const Symbol& list, Register index);
  Symbol replaced(const Symbol& list, Register index, const Symbol& item);
  Symbol removed(const Symbol& list, Register index);
  Symbol sorted(const Symbol& list);
  /// The same list, with the items that are there before those that are not.
  Symbol closed_up(const Symbol& list);

 private:
  /// For each item, the truth that it has this index.
  std::vector<Register> places_of(const Symbol& list, Register index);

  ProgramBuilder& program_;
};

/// For the lists of a state that are sets; see `StateLayout::sets`.
class SetSymbols {
 public:
  /// The numbers that moves add to each set, and for which it has no flag yet.
  using Missing = std::map<const std::vector<Datum>*, std::set<Number>>;

  explicit SetSymbols(ProgramBuilder& program) : program_(program), lists_(program) {}

  /// Its flags are in `next` and the registers after it.
  Symbol read(const Datum& set, Register& next);
  /// Throws NotCompilable unless the list is sure to keep the set's order, and to hold nothing twice.
  void add_flags(const Datum& set, const Symbol& list, std::vector<Register>& flags);
  [[nodiscard]] const Missing& missing() const { return missing_; }

 private:
  ProgramBuilder& program_;
  ListSymbols lists_;
  Missing missing_;
};

/// A move that adds an edge needs a flag for each pair of vertices.
enum class Flags : std::uint8_t { vertices, edges, pairs };

/// The state's graph has no flag for what a move changes.
struct NeedsFlags : std::exception {
  explicit NeedsFlags(Flags lacking) : flags(lacking) {}
  Flags flags;
};

/// Likewise for graphs.
class GraphSymbols {
 public:
  GraphSymbols(ProgramBuilder& program, const StateLayout& layout) : program_(program), layout_(layout) {}

  /// That of the state, whose flags are in `next` and the registers after it.
  Symbol read(Register& next);
  void add_flags(const Symbol& graph, std::vector<Register>& flags) const;

  Symbol vertices(const Symbol& graph);
  Symbol edges(const Symbol& graph);
  Symbol neighbours(const Symbol& graph, Register vertex);
  Register count_components(const Symbol& graph);
  // These three throw NeedsFlags.
  Symbol without(Symbol graph, const Symbol& taken);
  Symbol with(Symbol graph, const Symbol& added);
  Symbol complement(Symbol graph);

 private:
  [[nodiscard]] const GraphValue& board_of(const Symbol& graph) const;
  [[nodiscard]] std::size_t place_of(Vertex vertex) const;
  void expect_vertex(const Symbol& graph, Register vertex, Register is_asked);
  /// Returns how many vertices the board has.
  [[nodiscard]] std::size_t expect_all_pairs(const Symbol& graph) const;
  /// For each edge of the board, the truth that it is this pair.
  std::vector<Register> matches(const Symbol& pair);
  void delete_edge(Symbol& graph, const Symbol& pair);
  /// An edge goes with its ends.
  void mend_edges(Symbol& graph);

  ProgramBuilder& program_;
  const StateLayout& layout_;
};

}  // namespace nimlab::language
