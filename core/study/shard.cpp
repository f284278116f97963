#include "study/shard.hpp"

#include <algorithm>
#include <array>
#include <boost/crc.hpp>
#include <nlohmann/json.hpp>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "game/reading/migration.hpp"

namespace nimlab::study {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_name = "nimlab census shard";
constexpr int format_version = 2;
constexpr std::uint64_t most_shards = 1'000'000;

/// Of the JSON as it prints on one line, so that a file may be indented or have its line ends changed.
std::uint32_t checksum(const Json& json) {
  const std::string text = json.dump();
  boost::crc_32_type crc;
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

Shard shard_of(Json json) {
  const auto stored = json.at("checksum").get<std::uint32_t>();
  json.erase("checksum");
  if (stored != checksum(json)) throw InputError("this shard is damaged: its checksum is wrong");
  Shard shard{
      .plan = {json.at("nimlab").get<std::string>(), json.at("positions").get<std::vector<std::string>>(),
               json.at("geng").get<std::string>(), json.at("geng_version").get<std::string>(),
               json.at("shards").get<std::uint64_t>()},
      .number = json.at("shard").get<std::uint64_t>()};
  if (shard.number >= shard.plan.shards || shard.plan.shards > most_shards) {
    throw InputError("this shard is damaged: its number is out of range");
  }
  for (const Json& row : json.at("groups")) {
    shard.tally.add(row.at(0).get<Key>(),
                    {row.at(1).get<std::uint64_t>(), 0, {row.at(2).get<std::string>()}});
  }
  return shard;
}

}  // namespace

std::string difference(const Shard::Plan& a, const Shard::Plan& b) {
  const auto aspects = [](const Shard::Plan& plan) {
    return std::array{joined(plan.positions, " | "), plan.geng_arguments, std::to_string(plan.shards),
                      plan.geng_version};
  };
  constexpr std::array names{"positions", "geng's arguments", "number of shards", "version of geng"};
  const auto [first, second] = std::pair{aspects(a), aspects(b)};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (first[i] != second[i])
      return std::string(names[i]) + ": \"" + first[i] + "\" and \"" + second[i] + '"';
  }
  return "";
}

std::string write_shard(const Shard& shard) {
  Json json;
  json["format"] = format_name;
  json["version"] = format_version;
  json["nimlab"] = shard.plan.release;
  json["positions"] = shard.plan.positions;
  json["geng"] = shard.plan.geng_arguments;
  json["geng_version"] = shard.plan.geng_version;
  json["shard"] = shard.number;
  json["shards"] = shard.plan.shards;
  json["groups"] = Json::array();
  for (const auto& [key, group] : shard.tally.groups()) {
    json["groups"].push_back(Json::array({key, group.count, group.example[0]}));
  }
  json["checksum"] = checksum(json);
  return json.dump() + '\n';
}

Shard read_shard(const std::string& text) {
  // Printing JSON recurses, and a shard is only four deep.
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 8; };
  const Json json = Json::parse(text, is_shallow, false);
  try {
    if (!json.is_object() || json.value("format", "") != format_name) {
      throw InputError("this is no census shard, or it is cut short");
    }
    const bool is_earlier = json.at("version") == 1;
    if (!is_earlier && json.at("version") != format_version)
      throw InputError("this shard needs a later nimlab");
    Shard shard = shard_of(json);
    for (std::string& position : shard.plan.positions) {
      if (is_earlier) position = migrated_position(position);
    }
    return shard;
  } catch (const Json::exception&) {
    throw InputError("this shard is damaged: a field is missing or of the wrong kind");
  }
}

void Merger::add(const Shard& shard, const std::string& name) {
  if (names_.empty()) whole_.plan = shard.plan;
  if (const std::string differing = difference(whole_.plan, shard.plan); !differing.empty()) {
    throw InputError(names_.begin()->second + " and " + name + " differ in their " + differing);
  }
  const auto [entry, added] = names_.emplace(shard.number, name);
  if (!added) {
    throw InputError("shard " + std::to_string(shard.number) + " is repeated: " + entry->second + " and " +
                     name);
  }
  whole_.tally.add(shard.tally);
}

const Shard& Merger::whole() const {
  if (names_.empty()) throw InputError("there are no shards");
  constexpr std::size_t most_named = 20;
  std::vector<std::uint64_t> missing;
  for (std::uint64_t number = 0; number < whole_.plan.shards && missing.size() < most_named; ++number) {
    if (!names_.contains(number)) missing.push_back(number);
  }
  if (missing.empty()) return whole_;
  const std::uint64_t count = whole_.plan.shards - names_.size();
  throw InputError(std::to_string(count) + " of " + std::to_string(whole_.plan.shards) + " shards " +
                   (count == 1 ? "is" : "are") + " missing: " + joined_numbers(missing, ", ") +
                   (count > most_named ? ", ..." : ""));
}

}  // namespace nimlab::study
