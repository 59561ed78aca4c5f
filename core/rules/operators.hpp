#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "numbers/powers.hpp"
#include "rules/estimates.hpp"
#include "rules/ops.hpp"
#include "rules/undo.hpp"

namespace make10 {

enum class Fixity : std::uint8_t {
  kInfix,
  kPrefix,
  kPostfix,
  kDigits,  // it writes given digits as one number, which is no step; see `Numeral`
};

/// How readily people think of something, most familiar first. An answer ranks by the least
/// familiar thing that it needs.
enum class Familiarity : std::uint8_t {
  kBasic,
  kEveryday,
  kFraction,  // a step whose result is not whole, whatever its operator
  kSchool,
  kAdvanced,
  kRare,
  kObscure,
};

/// What becomes of a legal step when its operands lose their signs.
enum class WithoutSigns : std::uint8_t {
  kUnknown,
  kSameSize,           // it is legal, and its result has the same size
  kSameSizeOnTheLeft,  // the same, as long as the right operand keeps its sign
  kOtherSum,           // + and − may change places
};

/// What the search's shortcuts may assume of an operator. Each default assumes nothing, and the
/// search then tries the operator exactly: a line left out costs time, but a false one loses
/// answers.
struct Assumptions {
  /// The result's height is at most the product of the operands' heights; see `Fraction::height`.
  /// Among whole numbers the same is true of sizes, counting any below 2 as 2.
  bool keeps_height = false;
  /// Unless this is `kUnknown`, only `subtract` and `negate` turn non-negative operands negative.
  WithoutSigns without_signs = WithoutSigns::kUnknown;

  // For two-sided operators; estimates.hpp says what each must do.
  Estimate estimate = nullptr;
  MayGive may_give = nullptr;
  UndoInterval undo_interval = nullptr;

