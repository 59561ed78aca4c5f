#pragma once

#include <algorithm>

#include "rules/puzzle.hpp"

namespace make10 {

/// Whether a positive value never needs a negative step, except in an exponent.
///
/// Give each other step its size in place of its value. A product stays a product, and a sum or
/// difference becomes the sum or the difference of two sizes, larger first. That is the same idea
/// with no negative step, so it costs less. It needs both + and −, freedom to rearrange, and no
/// negative number.
inline bool sizes_suffice(const Puzzle& puzzle, Ops operators) {
  return (operators & kSums) == kSums && !puzzle.rules.in_order &&
         std::none_of(puzzle.numbers.begin(), puzzle.numbers.end(), [](int n) { return n < 0; });
}

/// The signs that a search with `operators` must cover to find every idea in its cheapest spelling.
inline Signs signs_needed(const Puzzle& puzzle, Ops operators) {
  const bool sign_matters = operators.has(Op::kPower) || puzzle.target <= 0;
  return sizes_suffice(puzzle, operators) && !sign_matters ? Signs::kNoNegatives : Signs::kBoth;
}

/// Whether a group that makes a step's value makes its negative too, and by the same kind of step
/// unless that is a power. A verdict then depends on sizes alone, but for a few operands.
///
/// Where steps are whole, a number with a point cannot be negated. In order, `.5 − 4.5` then has no
/// such twin.
inline bool signs_are_free(const Rules& rules, Ops operators) {
  const bool stuck = rules.in_order && operators.has(Op::kDecimal);
  return operators.has(Op::kNegate) &&
         (rules.steps == Steps::kAny || (rules.steps == Steps::kWhole && !stuck));
}

/// The operators that make a new size from a negative right operand: a power, and either of + and −
/// where it must stand in for the other.
inline Ops sign_takers_of(Ops operators) {
  return Ops{Op::kPower} | ((operators & kSums) == kSums ? Ops{} : kSums);
}

}  // namespace make10
