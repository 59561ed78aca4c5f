#pragma once

#include <array>
#include <cstdint>

#include "expression/node.hpp"

namespace make10 {

/// What makes a step easy or hard for a person to think of. `traits_of` defines each.
enum Trait : std::uint8_t {
  // Their weights are fitted to people's times for the 24 game.
  kFractionStep,
  kNegativeStep,
  kZeroOrOne,
  kEqualOperands,
  kTwoBranches,
  kResultBits,
  kSmallerOperandBits,
  kProductBits,
  // These are 0 unless the target is large. Their weights are fitted to Countdown's contestants.
  kLargeSumBits,
  kRoundProductBits,
  // Their weights are a guess, since the data has only + − × ÷.
  kExtraOperator,
  kUnfamiliarity,
  kTraitCount,
};
using Traits = std::array<float, kTraitCount>;

/// `two_branches`: each of the step's operands is itself made from several numbers.
Traits traits_of(const Node& step, bool two_branches, float target_bits);

/// log2(1 + |value|).
float bits_of(const Fraction& value);

}  // namespace make10
