// The calls that study a position under the models for many players.
#include "api/session.hpp"
#include "play/alliance_presets.hpp"
#include "play/coalitions.hpp"
#include "play/nim_theory.hpp"
#include "play/unsafe_piles.hpp"

namespace nimlab {
namespace {

constexpr std::size_t most_shown_piles = 12;

Json columns_json(const RankColumns& columns) {
  Json json;
  for (std::size_t i = 0; i < std::min(columns.piles.size(), most_shown_piles); ++i)
    json["piles"].push_back(std::to_string(columns.piles[i]));
  json["count"] = columns.piles.size();
  json["sums"] = columns.sums;
  json["residues"] = columns.residues;
  json["vanish"] = columns.vanish;
  return json;
}

Json minim_json(const MinimCase& minim) {
  Json json;
  json["piles"] = minim.piles;
  json["aboveOne"] = minim.above_one;
  json["aboveSmallest"] = minim.above_smallest;
  json["case"] = minim.name;
  json["inPaper"] = minim.in_paper;
  json["formula"] = minim.formula;
  json["condition"] = minim.condition;
  return json;
}

}  // namespace

Json models_call(Session& session, const Json& request) {
  const Position position = session.line(request).current();
  Json json;
  json["previous"] = position.rules().order.last_mover(position.turn());
  if (const auto columns = columns_of(position)) json["columns"] = columns_json(*columns);
  if (const auto minim = minim_case(position)) json["minim"] = minim_json(*minim);
  for (const AlliancePreset& preset : alliance_presets(position.rules().players)) {
    Json entry;
    entry["title"] = preset.title;
    entry["matrix"] = preset.matrix;
    json["alliances"].push_back(std::move(entry));
  }
  return json;
}

Json coalitions_call(Session& session, const Json& request) {
  const Position position = session.line(request).current();
  CoalitionSearch search;
  if (const auto cursor = request.find("cursor"); cursor != request.end()) {
    search.settled = cursor->at("settled").get<std::uint32_t>();
    search.minimal = cursor->at("found").get<std::vector<Coalition>>();
  }
  Budget budget = session.budget(request);
  search.advance(session.solver(), position, budget);
  Json json;
  json["minimal"] = Json::array();
  for (const Coalition coalition : search.minimal) json["minimal"].push_back(members_of(coalition));
  if (!search.reason.empty()) json["reason"] = search.reason;
  json["resumable"] = search.resumable;
  json["cursor"]["settled"] = search.settled;
  json["cursor"]["found"] = search.minimal;
  return json;
}

Json unsafe_call(Session& session, const Json& request) {
  const Position position = session.line(request).current();
  Budget budget = session.budget(request);
  const std::optional<UnsafePiles> unsafe = unsafe_piles(session.solver(), position, budget);
  if (!unsafe)
    throw InputError("unsafe positions are listed for one pile of a subtraction game, between two teams");
  Json json;
  json["rows"] = Json::array();
  for (const UnsafePiles::Row& row : unsafe->rows) {
    Json entry;
    entry["mover"] = row.mover;
    entry["sizes"] = row.sizes;
    json["rows"].push_back(std::move(entry));
  }
  json["largest"] = unsafe->largest;
  if (unsafe->period) {
    json["period"]["start"] = unsafe->period->start;
    json["period"]["length"] = unsafe->period->length;
  }
  if (!unsafe->reason.empty()) json["reason"] = unsafe->reason;
  json["resumable"] = unsafe->resumable;
  return json;
}

}  // namespace nimlab
