#include "contract/findings.hpp"
#include "game/reading/value_text.hpp"

namespace nimlab {
namespace {

Json cell_json(const std::string& column, const std::string& cell) {
  constexpr std::size_t most_digits = 15;
  if (cell.empty()) return nullptr;
  const bool numeric =
      cell.size() <= most_digits && cell.find_first_not_of("-0123456789.") == std::string::npos;
  const Json number = numeric && !column.ends_with("nimber") ? Json::parse(cell, nullptr, false) : Json();
  return number.is_number() ? number : Json(cell);
}

/// Past 2^53 a number is text, since JavaScript would round it.
Json datum_json(const language::Datum& datum) {
  constexpr std::int64_t exact = std::int64_t{1} << 53U;
  if (datum.kind == language::Datum::Kind::truth) return datum.number != 0;
  if (datum.kind == language::Datum::Kind::number && std::abs(datum.number) < exact) return datum.number;
  if (!datum.items) return value_text(datum);
  Json items = Json::array();
  for (const language::Datum& item : *datum.items) items.push_back(datum_json(item));
  return items;
}

}  // namespace

Json evaluation_json(const study::Evaluation& evaluation) {
  if (evaluation.value) return {{"status", "solved"}, {"value", datum_json(*evaluation.value)}};
  Json json{{"status", "unknown"}, {"value", nullptr}, {"reason", evaluation.reason}};
  if (evaluation.so_far) json["so_far"] = datum_json(*evaluation.so_far);
  return json;
}

Json quotient_json(const study::QuotientAccount& account) {
  Json json{{"status", account.reason.empty() ? "complete" : "incomplete"},
            {"order", account.order},
            {"p_portion", account.previous_wins.size()},
            {"period", account.period ? Json(account.period->period) : Json()},
            {"preperiod", account.period ? Json(account.period->preperiod) : Json()},
            {"last_heap", std::ssize(account.values) - 1},
            {"generators", Json::object()},
            {"relations", account.relations},
            {"p_elements", account.previous_wins},
            {"values", account.values},
            {"stages", Json::array()}};
  for (const auto& [letter, heap] : account.generators) json["generators"][letter] = heap;
  for (const auto& [heap, order, previous_wins] : account.stages)
    json["stages"].push_back({{"heap", heap}, {"order", order}, {"p_portion", previous_wins}});
  if (!account.positions.empty()) json["positions"] = account.positions;
  if (!account.reason.empty()) json["reason"] = account.reason;
  return json;
}

contract::Findings findings_of(const study::Report& report) {
  contract::Findings findings{report.status, report.notes, report.data.columns};
  for (const study::Row& row : report.data.rows) {
    contract::Row& record = findings.rows.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i)
      record[findings.columns[i]] = cell_json(findings.columns[i], row[i]);
  }
  return findings;
}

}  // namespace nimlab
