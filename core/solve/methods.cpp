#include "solve/methods.hpp"

#include "solve/graphs/methods.hpp"
#include "solve/heaps/methods.hpp"
#include "solve/misere/methods.hpp"
#include "solve/packed/packed_method.hpp"
#include "solve/pairs/methods.hpp"
#include "solve/parts/methods.hpp"
#include "solve/patterns/methods.hpp"
#include "solve/plain/methods.hpp"
#include "solve/ranked/methods.hpp"
#include "solve/sums/methods.hpp"
#include "solve/sweep/sweep_method.hpp"
#include "solve/tokens/methods.hpp"
#include "solve/written/methods.hpp"

namespace nimlab {

Methods::Methods(Memory& memory, patterns::Provers& provers) : pair_tables(memory) {
  SweepMethods sweep = make_sweep_methods();
  misere::SumSearches misere_sums = misere::make_sum_searches();
  std::unique_ptr<patterns::RacingMethod> prover = patterns::make_method(provers);
  racer = prover.get();
  all.push_back(std::move(prover));
  // A rule that slides is better tabulated than searched.
  all.push_back(make_wythoff_table_method());
  all.push_back(make_rule_method(written_rules));
  all.push_back(std::move(sweep.look_up));
  // Closed forms, and work that is linear in the input.
  all.push_back(make_formula_method());
  all.push_back(make_nim_formula_method());
  all.push_back(make_labelling_method());
  all.push_back(make_pile_period_method());
  all.push_back(make_heap_method());
  all.push_back(make_path_method());
  all.push_back(misere::make_quotient_method());
  // A sum is taken apart before any method works on the whole of it.
  all.push_back(make_sum_method());
  all.push_back(make_mirror_method());
  all.push_back(make_nim_table_method());
  // The searches, which go by their costs.
  all.push_back(std::move(misere_sums.trial));
  all.push_back(make_twin_method());
  all.push_back(make_multipartite_method());
  all.push_back(make_tree_method());
  all.push_back(make_path_bag_method());
  all.push_back(make_cut_method());
  all.push_back(std::move(sweep.search));
  all.push_back(make_pair_search_method(pair_tables));
  all.push_back(make_look_ahead_method());
  all.push_back(make_packed_method());
  all.push_back(std::move(misere_sums.whole));
  all.push_back(make_product_method());
  all.push_back(make_part_bag_method());
  all.push_back(make_lone_part_method());
  // Plain search: the definition of truth.
  all.push_back(make_mex_method());
  all.push_back(make_retrograde_method());
  all.push_back(make_minimax_method());
}

}  // namespace nimlab
