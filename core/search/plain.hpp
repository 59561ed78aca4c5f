#pragma once

#include "expression/node.hpp"
#include "rules/puzzle.hpp"
#include "search/budget.hpp"

namespace make10 {

/// The plain solver: writes every legal postfix expression over the numbers, token by token, and
/// evaluates it on a stack. It is the fast solver's oracle and baseline, and shares only the
/// operator table with it. Says whether it visited them all.
bool each_expression(const Numbers& numbers, const Rules& rules, Budget& budget,
                     Callback<void(const Node&)> visit);

}  // namespace make10
