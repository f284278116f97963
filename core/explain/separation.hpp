// A game that tells two canonical forms apart. docs/proofs.md gives Conway's construction.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "solve/misere/forms.hpp"

namespace nimlab::misere {

class Separation {
 public:
  Separation(Forms& forms, Budget& budget) : forms_(forms), budget_(budget) {}

  /// Piles of Nim beside which `a` is P and `b` is N, if the genera show any.
  [[nodiscard]] std::optional<std::vector<Count>> piles(Form a, Form b) const;
  /// A game beside which `a` is P and `b` is N. They must differ.
  Form game(Form a, Form b);
  /// The sum of the two.
  bool mover_wins(Form a, Form b);

 private:
  using Pair = std::pair<Form, Form>;

  Form constructed(Form a, Form b);
  /// A game beside which both are P, if neither is an option of the other.
  std::optional<Form> link(Form a, Form b);
  /// A game beside which this one is P.
  Form mate(Form form);
  [[nodiscard]] std::vector<Form> options(Form form) const {
    return {forms_.options(form).begin(), forms_.options(form).end()};
  }

  Forms& forms_;
  Budget& budget_;
  std::map<Pair, Form> games_;
  std::map<Pair, bool> wins_;
  std::map<Form, Form> mates_;
};

/// The form as one token on a digraph, in notation. Nothing if that would have over `most` vertices.
std::optional<std::string> token_game(const Forms& forms, Form form, std::size_t most);

}  // namespace nimlab::misere
