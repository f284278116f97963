// How a game is shown and edited.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "game/playable.hpp"

namespace nimlab {

struct Arena;

class Showable {
 public:
  Showable() = default;
  Showable(const Showable&) = delete;
  Showable& operator=(const Showable&) = delete;
  virtual ~Showable() = default;

  /// What a move is, in a sentence or two, under this game's own settings.
  [[nodiscard]] virtual std::string rules_words() const = 0;
  [[nodiscard]] virtual View view() const = 0;
  /// The state in a few characters, for a reader who knows which game it is.
  [[nodiscard]] virtual std::string summary() const = 0;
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
  /// Its own name, where that is not the one in the catalogue.
  [[nodiscard]] virtual std::string title() const { return ""; }
  /// What its formulas rest on, where there is more to say than that they are proved.
  [[nodiscard]] virtual std::string formula_words() const { return ""; }
  /// What it is played on, where that depends on more than which game it is.
  [[nodiscard]] virtual std::optional<Material> material() const { return std::nullopt; }
  /// What it was made of, at no cost however large it is.
  [[nodiscard]] virtual std::span<const Count> pile_sizes() const { return {}; }
  [[nodiscard]] virtual const Arena* given_graph() const { return nullptr; }
};

/// For `edited`.
[[noreturn]] void refuse_edit();

}  // namespace nimlab
