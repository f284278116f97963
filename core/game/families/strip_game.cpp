#include "game/families/strip_game.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "game/families/pile_game.hpp"

namespace nimlab {

std::string StripGame::notation(const std::vector<Count>& places) const {
  return std::string(keyword()) + "(" + joined_numbers(places) + ")";
}

Context StripGame::context() const { return std::make_shared<const std::string>(keyword()); }

void StripGame::append_key(std::string& key) const {
  append_number(key, places_.size());
  for (const Count place : places_) append_number(key, place);
}

bool StripGame::is_marked(Count place) const { return std::ranges::binary_search(places_, place); }

std::vector<Count> StripGame::toggled(const std::vector<Count>& changed) const {
  std::vector<Count> places;
  std::ranges::set_symmetric_difference(places_, changed, std::back_inserter(places));
  return places;
}

GamePtr StripGame::random_instance(Random& random) const {
  const std::size_t count = std::clamp<std::size_t>(places_.size(), 2, 5);
  const Count last = std::clamp<Count>(places_.empty() ? 0 : places_.back(), count + 3, 14);
  std::vector<Count> places;
  for (Count place = first_place(); place <= last; ++place) places.push_back(place);
  random.shuffle(places);
  places.resize(count);
  std::ranges::sort(places);
  return with(std::move(places));
}

Word StripGame::changed_bits(const Move& move) const {
  Word bits = 0;
  for (const Count place : move) bits |= Word{1} << place;
  return bits;
}

std::optional<Box> StripGame::box() const {
  constexpr Count last_place = 62;
  if (places_.empty() || places_.back() > last_place) return std::nullopt;
  const Count skipped = first_place();
  const Word marked = StripGame::changed_bits(places_) >> skipped;
  const auto game = std::static_pointer_cast<const StripGame>(shared_from_this());
  // Every move clears its highest place, so no follower has a larger word.
  return Box::of_word(marked, marked, [game, skipped](Word state, std::vector<Word>& options) {
    std::vector<Count> places;
    for (Word rest = state; rest != 0; rest &= rest - 1)
      places.push_back(static_cast<Count>(std::countr_zero(rest)) + skipped);
    game->with(std::move(places))->for_each_move([&](const Move& move) {
      options.push_back(state ^ (game->changed_bits(move) >> skipped));
      return true;
    });
  });
}

View StripGame::view() const {
  constexpr std::size_t most_sent = 1000;
  GridView grid{
      .surface = surface(), .rows = 1, .columns = places_.empty() ? 0 : places_.back() + 1 - first_place()};
  if (places_.size() <= most_sent) grid.occupied = target(places_).squares;
  return {.grid = std::move(grid)};
}

Target StripGame::target(const Move& move) const {
  Target target;
  for (const Count place : move) target.squares.push_back({0, place - first_place()});
  return target;
}

std::string StripGame::edited(const Edit& edit) const {
  if (edit.square) return notation(toggled({edit.square->column + first_place()}));
  if (!edit.shape) refuse_edit();
  std::vector<Count> places = places_;
  std::erase_if(places, [&](Count place) { return place - first_place() >= edit.shape->column; });
  return notation(places);
}

std::string StripGame::summary() const { return places_.empty() ? "∅" : joined_numbers(places_); }

std::vector<Count> read_strip_places(const Node& call, Count least, Count most) {
  std::vector<Count> places = read_only_piles(call);
  std::ranges::sort(places);
  if (const auto twice = std::ranges::adjacent_find(places); twice != places.end())
    throw InputError("the place " + std::to_string(*twice) + " is given twice", call.span);
  if (!places.empty() && (places.front() < least || places.back() > most))
    throw InputError("places run from " + std::to_string(least) + " to " + grouped_number(most), call.span);
  return places;
}

Move numbers_between(std::string_view text, std::string_view separator) {
  Move numbers;
  for (;;) {
    const std::size_t end = text.find(separator);
    const std::optional<Count> number = whole_number(trimmed(text.substr(0, end)));
    if (!number) return {};
    numbers.push_back(*number);
    if (end == std::string_view::npos) return numbers;
    text.remove_prefix(end + separator.size());
  }
}

}  // namespace nimlab
