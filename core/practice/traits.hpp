#pragma once

#include <array>
#include <cstdint>

#include "expression/node.hpp"

namespace make10 {

/// What makes a step easy or hard for a person to hit upon.
enum Trait : std::uint8_t {
  kFractionStep,
  kNegativeStep,
  kZeroOrOne,
  kEqualOperands,
  kTwoBranches,
  kResultBits,
  kSmallerOperandBits,
  kProductBits,
  kExtraOperator,
  kTraitCount,
};
using Traits = std::array<float, kTraitCount>;

/// `two_branches`: each of the step's operands is itself made from several numbers.
Traits traits_of(const Node& step, bool two_branches);

/// log2(1 + |value|).
float bits_of(const Fraction& value);

}  // namespace make10
