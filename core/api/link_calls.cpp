// The calls "link", "open-link" and "migrate".
#include <cmath>
#include <cstdint>
#include <vector>

#include "api/answers.hpp"
#include "api/state_migration.hpp"
#include "base/limits.hpp"
#include "contract/codec.hpp"
#include "game/reading/migration.hpp"
#include "share/address.hpp"
#include "share/link.hpp"

namespace nimlab {
namespace {

/// No screen shows more digits than these, and the rest would be most of the link.
void round_coordinates(Json& json) {  // a request's depth is limited
  if (json.is_structured()) {
    for (Json& item : json) round_coordinates(item);
  }
  if (!json.is_number_float() || std::abs(json.get<double>()) > 1e9) return;
  const double scale = std::abs(json.get<double>()) < 10 ? 1000 : 10;
  const double rounded = std::round(json.get<double>() * scale) / scale;
  json = rounded == std::round(rounded) ? Json(static_cast<std::int64_t>(rounded)) : Json(rounded);
}

/// Copying JSON recurses, and adding a field to an object looks at all its others.
bool is_tame(std::string_view json) {
  constexpr std::size_t most_comparisons = 20'000'000;
  std::vector<std::size_t> fields{0};
  std::size_t comparisons = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char c = json[at];
    if (c == '"') in_string = !in_string;
    if (c == '\\') ++at;
    if (in_string) continue;
    if (c == '[' || c == '{') fields.push_back(0);
    if ((c == ']' || c == '}') && fields.size() > 1) fields.pop_back();
    if (c == ':') comparisons += fields.back()++;
    if (fields.size() > limits::nesting + 2 || comparisons > most_comparisons) return false;
  }
  return true;
}

}  // namespace

contract::Address link_call(Session& session, const contract::LinkRequest& request) {
  Json state = request.state.value_or(Json::object());
  if (!state.is_object()) throw InputError("a link's state must be an object");
  if (request.position) state["position"] = *request.position;
  // As printed, a random graph is its edges rather than its seed.
  if (state.empty() || state.contains("position")) {
    contract::Line line;
    contract::decode(state, line);
    state["position"] = session.line(line).positions.front().text();
  }
  if (state.contains("layout")) round_coordinates(state["layout"]);
  const std::string text = json_text(state);
  if (!is_tame(text)) throw InputError("this has too many fields for a link");
  return {bare_address(request.base.value_or(std::string(default_link_base))) + "#" + pack_link(text)};
}

contract::OpenedLink open_link_call(Session& /*session*/, const contract::Address& request) {
  const Link link = unpack_link(request.link);
  contract::OpenedLink opened{link.form};
  if (link.form == Link::Form::typed) {
    opened.state["position"] = link.content;
    if (const auto [earlier, meant] = readings_of_position(link.content); earlier != link.content)
      opened.readings = {earlier, meant};
  } else if (link.form == Link::Form::robust) {
    opened.state = is_tame(link.content) ? Json::parse(link.content, nullptr, false) : Json();
    if (!opened.state.is_object()) throw InputError("this link is damaged: what it holds is not nimlab's");
    if (link.is_earlier) migrate_state(opened.state);
  }
  return opened;
}

contract::Stored migrate_call(Session& /*session*/, const contract::Stored& request) {
  contract::Stored migrated = request;
  migrate_state(migrated.stored);
  return migrated;
}

}  // namespace nimlab
