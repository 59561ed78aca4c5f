// Two operators that the product does not have, added as docs/extending.md describes. Their rows
// let the search assume nothing. This header comes first in every file of these tests.

#pragma once

#include "rules/undo.hpp"

namespace make10 {

inline Fraction mean(const Fraction& left, const Fraction& right) {
  const Fraction sum = left + right;
  return sum.ok() ? sum / 2 : sum;
}

inline Missing undo_mean(const Fraction& result, const Fraction& known, Side /*known_side*/) {
  const Fraction sum = result * 2;
  return {sum.ok() ? sum - known : sum};
}

/// n(n + 1)/2. Unlike a factorial, it takes large numbers, and its row has no `undo`.
inline Fraction triangle(const Fraction& value) {
  if (!value.is_whole() || value.is_negative()) return Fault::kNoFactorial;
  const Fraction twice = value * (value + 1);
  return twice.ok() ? twice / 2 : twice;
}

}  // namespace make10

#define MAKE10_TEST_OPS kMean, kTriangle

// clang-format off
#define MAKE10_TEST_ROWS \
  {"mean", "@", U"@", kInfix, 2, kRare, 2, 40, false, mean, undo_mean}, \
  {"triangle", "?", U"", kPostfix, 1, kRare, 6, 40, true, one_sided<triangle>}
// clang-format on
