// The calls "theorem" and "theorem-here".
#include "api/answers.hpp"
#include "contract/proof_file.hpp"
#include "game/reading/read_position.hpp"
#include "study/text_error.hpp"

namespace nimlab {

contract::TheoremAnswer theorem_call(Session& session, const contract::TheoremRequest& request) {
  Budget budget = session.budget(request);
  try {
    std::optional<study::Proof> proof;
    contract::TheoremAnswer answer{
        theorem_of(request.position, request.ranges, session.solver(), budget, proof)};
    answer.latex = theorem_latex(answer, request.position, request.ranges);
    if (proof) answer.proof = proof_text(*proof);
    if (proof && request.at) answer.run = study::machine_run(read_position(*request.at), proof->certificate);
    return answer;
  } catch (const OutOfTime& stop) {
    return {{.words = "No pattern was found.", .grounds = "It stopped as " + std::string(stop.what()) + '.'},
            true};
  } catch (const study::TextError& error) {
    Refused refused(error, error.text());
    refused.refusal.text = error.text();
    throw std::move(refused);
  }
}

contract::TheoremHere theorem_here_call(Session& session, const contract::Search& request) {
  const Position position = session.line(request).current();
  Budget budget = session.budget(request);
  try {
    return {study::applied_theorem(position, session.solver(), budget)};
  } catch (const OutOfBudget& stop) {
    return {std::nullopt, stop.cause() == Cause::time};
  }
}

}  // namespace nimlab
