// Conway's canonical forms. Two finite games can stand for each other in every misère sum exactly when they
// have the same form.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/tables/key_table.hpp"
#include "game/game.hpp"

namespace nimlab::misere {

/// A form's options have lower numbers than it has. The game with no move is 0.
using Form = std::uint32_t;

/// The nimber of a game G; then the misère nimbers of G, G + *2, G + *2 + *2, and so on.
struct Genus {
  Nimber nimber = 0;
  /// The last two alternate for ever.
  std::vector<Nimber> misere;

  /// Of a sum of Nim piles, one of which is above 1.
  static Genus firm(Nimber nimber) { return {nimber, {nimber, nimber ^ 2U}}; }
  /// "4^146". A misère nimber above 9 stands in brackets.
  [[nodiscard]] std::string text() const;
};

/// Every form is made once, and keeps its number.
class Forms {
 public:
  /// Longer games are refused, with OutOfBudget.
  static constexpr std::size_t most_birthday = 1000;

  explicit Forms(Memory& memory);

  /// The simplest game that equals the one with these options.
  Form with_options(std::vector<Form> options, Budget& budget);
  Form nim_heap(Nimber size, Budget& budget);
  /// What it has worked out survives OutOfTime.
  Form sum(Form a, Form b, Budget& budget);

  [[nodiscard]] std::size_t size() const { return nodes_.size(); }
  /// In increasing order. Valid until another form is made.
  [[nodiscard]] std::span<const Form> options(Form form) const {
    return std::span(options_).subspan(nodes_[form].first_option, nodes_[form].option_count);
  }
  /// How many moves its longest game has.
  [[nodiscard]] std::size_t birthday(Form form) const { return nodes_[form].birthday; }
  /// If it is one pile of Nim.
  [[nodiscard]] std::optional<Nimber> pile_size(Form form) const {
    return nodes_[form].is_pile ? std::optional<Nimber>(nodes_[form].option_count) : std::nullopt;
  }
  [[nodiscard]] Nimber nimber(Form form) const { return nodes_[form].nimber; }
  /// Beside so many piles of 2.
  [[nodiscard]] Nimber misere_nimber(Form form, std::size_t twos = 0) const;
  [[nodiscard]] bool mover_wins(Form form) const { return misere_nimber(form) != 0; }
  [[nodiscard]] Genus genus(Form form) const;
  /// Whether it and every form that play can reach have the genus of some position of Nim.
  [[nodiscard]] bool is_tame(Form form) const { return nodes_[form].is_tame; }
  /// The form and all that play can reach, in increasing order; nothing if they are more than `most`.
  [[nodiscard]] std::optional<std::vector<Form>> followers(Form form, std::size_t most,
                                                           bool within_piles) const;

 private:
  struct Node {
    std::uint32_t first_option;
    std::uint32_t option_count;
    std::uint32_t first_term;
    std::uint16_t term_count;
    std::uint16_t birthday;
    std::uint16_t nimber;
    bool is_pile;
    bool is_tame;
  };

  [[nodiscard]] std::optional<Form> simpler(std::span<const Form> options) const;
  Form add(std::span<const Form> options);

  Lease lease_;
  std::vector<Node> nodes_;
  std::vector<Form> options_;
  std::vector<std::uint16_t> terms_;
  /// By size.
  std::vector<Form> piles_;
  KeyTable by_options_;
  KeyTable sums_;
};

}  // namespace nimlab::misere
