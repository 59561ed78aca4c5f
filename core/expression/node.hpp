#pragma once

#include "rules/operators.hpp"

namespace make10 {

struct Form;

/// A step of an expression, with the steps it is made from. Numbers, joined or not, have no
/// operands; a one-sided operator has a left one.
struct Node {
  Fraction value;
  Op op = Op::kNumber;
  const Node* left = nullptr;
  const Node* right = nullptr;
  mutable const Form* form = nullptr;  // kept by `form_of`, as expressions share their parts
};

/// Visits every step in postfix order.
template <typename Visit>
void each_step(const Node& node, const Visit& visit) {
  if (node.left != nullptr) each_step(*node.left, visit);
  if (node.right != nullptr) each_step(*node.right, visit);
  visit(node);
}

}  // namespace make10
