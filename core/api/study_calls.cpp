// The calls "study", "study-report" and "study-text".
#include <algorithm>

#include "api/answers.hpp"
#include "contract/findings.hpp"
#include "study/text_error.hpp"

namespace nimlab {
namespace {

/// Listing the cases may cost more than a chunk does, so the last study is kept.
const study::Study& study_of(const study::Request& wanted) {
  thread_local std::pair<study::Request, std::unique_ptr<study::Study>> last;
  if (!last.second || !(last.first == wanted)) last = {wanted, study::make_study(wanted)};
  return *last.second;
}

std::string tally_text(const study::Tally& tally) {
  Json json = Json::array();
  for (const auto& [key, group] : tally.groups()) {
    for (const std::int64_t number : key) json.push_back(number);
    json.push_back(group.count);
    json.push_back(group.rank);
    for (const std::string& text : group.example) json.push_back(text);
  }
  return json_text(json);
}

void add_tally(study::Tally& tally, const std::string& text) {
  const Json json = Json::parse(text);
  for (std::size_t next = 0; next < json.size();) {
    study::Key key{};
    for (std::int64_t& number : key) number = json.at(next++).get<std::int64_t>();
    study::Group group;
    group.count = json.at(next++).get<std::uint64_t>();
    group.rank = json.at(next++).get<std::uint64_t>();
    for (std::string& part : group.example) part = json.at(next++).get_ref<const std::string&>();
    tally.add(key, group);
  }
}

/// A study has several texts, so a refusal says which is at fault.
template <class Work>
auto naming_the_text(const Work& work) {
  try {
    return work();
  } catch (const study::TextError& error) {
    Refused refused(error, error.text());
    refused.refusal.text = error.text();
    throw std::move(refused);
  }
}

study::Report report_for(const contract::ReportRequest& request, study::Tally& tally) {
  for (const std::string& text : request.tallies) add_tally(tally, text);
  return naming_the_text(
      [&] { return study_of(request.study).report(tally, {request.by, request.compare, request.periods}); });
}

}  // namespace

contract::ChunkResult study_call(Session& session, const contract::ChunkRequest& request) {
  return naming_the_text([&]() -> contract::ChunkResult {
    const study::Study& study = study_of(request.study);
    const std::uint64_t size = study.size().value_or(request.first + request.lines.size());
    const study::Chunk chunk{request.first, std::min(request.count, size - std::min(size, request.first)),
                             request.lines};
    const Budget slice = session.budget(request);
    study::Tally tally;
    const std::uint64_t done =
        study.run(chunk, {session.solver(), request.patience, slice, nullptr, true}, tally);
    return {study.size(), done, tally_text(tally)};
  });
}

contract::Report study_report_call(Session& /*session*/, const contract::ReportRequest& request) {
  study::Tally tally;
  const study::Report report = report_for(request, tally);
  return {findings_of(report), tally_text(tally), !report.sequence.empty(), report.across, report.outline};
}

contract::Text study_text_call(Session& /*session*/, const contract::ReportTextRequest& request) {
  study::Tally tally;
  study::Report report = report_for(request, tally);
  return {request.partial ? study::partial_report_text(std::move(report), request.format)
                          : study::report_text(report, request.format)};
}

}  // namespace nimlab
