#pragma once

#include <algorithm>
#include <cstdint>

namespace make10 {

/// Visits the whole results of + − × ÷ on two whole numbers, none of them negative. It may visit
/// one twice.
template <typename Visit>
[[gnu::always_inline]] inline void each_whole_step(std::uint64_t one, std::uint64_t other,
                                                   bool zero_allowed, const Visit& visit) {
  const std::uint64_t high = std::max(one, other);
  const std::uint64_t low = one + other - high;
  if (high != 0 || zero_allowed) visit(high + low);
  if (low != 0 || zero_allowed) visit(high * low);
  if (low != high || zero_allowed) visit(high - low);
  // The sum again is quicker than a branch that cannot be predicted.
  if (low != 0) visit(high % low == 0 ? high / low : high + low);
}

}  // namespace make10
