#pragma once

#include <cstdint>

#include "rules/operators.hpp"
#include "search/sieve.hpp"
#include "search/value_set.hpp"

namespace make10 {

/// Given the result of a step and one operand, rules out operators with no exact arithmetic.
class Screen {
 public:
  using Entry = ValueSet::Entry;

  /// Without `negatives`, no operand is below 0.
  Screen(const Entry& result, bool powers, bool negatives)
      : result_(result.approximate()), inverse_(1 / result_), negatives_(negatives) {
    if (powers) admit_powers(result);
  }

  /// Until it is called again, leaves out one chain: + and −, or × and ÷, or none.
  void bar(Ops chain) { barred_ = chain; }

  /// The first known operand from `entry` to `end` that some operator might join with a value in
  /// the sieve, or `end`.
  const Entry* next(const Entry* entry, const Entry* end, const Sieve& sieve);

  // Those operators, by the side of the known operand.
  [[nodiscard]] Ops on_left() const { return Ops::from_bits(found_) & kTwoSided; }
  [[nodiscard]] Ops on_right() const { return Ops::from_bits(found_ >> kRightShift); }

 private:
  static constexpr int kRightShift = 16;

  /// Both sets of operators in one word, which stays in a register.
  static constexpr unsigned sides(Ops left, Ops right) {
    return left.bits() | right.bits() << kRightShift;
  }

  void admit_powers(const Entry& result);
  [[nodiscard]] unsigned sums(double known, const Sieve& sieve) const;
  [[nodiscard]] unsigned products(double known, const Sieve& sieve) const;
  [[nodiscard]] unsigned powers(const Entry& known) const;

  double result_;
  double inverse_;
  bool negatives_;
  Ops barred_;
  unsigned found_ = 0;
  // With powers, which keep both parts within the bound:
  std::uint64_t larger_part_ = 0;
  std::uint64_t degrees_ = 0;  // bit n is set if the result may be an nth power
  unsigned traits_ = 0;
};

}  // namespace make10
