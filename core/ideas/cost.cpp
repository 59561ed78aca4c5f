#include "ideas/cost.hpp"

#include <bit>

#include "expression/print.hpp"

namespace make10 {

Cost cost_of_step(const Node& node) {
  // A fraction or a negative step outweighs any number of other steps.
  constexpr int kFraction = 8000;
  constexpr int kNegative = 800;
  constexpr int kBrackets = 6;

  Cost cost{Ops{node.op} & kExtra, operator_of(node.op).effort};
  if (node.left == nullptr) {
    cost.numbers = node.op == Op::kJoin ? static_cast<int>(to_text(node.value).size()) : 1;
    return cost;
  }
  if (kSums.has(node.op)) {
    cost.effort += node.op == Op::kAdd && node.left->op == Op::kSubtract ? 1 : 0;  // pluses first
  } else {
    cost.effort += 64 - std::countl_zero(static_cast<std::uint64_t>(node.value.height()));
  }
  if (!node.value.is_whole()) cost.effort += kFraction;
  const bool signed_number = node.op == Op::kNegate && node.left->left == nullptr;
  if (node.value.is_negative() && !signed_number) cost.effort += kNegative;
  if (binds_looser(node.left->op, node.op, Side::kLeft)) cost.effort += kBrackets;
  if (node.right != nullptr && binds_looser(node.right->op, node.op, Side::kRight)) {
    cost.effort += kBrackets;
  }
  return cost;
}

Cost cost_of(const Node& node) {
  Cost cost;
  each_step(node, [&](const Node& step) { cost = cost + cost_of_step(step); });
  return cost;
}

}  // namespace make10
