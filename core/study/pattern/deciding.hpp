// Claims and counts that machines settle for all sizes at once.
#pragma once

#include "study/proof/box.hpp"

namespace nimlab::study {

/// For a claim that could only be sampled. If machines decide it, the coverage becomes a proof, and the cases
/// its smallest counterexample if it has one. Otherwise the coverage says why not.
void decide_by_machines(const Claim& claim, CoveredCases& covered);

}  // namespace nimlab::study
