#include "rules/operators.hpp"

#include "numbers/powers.hpp"

namespace make10 {
namespace {

using Value = const Fraction&;

constexpr Missing kMany{{}, Missing::Kind::kMany};
constexpr Missing kNothing{Fault::kIrrational};

Missing undo_add(Value result, Value known, Side /*known_side*/) { return {result - known}; }

Missing undo_subtract(Value result, Value known, Side known_side) {
  return {known_side == Side::kLeft ? known - result : result + known};
}

Missing undo_multiply(Value result, Value known, Side /*known_side*/) {
  return result.is_zero() && known.is_zero() ? kMany : Missing{result / known};
}

Missing undo_divide(Value result, Value known, Side known_side) {
  if (known.is_zero()) return known_side == Side::kLeft && result.is_zero() ? kMany : kNothing;
  return {known_side == Side::kLeft ? known / result : result * known};
}

Missing exponent_for(Value result, Value base) {
  const bool base_stays = base.is_zero() || base.abs() == 1;
  if (base_stays) return result == base || result == base.abs() ? kMany : kNothing;
  if (result == 1) return {0};
  if (result.is_zero() || result == -1) return kNothing;
  const Fraction exponent = logarithm(base, result);
  return exponent.ok() && power(base, exponent) == result ? Missing{exponent} : kNothing;
}

Missing base_for(Value result, Value exponent) {
  if (exponent.is_zero()) return result == 1 ? kMany : kNothing;
  const bool even = (exponent.num() & 1) == 0;
  if (result.is_negative() && (even || !exponent.is_whole())) return kNothing;
  const Fraction size = power(result.abs(), 1 / exponent);
  if (!size.ok()) return kNothing;
  if (even && exponent.is_whole() && !size.is_zero()) return {size, Missing::Kind::kEitherSign};
  return {result.is_negative() ? -size : size};
}

Missing undo_power(Value result, Value known, Side known_side) {
  return known_side == Side::kLeft ? exponent_for(result, known) : base_for(result, known);
}

Missing undo_root(Value result, Value /*known*/, Side /*known_side*/) {
  return result.is_negative() ? kNothing : Missing{result * result};
}

}  // namespace

constinit const std::array<Operator, 10> kOperators{{
    {"+", "addition", 1, 10, [](Value a, Value b) { return a + b; }, undo_add},
    {"−", "subtraction", 1, 12, [](Value a, Value b) { return a - b; }, undo_subtract},
    {"×", "multiplication", 2, 18, [](Value a, Value b) { return a * b; }, undo_multiply},
    {"÷", "division", 2, 24, [](Value a, Value b) { return a / b; }, undo_divide},
    {"^", "a power", 4, 32, power, undo_power},
    {"√", "a square root", 5, 30, [](Value a, Value) { return square_root(a); }, undo_root},
    {"!", "a factorial", 6, 30, [](Value a, Value) { return factorial(a); },
     [](Value result, Value, Side) { return Missing{inverse_factorial(result)}; }},
    {"−", "a minus sign in front", 3, 20, [](Value a, Value) { return -a; },
     [](Value result, Value, Side) { return Missing{-result}; }},
    // Joining acts on the given digits, not on values, so to the search it is one more number.
    {"", "joined digits", 7, 24, nullptr, nullptr},
    {"", "", 7, 0, nullptr, nullptr},
}};

}  // namespace make10
