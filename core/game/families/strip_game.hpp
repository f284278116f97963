#pragma once

#include <vector>

#include "game/game.hpp"
#include "syntax/tree.hpp"

namespace nimlab {

/// A game on a strip of numbered places, of which some are marked: by a head, or by a coin.
class StripGame : public Game {
 public:
  /// In increasing order.
  explicit StripGame(std::vector<Count> places) : places_(std::move(places)) {}

  [[nodiscard]] std::string text() const override { return notation(places_); }
  [[nodiscard]] Context context() const override;
  void append_key(std::string& key) const override;
  [[nodiscard]] std::size_t bulk() const override { return places_.size(); }
  [[nodiscard]] GamePtr random_instance(Random& random) const override;
  /// A bit for each place.
  [[nodiscard]] std::optional<Box> box() const override;
  [[nodiscard]] View view() const override;
  /// A move is the places that are pressed to make it.
  [[nodiscard]] Target target(const Move& move) const override;
  [[nodiscard]] std::string edited(const Edit& edit) const override;
  [[nodiscard]] std::string summary() const override;

 protected:
  [[nodiscard]] const std::vector<Count>& places() const { return places_; }
  [[nodiscard]] bool is_marked(Count place) const;
  /// With each of these places, which are in increasing order, marked if it was not and the reverse.
  [[nodiscard]] std::vector<Count> toggled(const std::vector<Count>& changed) const;

  [[nodiscard]] virtual GamePtr with(std::vector<Count> places) const = 0;
  /// The places that a move changes, as bits. By default they are those that it names.
  [[nodiscard]] virtual Word changed_bits(const Move& move) const;
  [[nodiscard]] virtual Surface surface() const = 0;

 private:
  [[nodiscard]] Count first_place() const { return surface() == Surface::coins ? 1 : 0; }
  [[nodiscard]] std::string notation(const std::vector<Count>& places) const;

  std::vector<Count> places_;
};

/// In any order, each once, from `least` to `most`.
std::vector<Count> read_strip_places(const Node& call, Count least, Count most);

/// The numbers of a move's text, between these separators; none if it is anything else.
Move numbers_between(std::string_view text, std::string_view separator);

}  // namespace nimlab
