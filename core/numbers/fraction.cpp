#include "numbers/fraction.hpp"

#include <bit>
#include <utility>

namespace make10 {
namespace {

int bit_width(Int value) {
  const auto size = static_cast<__uint128_t>(value < 0 ? -value : value);
  const auto high = static_cast<std::uint64_t>(size >> 64);
  return high != 0 ? 128 - std::countl_zero(high)
                   : 64 - std::countl_zero(static_cast<std::uint64_t>(size));
}

/// WebAssembly has no 128-bit instructions, so parts that fit 32 bits take a 64-bit path.
bool is_narrow(const Fraction& value) {
  return static_cast<std::int32_t>(value.num()) == value.num() &&
         static_cast<std::int32_t>(value.den()) == value.den();
}

template <typename Part>
Fraction lowest_terms(Part num, Part den) {
  if (den == 1) return num;
  if constexpr (std::is_same_v<Part, Int>) {
    if (bit_width(num) < 64 && bit_width(den) < 64) return lowest_terms<std::int64_t>(num, den);
  }
  Part divisor = num < 0 ? -num : num;
  for (Part rest = den; rest != 0;) divisor = std::exchange(rest, divisor % rest);
  return Fraction::reduced(num / divisor, den / divisor);
}

template <typename Part>
Fraction sum(const Fraction& left, const Fraction& right) {
  const auto left_den = static_cast<Part>(left.den());
  const auto right_den = static_cast<Part>(right.den());
  const Part num =
      static_cast<Part>(left.num()) * right_den + static_cast<Part>(right.num()) * left_den;
  const Part den = left_den * right_den;
  // Adding a whole number keeps a fraction in lowest terms.
  return left_den == 1 || right_den == 1 ? Fraction::reduced(num, den) : lowest_terms(num, den);
}

template <typename Part>
Fraction product(const Fraction& left, const Fraction& right) {
  return lowest_terms<Part>(static_cast<Part>(left.num()) * static_cast<Part>(right.num()),
                            static_cast<Part>(left.den()) * static_cast<Part>(right.den()));
}

std::string digits(Int whole) {
  const char last = static_cast<char>('0' + whole % 10);
  return whole < 10 ? std::string(1, last) : digits(whole / 10) + last;
}

}  // namespace

bool product_fits(Int left, Int right) { return bit_width(left) + bit_width(right) <= 125; }

Fraction operator+(const Fraction& left, const Fraction& right) {
  if (is_narrow(left) && is_narrow(right)) return sum<std::int64_t>(left, right);
  const bool fits = product_fits(left.num(), right.den()) &&
                    product_fits(right.num(), left.den()) && product_fits(left.den(), right.den());
  return fits ? sum<Int>(left, right) : Fault::kTooLarge;
}

Fraction operator-(const Fraction& left, const Fraction& right) { return left + -right; }

Fraction operator*(const Fraction& left, const Fraction& right) {
  if (is_narrow(left) && is_narrow(right)) return product<std::int64_t>(left, right);
  const bool fits = product_fits(left.num(), right.num()) && product_fits(left.den(), right.den());
  return fits ? product<Int>(left, right) : Fault::kTooLarge;
}

Fraction operator/(const Fraction& left, const Fraction& right) {
  if (right.is_zero()) return Fault::kDividesByZero;
  return left * (right.is_negative() ? Fraction::reduced(-right.den(), -right.num())
                                     : Fraction::reduced(right.den(), right.num()));
}

std::string to_text(const Fraction& value) {
  std::string text = value.is_negative() ? "−" : "";
  text += digits(value.abs().num());
  if (!value.is_whole()) text += '/' + digits(value.den());
  return text;
}

}  // namespace make10
