// The functions of the language as instructions. The tables of functions say which is which.
#pragma once

#include "language/compiled/expression_compiler.hpp"

namespace nimlab::language::compiled {

using Compile = Symbol(const SymbolCall&);

Compile equivalence, implication, either, both, negation, choice;
Compile is_equal, is_less, is_more, is_member, is_odd, is_prime;
Compile itself, sum_of_two, difference, product, power, quotient, exact_quotient, remainder, size, root,
    exact_root;
Compile sum, nim_sum, common_divisor, minimum, maximum;
Compile range, list, tuple, item, length, replaced, removed, sorted, reversed;
Compile ones, bits_of_both, bits_of_either, transposed, lines, flattened;
Compile all, any, count, total, each, filter, joined, defined;
Compile vertices, edges, neighbours, complement;

template <Compile condition>
Symbol negated(const SymbolCall& call) {
  return Symbol::truth(call.program.negated(condition(call).value));
}

template <Compile listed>
Symbol length_of(const SymbolCall& call) {
  return Symbol::whole(call.lists.length(listed(call).items));
}

}  // namespace nimlab::language::compiled
