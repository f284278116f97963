// How any game on piles is drawn, worded and edited.
#include <algorithm>

#include "base/text.hpp"
#include "game/families/pile_game.hpp"
#include "syntax/parser.hpp"

namespace nimlab {
namespace {

std::string pins_words(const Stretch& stretch) {
  const std::string pile = "pile " + std::to_string(stretch.row + 1);
  if (stretch.from == stretch.to) return "Split " + pile + " after pin " + std::to_string(stretch.from);
  const std::string first = std::to_string(stretch.from + 1);
  return "Knock down " +
         (stretch.from + 1 == stretch.to ? "pin " + first
                                         : "pins " + first + " to " + std::to_string(stretch.to)) +
         " of " + pile;
}

/// One value, in the brackets that the old one had if it was typed without them.
std::string setting_text(const std::string& typed, const std::string& old) {
  std::string text = old.starts_with('{') && typed.find('{') == std::string::npos ? "{" + typed + "}" : typed;
  if (parse_values(text).size() != 1) throw InputError("give one value, as in " + old);
  return text;
}

}  // namespace

View PileGame::view() const {
  View view{.settings = settings(), .rows = look()};
  view.rows->sizes = piles_;
  return view;
}

Target PileGame::target(const Move& move) const {
  Target target;
  for (std::size_t i = 0; i + 1 < move.size(); i += 2)
    target.stretches.push_back({static_cast<std::size_t>(move[i]), move[i + 1], pile(move[i])});
  if (move.size() == 3) target.stretches[0].to -= move[2];
  return target;
}

std::string PileGame::taking_words(std::span<const Stretch> stretches) const {
  const RowsView rows = look();
  const auto [row, from, to] = stretches[0];
  if (rows.piece == Piece::pin) return pins_words(stretches[0]);
  const std::string number = std::to_string(row + 1);
  if (rows.stairs) return "Move " + std::to_string(to - from) + " down from step " + number;
  const std::string pieces = " into " + std::to_string(from) + " and " + std::to_string(pile(row) - to);
  if (from == to) return "Split pile " + number + pieces;
  std::vector<std::string> takings;
  for (const Stretch& each : stretches)
    takings.push_back(std::to_string(each.to - each.from) + " from pile " + std::to_string(each.row + 1));
  const std::string words = "Take " + listed(takings);
  if (to < pile(row)) return words + ", and split the rest" + pieces;
  return stretches.size() > 1 || rows.piece == Piece::coin ? words
                                                           : words + ", leaving " + std::to_string(from);
}

std::string PileGame::move_words(const Move& move) const {
  return taking_words(PileGame::target(move).stretches);
}

std::optional<Gesture> PileGame::mirror_gesture(const Move& move) const {
  if (move.size() != 3 && look().piece != Piece::pin) return std::nullopt;
  const auto [row, from, to] = PileGame::target(move).stretches[0];
  if (from == pile(row) - to) return std::nullopt;
  Gesture gesture;
  gesture.stretches = {{row, pile(row) - to, pile(row) - from}};
  gesture.words = taking_words(gesture.stretches);
  return gesture;
}

std::optional<Move> PileGame::move_taking(std::span<const Stretch> stretches) const {
  std::vector<Stretch> in_order(stretches.begin(), stretches.end());
  std::ranges::sort(in_order, {}, &Stretch::row);
  Move move;
  for (const auto [row, from, to] : in_order) {
    if (row >= piles_.size() || from > to || to > pile(row) ||
        (!move.empty() && move[move.size() - 2] == row))
      return std::nullopt;
    const Count right = pile(row) - to;
    const bool splits = from > 0 && right > 0;
    if (splits ? in_order.size() > 1 : from == to) return std::nullopt;
    move.insert(move.end(), {row, splits ? from : from + right});
    if (splits) move.push_back(right);
  }
  return !move.empty() && is_legal(move) ? std::optional(move) : std::nullopt;
}

std::string PileGame::edited(const Edit& edit) const {
  if (edit.sizes) return notation(settings(), *edit.sizes);
  if (!edit.setting) refuse_edit();
  Settings shown = view().settings;
  const auto changed = std::ranges::find(shown, edit.setting->name, &Setting::name);
  if (changed == shown.end()) refuse_edit();
  changed->value = setting_text(edit.setting->value, changed->value);
  return notation(shown, piles_);
}

std::string PileGame::summary() const { return piles_.empty() ? "0" : joined_numbers(piles_); }

}  // namespace nimlab
