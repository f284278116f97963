// A game's genus, whether it is tame, and its canonical form, as users read them.
#pragma once

#include <optional>
#include <string>

#include "game/position.hpp"
#include "solve/misere/game_forms.hpp"

namespace nimlab::misere {

struct Character {
  /// "4^146"; or a bare number, for a game that equals that pile of Nim.
  std::string genus;
  bool tame = false;
  /// "{0,1,{2}}", where a number is a pile of Nim. Empty if it is long.
  std::string canonical;
};

Character character_of(const Forms& forms, Form form);

/// A look at a position's form that takes a few hundredths of a second at most. It starts from nothing and
/// counts its work, so what is within its reach depends on the position alone.
class Glance {
 public:
  explicit Glance(const Position& position);

  /// Of a sum of Nim piles it is known even without the form.
  [[nodiscard]] std::optional<Character> character() const {
    return form_ ? character_of(forms(), *form_) : of_nim_;
  }
  [[nodiscard]] const std::optional<Form>& form() const { return form_; }
  [[nodiscard]] const Forms& forms() const { return tables_.forms; }

 private:
  Memory memory_{std::uint64_t{32} << 20U};
  GameForms tables_{memory_};
  std::optional<Form> form_;
  std::optional<Character> of_nim_;
};

}  // namespace nimlab::misere
