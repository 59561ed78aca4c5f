#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "numbers/fraction.hpp"

namespace make10 {

/// The nine operators, and last the step that is just a given number.
enum class Op : std::uint8_t {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kPower,
  kRoot,
  kFactorial,
  kNegate,
  kJoin,
  kNumber,
};

/// A set of operators, which a loop visits in the order above.
class Ops {
 public:
  constexpr Ops() = default;
  constexpr Ops(std::initializer_list<Op> ops) {
    for (const Op op : ops) bits_ |= 1U << static_cast<unsigned>(op);
  }
  static constexpr Ops from_bits(unsigned bits) {
    Ops ops;
    ops.bits_ = bits;
    return ops;
  }

  [[nodiscard]] constexpr unsigned bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr int size() const { return std::popcount(bits_); }
  [[nodiscard]] constexpr bool has(Op op) const { return !(*this & Ops{op}).empty(); }
  constexpr Ops operator|(Ops other) const { return from_bits(bits_ | other.bits_); }
  constexpr Ops operator&(Ops other) const { return from_bits(bits_ & other.bits_); }
  constexpr Ops operator-(Ops other) const { return from_bits(bits_ & ~other.bits_); }
  friend constexpr bool operator==(Ops, Ops) = default;

  // The set is its own iterator: each step drops the first member.
  [[nodiscard]] constexpr Ops begin() const { return *this; }
  [[nodiscard]] static constexpr Ops end() { return {}; }
  constexpr Op operator*() const { return static_cast<Op>(std::countr_zero(bits_)); }
  constexpr void operator++() { bits_ &= bits_ - 1; }

 private:
  unsigned bits_ = 0;
};

constexpr Ops kSums{Op::kAdd, Op::kSubtract};
constexpr Ops kProducts{Op::kMultiply, Op::kDivide};
constexpr Ops kCommutative{Op::kAdd, Op::kMultiply};
constexpr Ops kBasic = kSums | kProducts;
constexpr Ops kTwoSided = kBasic | Ops{Op::kPower};
constexpr Ops kOneSided{Op::kRoot, Op::kFactorial, Op::kNegate};
constexpr Ops kEveryOp = kTwoSided | kOneSided | Ops{Op::kJoin};
constexpr Ops kExtra = kEveryOp - kBasic;

/// The operators that chain with `op`: + with −, × with ÷, and none with the rest.
constexpr Ops chain_of(Op op) {
  if (kSums.has(op)) return kSums;
  return kProducts.has(op) ? kProducts : Ops{};
}

enum class Side : std::uint8_t { kLeft, kRight };

/// What undoing an operator says of the missing operand. It may offer too much, never too little:
/// the search confirms each offer by applying the operator.
struct Missing {
  enum class Kind : std::uint8_t {
    kValue,       // only `value` could do; nothing, if that is a fault
    kEitherSign,  // `value` or its negative
    kMany,        // as in 0 × anything, 1^anything and anything^0; `value` is 0
  };
  Fraction value;
  Kind kind = Kind::kValue;
};

/// A row of the operator table. A one-sided operator takes its operand on the left.
struct Operator {
  std::string_view symbol;
  std::string_view noun;  // as in "You’ll need a factorial"
  int precedence;
  int effort;  // how much a step adds to a solution's complexity
  Fraction (*apply)(const Fraction& left, const Fraction& right);
  Missing (*undo)(const Fraction& result, const Fraction& known, Side known_side);
};

// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): constinit rules that out.
extern constinit const std::array<Operator, 10> kOperators;

inline const Operator& operator_of(Op op) { return kOperators[static_cast<std::size_t>(op)]; }

}  // namespace make10
