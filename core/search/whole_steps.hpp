#pragma once

#include <algorithm>
#include <cstdint>

namespace make10 {

/// Visits the results of + − × ÷ on two whole numbers, which may be 0 only if `zero_allowed`. In
/// place of a step that is not allowed it visits the sum again, which is quicker than a branch.
template <typename Visit>
[[gnu::always_inline]] inline void each_whole_step(std::uint64_t one, std::uint64_t other,
                                                   bool zero_allowed, const Visit& visit) {
  const std::uint64_t sum = one + other;
  const std::uint64_t high = std::max(one, other);
  const std::uint64_t low = sum - high;
  const std::uint64_t quotient = high / std::max<std::uint64_t>(low, 1);
  visit(sum);
  visit(one * other);
  visit(high - low < (zero_allowed ? 0 : 1) ? sum : high - low);
  visit(quotient * low == high ? quotient : sum);
}

}  // namespace make10