  /// For a one-sided operator that takes only the whole numbers from 0 to this.
  int largest_operand = 0;
};

/// All that is known of an operator. A one-sided operator takes its operand on the left.
struct Operator {
  std::string_view name{};
  std::string_view symbol{};
  std::u32string_view spellings{};  // as typed, in the signs of text/vocabulary.hpp, parted by |
  Fixity fixity = Fixity::kDigits;
  std::uint8_t operands = 0;  // how many tiles its move takes
  Familiarity familiarity = Familiarity::kRare;
  std::uint8_t precedence = 7;  // below that of negation, it is printed with spaces, as + is
  std::uint8_t weight = 0;      // how much a use adds to a solution's cost
  bool grows = false;           // so fast that the bound on steps comes with it
  Fraction (*apply)(const Fraction& left, const Fraction& right) = nullptr;
  /// Without it, the search tries every operand.
  Missing (*undo)(const Fraction& result, const Fraction& known, Side known_side) = nullptr;
  Assumptions assume{};
};

template <Fraction (*kStep)(const Fraction&)>
Fraction one_sided(const Fraction& operand, const Fraction& /*none*/) {
  return kStep(operand);
}

template <Fraction (*kInverse)(const Fraction&)>
Missing undo_one_sided(const Fraction& result, const Fraction& /*none*/, Side /*none*/) {
  return {kInverse(result)};
}

inline Fraction negative(const Fraction& value) { return -value; }

/// A row for each `Op`, in its order.
inline constexpr auto kOperators = [] {
  using enum Fixity;
  using enum Familiarity;
  using enum WithoutSigns;
  // clang-format off
  return std::to_array<Operator>({
      {"add", "+", U"+", kInfix, 2, kBasic, 1, 10, false, operator+, undo_add,
       {.keeps_height = true, .without_signs = kOtherSum,
        .estimate = estimate_add, .undo_interval = undo_interval_add}},
      {"subtract", "−", U"-", kInfix, 2, kBasic, 1, 12, false, operator-, undo_subtract,
       {.keeps_height = true, .without_signs = kOtherSum,
        .estimate = estimate_subtract, .undo_interval = undo_interval_subtract}},
      {"multiply", "×", U"*|X|·", kInfix, 2, kBasic, 2, 18, false, operator*, undo_multiply,
       {.keeps_height = true, .without_signs = kSameSize,
        .estimate = estimate_multiply, .undo_interval = undo_interval_multiply}},
      {"divide", "÷", U"/|:", kInfix, 2, kBasic, 2, 24, false, operator/, undo_divide,
       {.keeps_height = true, .without_signs = kSameSize,
        .estimate = estimate_divide, .undo_interval = undo_interval_divide}},
      {"power", "^", U"^|⁑", kInfix, 2, kSchool, 4, 32, true, power, undo_power,
       {.without_signs = kSameSizeOnTheLeft,
        .may_give = power_may_give, .undo_interval = undo_interval_power}},
      {"root", "√", U"√", kPrefix, 1, kSchool, 5, 30, false,
       one_sided<square_root>, undo_one_sided<inverse_square_root>,
       {.keeps_height = true, .without_signs = kSameSize}},
      {"factorial", "!", U"!", kPostfix, 1, kAdvanced, 6, 30, true,
       one_sided<factorial>, undo_one_sided<inverse_factorial>,
       {.without_signs = kSameSize, .largest_operand = kLargestFactorial}},
      {"negate", "−", U"", kPrefix, 1, kEveryday, 3, 20, false,
       one_sided<negative>, undo_one_sided<negative>,
       {.keeps_height = true, .without_signs = kSameSize}},
      {"join", "", U"", kDigits, 2, kEveryday, 7, 24},
      {"decimal", ".", U"", kDigits, 1, kRare, 7, 34},
      {"doubleFactorial", "!!", U"!!", kPostfix, 1, kObscure, 6, 44, true,
       one_sided<double_factorial>, undo_one_sided<inverse_double_factorial>,
       {.without_signs = kSameSize, .largest_operand = kLargestDoubleFactorial}},
#ifdef MAKE10_TEST_ROWS  // tests/extending adds operators here
      MAKE10_TEST_ROWS,
#endif
      {.familiarity = kBasic},  // a given number
  });
  // clang-format on
}();
static_assert(kOperators.size() == static_cast<std::size_t>(Op::kNumber) + 1);

constexpr const Operator& operator_of(Op op) { return kOperators[static_cast<std::size_t>(op)]; }

constexpr Ops kEveryOp = Ops::from_bits(Ops{Op::kNumber}.bits() - 1);

/// The operators whose row passes a test.
template <typename Test>
constexpr Ops ops_where(Test test) {
  Ops ops;
  for (const Op op : kEveryOp) {
    if (test(operator_of(op))) ops = ops | Ops{op};
  }
  return ops;
}

/// The operators that are at least as familiar as `familiarity`.
constexpr Ops ops_up_to(Familiarity familiarity) {
  return ops_where([=](const Operator& row) { return row.familiarity <= familiarity; });
}

constexpr Ops ops_written(Fixity fixity) {
  return ops_where([=](const Operator& row) { return row.fixity == fixity; });
}

constexpr Ops kSums{Op::kAdd, Op::kSubtract};
constexpr Ops kProducts{Op::kMultiply, Op::kDivide};
constexpr Ops kCommutative{Op::kAdd, Op::kMultiply};
constexpr Ops kBasic = kSums | kProducts;
static_assert(kBasic == ops_up_to(Familiarity::kBasic), "Only + − × ÷ are basic.");
constexpr Ops kExtra = kEveryOp - kBasic;

constexpr Ops kTwoSided = ops_written(Fixity::kInfix);
constexpr Ops kPrefix = ops_written(Fixity::kPrefix);
constexpr Ops kPostfix = ops_written(Fixity::kPostfix);
constexpr Ops kOneSided = kPrefix | kPostfix;
constexpr Ops kGrowing = ops_where([](const Operator& row) { return row.grows; });

/// The operators that chain with `op`: + with −, × with ÷, and none with the rest.
constexpr Ops chain_of(Op op) {
  if (kSums.has(op)) return kSums;
  return kProducts.has(op) ? kProducts : Ops{};
}

}  // namespace make10
