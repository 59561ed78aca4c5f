#include "practice/traits.hpp"

#include <algorithm>
#include <cmath>

#include "numbers/powers.hpp"

namespace make10 {

float bits_of(const Fraction& value) {
  const auto part = [](Int whole) {
    return static_cast<float>(static_cast<std::int64_t>(std::min<Int>(whole, kBound)));
  };
  return std::log2(1 + part(value.abs().num()) / part(value.den()));
}

Traits traits_of(const Node& step, bool two_branches) {
  Traits traits{};
  const auto note = [&](Trait trait, bool holds) { traits[trait] = holds ? 1 : 0; };
  note(kExtraOperator, kExtra.has(step.op));
  if (step.left == nullptr) return traits;
  note(kFractionStep, !step.value.is_whole());
  note(kNegativeStep, step.value.is_negative());
  note(kZeroOrOne, step.value == 0 || step.value == 1);
  traits[kResultBits] = bits_of(step.value);
  if (step.right == nullptr) return traits;
  note(kEqualOperands, step.left->value == step.right->value);
  note(kTwoBranches, two_branches);
  const float left = bits_of(step.left->value);
  const float right = bits_of(step.right->value);
  traits[kSmallerOperandBits] = std::min(left, right);
  if (kProducts.has(step.op) && step.left->value != 1 && step.right->value != 1) {
    traits[kProductBits] = std::max({traits[kResultBits], left, right});
  }
  return traits;
}

}  // namespace make10
