#pragma once

#include <algorithm>
#include <cmath>

#include "rules/operators.hpp"

namespace make10 {

/// A range in which a value must lie. It is rounded outwards and only chooses what to look at.
struct Window {
  double low = -INFINITY;
  double high = INFINITY;

  /// Between two ends, with room for the rounding of any operands up to `scale`.
  static Window between(double one, double other, double scale = 0);

  [[nodiscard]] bool holds(double value) const { return low <= value && value <= high; }
  [[nodiscard]] double least_size() const { return std::max({low, -high, 0.0}); }
  [[nodiscard]] double greatest_size() const { return std::max(-low, high); }

  /// Where the other operand must lie for `op`, with `known` on `side`, to land in this window.
  /// For the base of a power, that is where its size must lie. Factorials have no such window.
  [[nodiscard]] Window undo(Op op, double known, Side side) const;
};

}  // namespace make10
