// The calls "gallery", "titles", "read-text" and "read-game".
#include <algorithm>
#include <utility>

#include "api/answers.hpp"
#include "api/views.hpp"
#include "base/text.hpp"
#include "formats/encoding.hpp"
#include "game/reading/read_position.hpp"
#include "game/rulebook/gallery.hpp"
#include "game/rulebook/rulebook.hpp"
#include "study/language/parser.hpp"

namespace nimlab {
namespace {

/// A mistake shows even in a definition that the position does not need.
Position read_whole(const std::string& text) {
  study::Parser parser(text);
  parser.declare_definitions();
  const std::size_t rest = parser.start();
  parser.read_all_definitions();
  if (rest == text.size())
    throw InputError("end with a game, such as game(n -> n - k for k in 1..n/2 @ 12)", {rest, rest + 1});
  return read_position(text);
}

}  // namespace

contract::Texts gallery_call(Session& /*session*/, const contract::Nothing& /*request*/) {
  return {gallery()};
}

contract::Texts titles_call(Session& /*session*/, const contract::Texts& request) {
  contract::Texts titles;
  std::ranges::transform(request.texts, std::back_inserter(titles.texts), title_of);
  return titles;
}

contract::Text read_text_call(Session& /*session*/, const contract::Bytes& request) {
  return {utf8_of(bytes_of(request.base64))};
}

contract::GameReading read_game_call(Session& /*session*/, const contract::GameRequest& request) {
  std::string text = request.text;
  Position position = read_whole(text);
  if (request.rules || request.lay_out) {
    text = request.rules ? with_rules(text, edited(position.rules(), *request.rules)) : laid_out(text);
    position = read_position(text);
  }
  contract::GameReading reading{{text},           position.text(),
                                title_of(text),   rules_view(position),
                                sliders_in(text), advice_for(position, text)};
  reading.sweep = sweep_of(position, text);
  const Written* written = position.terms()[0]->written();
  for (std::string& name : written == nullptr ? std::vector<std::string>{} : number_names(*written)) {
    const language::Datum& state = written->states[0];
    const language::Datum& number = state.items ? (*state.items)[reading.axes.size()] : state;
    reading.axes.push_back({std::move(name), static_cast<double>(number.number)});
  }
  return reading;
}

}  // namespace nimlab
