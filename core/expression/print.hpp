#pragma once

#include <string>

#include "expression/node.hpp"
#include "rules/rules.hpp"
#include "support/arena.hpp"

namespace make10 {

/// Infix that reads back as exactly these steps, with the fewest brackets that leave no doubt.
std::string print(const Node& node);

/// The last step alone, on the values of its operands: "8 ÷ 4/5".
std::string print_step(const Node& node);

/// Whether an operand binds too loosely to stand bare beside a two-sided operator.
constexpr bool binds_looser(Op operand, Op op, Side side) {
  return operator_of(operand).precedence <
         operator_of(op).precedence + (side == Side::kLeft ? 0 : 1);
}

/// Turns a + (b − c) into a + b − c, and likewise for ×, wherever the rules allow the new steps.
const Node* without_idle_brackets(const Node* node, const Referee& referee, Arena& arena);

}  // namespace make10
