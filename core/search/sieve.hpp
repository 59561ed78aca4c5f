#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "rules/operators.hpp"
#include "search/value_set.hpp"

namespace make10 {

/// Rules out, without a gcd, operands that a group cannot make: nearly all of them when the group
/// has a table, and otherwise those that are too large or that the rules forbid as fractions.
///
/// Whole numbers below 2^53 are exact as doubles, and division rounds correctly. So equal
/// fractions give the very same quotient whether or not they are in lowest terms, and one bit per
/// quotient tells "certainly not here" from "worth an exact look".
class Sieve {
 public:
  /// A fraction's parts, which are exact whenever the sieve relies on them.
  struct Parts {
    double num;
    double den;
  };

  static Parts parts_of(const Fraction& value) {
    if (value.height() >= static_cast<Int>(kExact)) return {kExact, 1};
    return {static_cast<double>(static_cast<std::int64_t>(value.num())),
            static_cast<double>(static_cast<std::int64_t>(value.den()))};
  }

  Sieve() = default;
  Sieve(const Int& ceiling, bool whole) : largest_(parts_of(ceiling).num), whole_(whole) {}
  /// With a `precision` below a double's, values that agree in that many bits share their bit.
  Sieve(const ValueSet& table, Arena& arena, int precision = 52)
      : words_(arena.array<std::uint64_t>(std::bit_ceil(table.entries().size() + 7))),
        shift_(58 - std::countr_zero(words_.size())),
        kept_(~Hash{0} << (52 - precision)) {
    for (const ValueSet::Entry& entry : table.entries()) {
      const Hash bit = bit_of(entry.approximate());
      words_[bit / 64] |= std::uint64_t{1} << (bit % 64);
    }
  }

  /// The basic operators that might join `known` and a value of the group to make `result`.
  [[nodiscard]] Ops candidates(const Parts& result, const ValueSet::Entry& known) const {
    if (!words_.empty())
      return candidates(result, known, [this](double value) { return has_bit(value); });
    return candidates(result, known, [this](double value) -> unsigned {
      return std::abs(value) <= largest_ && (!whole_ || value == std::floor(value));
    });
  }

  /// 0 if the table certainly holds no value of this size, else 1.
  [[nodiscard]] unsigned has_bit(double value) const {
    const Hash bit = bit_of(value);
    return static_cast<unsigned>(words_[bit / 64] >> (bit % 64)) & 1U;
  }

 private:
  static constexpr double kExact = 0x1p53;

  template <typename Holds>
  static Ops candidates(const Parts& result, const ValueSet::Entry& known, const Holds& holds) {
    const auto num = static_cast<double>(known.num);
    const auto den = static_cast<double>(known.den);
    const double heights = (std::abs(result.num) + result.den) * (std::abs(num) + den);
    if (heights >= kExact || known.num == 0) return kBasic;
    const double ours = result.num * den;
    const double theirs = num * result.den;
    const double below = result.den * den;
    const unsigned difference = holds((ours - theirs) / below);
    const unsigned sum = holds((ours + theirs) / below);
    const unsigned quotient = holds(ours / theirs);
    const unsigned divided =
        holds(result.num * num / below) | (ours == 0 ? 0 : holds(theirs / ours));
    return Ops::from_bits(difference * kSums.bits() | sum * Ops{Op::kSubtract}.bits() |
                          quotient * Ops{Op::kMultiply}.bits() | divided * Ops{Op::kDivide}.bits());
  }

  /// Leaves the sign out, so that a − b and b − a are one test, and so are 0 and −0.
  [[nodiscard]] Hash bit_of(double value) const {
    const Hash bits = (std::bit_cast<Hash>(value) & kept_) << 1;
    return ((bits ^ (bits >> 32)) * kSpread) >> shift_;
  }

  std::span<std::uint64_t> words_;
  int shift_ = 0;
  Hash kept_ = 0;
  double largest_ = 0;
  bool whole_ = false;
};

}  // namespace make10
