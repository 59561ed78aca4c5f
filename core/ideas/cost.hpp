#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "expression/node.hpp"

namespace make10 {

/// How far an expression is from the simplest and most natural. It orders both the spellings of
/// an idea and the ideas themselves.
struct Cost {
  // Each of these outweighs any number of those before it, and of other steps.
  static constexpr std::int64_t kNegativeStep = 1 << 16;
  static constexpr std::int64_t kNegation = kNegativeStep << 16;  // so 1 − 2 beats 1 + (−2)
  static constexpr std::int64_t kFractionStep = kNegation << 16;

  // These are compared in this order.
  Familiarity familiarity = Familiarity::kBasic;  // of the least familiar thing that it uses
  int numbers = 0;
  std::int64_t weight = 0;

  [[nodiscard]] std::int64_t fraction_steps() const { return weight / kFractionStep; }
  [[nodiscard]] std::int64_t negations() const { return weight % kFractionStep / kNegation; }
  [[nodiscard]] std::int64_t negative_steps() const { return weight % kNegation / kNegativeStep; }

  Cost operator+(const Cost& other) const {
    return {std::max(familiarity, other.familiarity), numbers + other.numbers,
            weight + other.weight};
  }
  friend auto operator<=>(const Cost&, const Cost&) = default;
};

/// What the last step adds to the cost of its operands.
Cost cost_of_step(const Node& node);
Cost cost_of(const Node& node);

}  // namespace make10
