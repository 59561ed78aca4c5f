#include "ideas/cost.hpp"

#include <bit>

#include "expression/print.hpp"

namespace make10 {

Cost cost_of_step(const Node& node) {
  constexpr int kBrackets = 6;

  Cost cost;
  for (const Op op : node.operators()) {
    cost.familiarity = std::max(cost.familiarity, operator_of(op).familiarity);
    cost.weight += operator_of(op).weight;
  }
  if (node.left == nullptr) {
    cost.numbers = node.numeral.count;
    return cost;
  }
  if (kSums.has(node.op)) {
    cost.weight += node.op == Op::kAdd && node.left->op == Op::kSubtract ? 1 : 0;  // pluses first
  } else {
    cost.weight += 64 - std::countl_zero(static_cast<std::uint64_t>(node.value.height()));
  }
  if (node.op == Op::kNegate) {
    cost.weight += Cost::kNegation;
    // −2 and −.2 read as numbers, and not as a negative step or a fraction.
    if (node.left->left == nullptr) return cost;
  }
  if (!node.value.is_whole()) {
    cost.familiarity = std::max(cost.familiarity, Familiarity::kFraction);
    cost.weight += Cost::kFractionStep;
  }
  if (node.value.is_negative()) cost.weight += Cost::kNegativeStep;
  if (binds_looser(node.left->op, node.op, Side::kLeft)) cost.weight += kBrackets;
  if (node.right != nullptr &&
      (node.right->op == Op::kNegate || binds_looser(node.right->op, node.op, Side::kRight))) {
    cost.weight += kBrackets;
  }
  return cost;
}

Cost cost_of(const Node& node) {
  Cost cost;
  each_step(node, [&](const Node& step) { cost = cost + cost_of_step(step); });
  return cost;
}

}  // namespace make10
