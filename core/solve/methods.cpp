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

std::vector<std::unique_ptr<Method>> make_methods(pairs::Tables& pair_tables, WrittenRules& written_rules,
                                                  patterns::Provers& provers) {
  std::vector<std::unique_ptr<Method>> methods;
  SweepMethods sweep = make_sweep_methods();
  misere::SumSearches misere_sums = misere::make_sum_searches();
  methods.push_back(patterns::make_method(provers));
  methods.push_back(make_rule_method(written_rules));
  methods.push_back(std::move(sweep.look_up));
  // Closed forms, and work that is linear in the input.
  methods.push_back(make_formula_method());
  methods.push_back(make_nim_formula_method());
  methods.push_back(make_labelling_method());
  methods.push_back(make_pile_period_method());
  methods.push_back(make_heap_method());
  methods.push_back(make_path_method());
  methods.push_back(misere::make_quotient_method());
  // A sum is taken apart before any method works on the whole of it.
  methods.push_back(make_sum_method());
  methods.push_back(make_mirror_method());
  // Tables for one kind of game.
  methods.push_back(make_nim_table_method());
  methods.push_back(make_wythoff_table_method());
  methods.push_back(std::move(misere_sums.trial));
  // Searches of graphs, which go by their costs.
  methods.push_back(make_twin_method());
  methods.push_back(make_multipartite_method());
  methods.push_back(make_tree_method());
  methods.push_back(make_path_bag_method());
  methods.push_back(make_cut_method());
  methods.push_back(std::move(sweep.search));
  methods.push_back(make_pair_search_method(pair_tables));
  // Those that cannot tell what they would cost go in this order. Look-ahead only asks the others, and may
  // settle in a moment what would take them a minute.
  methods.push_back(make_look_ahead_method());
  methods.push_back(make_packed_method());
  methods.push_back(make_lone_part_method());
  methods.push_back(std::move(misere_sums.whole));
  methods.push_back(make_product_method());
  methods.push_back(make_part_bag_method());
  // Plain search: the definition of truth.
  methods.push_back(make_mex_method());
  methods.push_back(make_retrograde_method());
  methods.push_back(make_minimax_method());
  return methods;
}

}  // namespace nimlab
