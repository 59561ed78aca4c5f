#include "numbers/fraction.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace make10 {
namespace {

using Size = __uint128_t;

int bit_width(Int value) {
  const auto size = static_cast<Size>(value < 0 ? -value : value);
  const auto high = static_cast<std::uint64_t>(size >> 64);
  return high != 0 ? 128 - std::countl_zero(high)
                   : 64 - std::countl_zero(static_cast<std::uint64_t>(size));
}

std::int64_t narrow(Int part) { return static_cast<std::int64_t>(part); }

Fraction lowest_terms(std::int64_t num, std::int64_t den) {
  reduce(num, den);
  return Fraction::reduced(num, den);
}

/// Divides both by their greatest common divisor, and returns that. `positive` must be so.
[[gnu::noinline]] Int cancel(Int& any, Int& positive) {
  auto one = static_cast<Size>(any < 0 ? -any : any);
  auto other = static_cast<Size>(positive);
  while (other > 1 && (one | other) >> 64 != 0) one = std::exchange(other, one % other);
  const Int divisor = static_cast<Int>(other == 0 ? one : narrow_gcd(one, other));
  if (divisor != 1) {
    any /= divisor;
    positive /= divisor;
  }
  return divisor;
}

// Wide fractions cancel before they multiply, which keeps the gcds short and the parts in range.

[[gnu::noinline]] Fraction wide_sum(const Fraction& left, const Fraction& right) {
  Int left_den = left.den();
  Int right_den = right.den();
  Int shared = cancel(left_den, right_den);
  const bool fits = product_fits(left.num(), right_den) && product_fits(right.num(), left_den) &&
                    product_fits(left_den, right.den());
  if (!fits) return Fault::kTooLarge;
  Int num = left.num() * right_den + right.num() * left_den;
  cancel(num, shared);
  return Fraction::reduced(num, left_den * right_den * shared);
}

[[gnu::noinline]] Fraction wide_product(const Fraction& left, const Fraction& right) {
  std::array<Int, 2> num{left.num(), right.num()};
  std::array<Int, 2> den{left.den(), right.den()};
  cancel(num[0], den[1]);
  cancel(num[1], den[0]);
  const bool fits = product_fits(num[0], num[1]) && product_fits(den[0], den[1]);
  return fits ? Fraction::reduced(num[0] * num[1], den[0] * den[1]) : Fault::kTooLarge;
}

[[gnu::noinline]] double wide_approximation(Int part) {
  const auto size = static_cast<Size>(part < 0 ? -part : part);
  const double near = static_cast<double>(static_cast<std::uint64_t>(size >> 64)) * 0x1p64 +
                      static_cast<double>(static_cast<std::uint64_t>(size));
  return part < 0 ? -near : near;
}

/// Writes a number that is not negative backwards from `end`, and returns where it starts.
char* write_digits(Int whole, char* end) {
  const Int tens = whole >> 32 == 0 ? static_cast<std::uint32_t>(whole) / 10 : whole / 10;
  *--end = static_cast<char>('0' + static_cast<std::uint64_t>(whole) -
                             10 * static_cast<std::uint64_t>(tens));
  return tens == 0 ? end : write_digits(tens, end);
}

}  // namespace

double approximate(Int whole) {
  return narrow(whole) == whole ? static_cast<double>(narrow(whole)) : wide_approximation(whole);
}

double Fraction::approximate() const {
  return make10::approximate(num_) / make10::approximate(den_);
}

double Fraction::approximate_height() const {
  return std::abs(make10::approximate(num_)) + make10::approximate(den_);
}

[[gnu::noinline]] bool product_fits(Int left, Int right) {
  return bit_width(left) + bit_width(right) <= 125;
}

Fraction operator+(const Fraction& left, const Fraction& right) {
  if (!left.is_narrow() || !right.is_narrow()) return wide_sum(left, right);
  const std::int64_t num =
      narrow(left.num()) * narrow(right.den()) + narrow(right.num()) * narrow(left.den());
  const std::int64_t den = narrow(left.den()) * narrow(right.den());
  // Adding a whole number keeps a fraction in lowest terms.
  return left.is_whole() || right.is_whole() ? Fraction::reduced(num, den) : lowest_terms(num, den);
}

Fraction operator-(const Fraction& left, const Fraction& right) { return left + -right; }

Fraction operator*(const Fraction& left, const Fraction& right) {
  if (!left.is_narrow() || !right.is_narrow()) return wide_product(left, right);
  return lowest_terms(narrow(left.num()) * narrow(right.num()),
                      narrow(left.den()) * narrow(right.den()));
}

Fraction operator/(const Fraction& left, const Fraction& right) {
  if (right.is_zero()) return Fault::kDividesByZero;
  return left * (right.is_negative() ? Fraction::reduced(-right.den(), -right.num())
                                     : Fraction::reduced(right.den(), right.num()));
}

std::string to_text(const Fraction& value) {
  TextSpace space;
  return std::string(to_text(value, space));
}

std::string_view to_text(const Fraction& value, TextSpace& space) {
  char* const end = space.data() + space.size();
  char* start = end;
  if (!value.is_whole()) *(start = write_digits(value.den(), end) - 1) = '/';
  start = write_digits(value.abs().num(), start);
  constexpr std::string_view kMinus = "−";
  if (value.is_negative()) kMinus.copy(start -= kMinus.size(), kMinus.size());
  return {start, static_cast<std::size_t>(end - start)};
}

}  // namespace make10
