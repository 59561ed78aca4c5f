#pragma once

#include <cmath>
#include <cstdint>

#include "rules/operators.hpp"
#include "search/sieve.hpp"
#include "search/value_set.hpp"

namespace make10 {

/// Given the result of a step and one operand, rules out operators with no exact arithmetic.
class Screen {
 public:
  /// Without `negatives`, no operand is below 0.
  Screen(const ValueSet::Entry& result, bool powers, bool negatives)
      : result_(result.approximate()), inverse_(1 / result_), negatives_(negatives) {
    if (powers) admit_powers(result);
  }

  /// The first known operand from `entry` to `end` that some operator might join with a value in
  /// the sieve, or `end`.
  const ValueSet::Entry* next(const ValueSet::Entry* entry, const ValueSet::Entry* end,
                              const Sieve& sieve);

  void bar(Ops barred) { barred_ = barred; }

  // Those operators, by the side of the known operand.
  [[nodiscard]] Ops on_left() const { return Ops::from_bits(found_); }
  [[nodiscard]] Ops on_right() const { return Ops::from_bits(found_ >> kRightShift); }

 private:
  static constexpr int kRightShift = 16;

  void admit_powers(const ValueSet::Entry& result);
  [[nodiscard]] bool may_be_base(const ValueSet::Entry& known) const;
  [[nodiscard]] bool may_be_exponent(const ValueSet::Entry& known) const;

  double result_;
  double inverse_;
  bool negatives_;
  Ops barred_;
  unsigned found_ = 0;  // the bits of both sets of operators
  // With powers, which keep both parts within the bound:
  std::uint64_t larger_part_ = 0;
  std::uint64_t degrees_ = 0;  // bit n is set if the result may be an nth power
};

}  // namespace make10
