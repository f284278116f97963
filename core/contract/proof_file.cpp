#include "contract/proof_file.hpp"

#include "contract/json.hpp"

namespace nimlab {
namespace {

using automata::Linear;

constexpr std::string_view format_name = "nimlab proof";
constexpr int version = 1;

/// The constant, and then the factor of each number.
Json linear_json(const Linear& linear, std::size_t width) {
  std::vector<std::int64_t> numbers(width + 1);
  numbers[0] = linear.constant;
  for (const auto& [variable, factor] : linear.factors) numbers[variable + 1] = factor;
  return numbers;
}

template <class Number>
std::vector<Number> numbers_in(const Json& json, std::int64_t least, std::int64_t most) {
  std::vector<Number> numbers;
  for (const Json& item : json.get_ref<const Json::array_t&>()) {
    if (!item.is_number_integer() || item < least || item > most)
      throw InputError("this proof has a number that is out of place: " + json_text(item).substr(0, 40));
    numbers.push_back(item.get<Number>());
  }
  return numbers;
}

Linear linear_in(const Json& json, std::size_t width) {
  constexpr std::int64_t most = 1'000'000;
  const auto numbers = numbers_in<std::int64_t>(json, -most, most);
  if (numbers.size() != width + 1)
    throw InputError("a bound or a measure of this proof has the wrong length");
  Linear linear{numbers[0]};
  for (automata::Variable i = 0; i < width; ++i) linear = linear + (Linear::of(i) * numbers[i + 1]);
  return linear;
}

study::Proof proof_in(const Json& json) {
  if (json.at("format") != format_name) throw InputError("this is no proof of nimlab's");
  if (json.at("version") != version)
    throw InputError("this proof is of a later version. Update nimlab to check it");
  study::Proof proof{json.at("position"), json.at("ranges")};
  for (const Json& each : json.at("cases")) {
    const Json& when = each.at("when");
    proof.cases.push_back({numbers_in<Player>(Json::array({each.at("winner")}), 0, 60)[0],
                           when.is_null() ? std::nullopt : std::optional(when.get<std::string>())});
  }
  auto& [cover, numeration, machines] = proof.certificate;
  const auto recurrence =
      numbers_in<automata::Digit>(json.at("numeration"), 0, automata::Numeration::largest);
  if (recurrence.size() != 2) throw InputError("a numeration is two numbers");
  numeration = {recurrence[0], recurrence[1]};
  for (const Json& each : json.at("machines")) {
    automata::Automaton& machine = machines.emplace_back();
    machine.labels = numbers_in<automata::Label>(each.at("labels"), 0, 61);
    for (const Json& layer : each.at("layers")) {
      machine.variables.push_back(static_cast<automata::Variable>(2 * machine.layers.size()));
      machine.layers.push_back(numbers_in<automata::State>(layer, 0, INT32_MAX));
    }
  }
  const std::size_t width = machines.empty() ? 0 : machines[0].layers.size();
  for (const Json& bound : json.at("bounds")) cover.bounds.push_back(linear_in(bound, width));
  for (const Json& measure : json.at("measures"))
    cover.measures.push_back(measure == "largest" ? patterns::Measure{.is_largest = true}
                                                  : patterns::Measure{linear_in(measure, width)});
  return proof;
}

}  // namespace

std::string proof_text(const study::Proof& proof) {
  const auto& [cover, numeration, machines] = proof.certificate;
  const std::size_t width = machines[0].layers.size();
  Json json{{"format", format_name},      {"version", version},
            {"position", proof.position}, {"ranges", proof.ranges},
            {"cases", Json::array()},     {"bounds", Json::array()},
            {"measures", Json::array()},  {"numeration", {numeration.a, numeration.b}},
            {"machines", Json::array()}};
  for (const auto& [winner, when] : proof.cases)
    json["cases"].push_back({{"winner", winner}, {"when", when ? Json(*when) : Json()}});
  for (const Linear& bound : cover.bounds) json["bounds"].push_back(linear_json(bound, width));
  for (const patterns::Measure& measure : cover.measures)
    json["measures"].push_back(measure.is_largest ? Json("largest") : linear_json(measure.linear, width));
  for (const automata::Automaton& machine : machines)
    json["machines"].push_back({{"labels", machine.labels}, {"layers", machine.layers}});
  return json_text(json) + '\n';
}

study::Proof read_proof(std::string_view text) {
  try {
    return proof_in(Json::parse(text));
  } catch (const Json::exception& fault) {
    throw InputError(std::string("this is no whole proof of nimlab's: ") + fault.what());
  }
}

}  // namespace nimlab
