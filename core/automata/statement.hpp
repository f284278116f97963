// Statements about whole numbers from 0 up, made of sums, constant multiples, "and", "or", "not" and "there
// is".
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "automata/automaton.hpp"

namespace nimlab::automata {

/// A constant, and a multiple of each of some variables. Its arithmetic is exact, or throws Overgrown.
struct Linear {
  std::int64_t constant = 0;
  /// None is 0.
  std::map<Variable, std::int64_t> factors;

  Linear() : Linear(0) {}
  // NOLINTNEXTLINE(*-explicit-*): a number is a linear form
  Linear(std::int64_t constant, std::map<Variable, std::int64_t> factors = {})
      : constant(constant), factors(std::move(factors)) {}

  static Linear of(Variable variable) { return {0, {{variable, 1}}}; }

  [[nodiscard]] bool is_constant() const { return factors.empty(); }
  /// Whether its form shows that it is never below 0.
  [[nodiscard]] bool is_natural() const;
  /// With each variable as the value in its place.
  [[nodiscard]] Linear at(std::span<const Linear> values) const;

  friend Linear operator+(Linear a, const Linear& b);
  friend Linear operator*(const Linear& a, std::int64_t factor);
  friend Linear operator-(const Linear& a, const Linear& b) { return a + (b * -1); }
  friend bool operator==(const Linear&, const Linear&) = default;
};

/// Cheap to copy. What is plainly true or false becomes so at once.
class Statement {
 public:
  enum class Kind : std::uint8_t { all, any, negation, exists, at_most_zero, zero, multiple, machine };

  struct Node {
    Kind kind;
    std::vector<Statement> parts;
    Linear linear;
    std::int64_t modulus = 0;
    /// The one that exists; or those that the machine reads, in increasing order.
    std::vector<Variable> variables;
    /// The machine's.
    Numeration numeration;
    std::function<Automaton(Automata&, const std::vector<Variable>&)> build;
  };

  // NOLINTNEXTLINE(*-explicit-*): a truth is a statement
  Statement(bool holds = true) : Statement(Node{holds ? Kind::all : Kind::any}) {}
  explicit Statement(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}

  const Node* operator->() const { return node_.get(); }
  [[nodiscard]] bool is(bool truth) const {
    return node_->kind == (truth ? Kind::all : Kind::any) && node_->parts.empty();
  }
  /// That of its first machine, if it has one.
  [[nodiscard]] std::optional<Numeration> numeration() const;

 private:
  std::shared_ptr<const Node> node_;
};

Statement operator&(const Statement& a, const Statement& b);
Statement operator|(const Statement& a, const Statement& b);
Statement operator!(const Statement& a);
Statement exists(std::span<const Variable> variables, Statement body);
Statement at_most(const Linear& a, const Linear& b);
inline Statement below(const Linear& a, const Linear& b) { return at_most(a + Linear{1}, b); }
Statement equal(const Linear& a, const Linear& b);
Statement is_multiple(const Linear& a, std::int64_t modulus);

/// Turns statements into automata. Beside what Automata throws, a machine of another numeration is
/// OutOfBudget.
class Decider : public Automata {
 public:
  using Automata::Automata;

  /// Holds for all numbers, and only for their own digits.
  Automaton all_of(std::span<const Variable> variables);
  /// Where both hold. `within` must have every free variable, and hold only for digits that make numbers. It
  /// goes first, so that its bounds keep the automata small.
  Automaton where(const Statement& statement, const Automaton& within);
  Automaton both(const Automaton& a, const Automaton& b);

 private:
  Automaton atom(const Statement::Node& node);
  Automaton compared(const Linear& linear, bool is_equation);
  Automaton divided(const Linear& linear, std::int64_t modulus);

  /// By kind, modulus, constant and factors.
  std::map<std::vector<std::int64_t>, Automaton> atoms_;
};

}  // namespace nimlab::automata
