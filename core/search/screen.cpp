#include "search/screen.hpp"

#include <algorithm>
#include <cstdlib>

namespace make10 {
namespace {

std::uint64_t larger_part(const ValueSet::Entry& value) {
  return std::max(std::abs(value.num), value.den);
}

/// What a value shares with all its powers: whether a part is even, and whether a part is 1.
unsigned lasting_traits(const ValueSet::Entry& value) {
  const std::uint64_t smaller = std::min(std::abs(value.num), value.den);
  return (larger_part(value) & 1) | (smaller & 1) << 1 | (smaller == 1 ? 4 : 0);
}

/// A bit for each n such that `part`, as far as its factors of `prime` go, is an nth power.
[[gnu::noinline]] std::uint64_t degrees_by(unsigned prime, std::uint64_t part) {
  unsigned times = 0;
  for (; part % prime == 0; part /= prime) ++times;
  if (times == 0) return ~std::uint64_t{0};
  std::uint64_t degrees = 0;
  for (unsigned degree = 1; degree <= times; ++degree) {
    if (times % degree == 0) degrees |= std::uint64_t{1} << degree;
  }
  return degrees;
}

}  // namespace

void Screen::admit_powers(const Entry& result) {
  larger_part_ = larger_part(result);
  traits_ = lasting_traits(result);
  degrees_ = (std::uint64_t{1} << std::bit_width(larger_part_)) - 1;
  degrees_ &= degrees_by(2, larger_part_) & degrees_by(3, larger_part_);
}

[[gnu::always_inline]] inline unsigned Screen::sums(double known, const Sieve& sieve) const {
  const double difference = result_ - known;
  const double sum = result_ + known;
  unsigned found = 0;
  if (Sieve::cancels(difference, known)) {
    found = sides(kSums, {Op::kAdd});
  } else if (sieve.passes(difference)) {
    if (negatives_ || difference > 0) found |= sides({Op::kAdd}, {Op::kAdd});
    if (negatives_ || difference < 0) found |= sides({Op::kSubtract}, {});
  }
  if (Sieve::cancels(sum, known) || sieve.passes(sum)) found |= sides({}, {Op::kSubtract});
  return found;
}

[[gnu::always_inline]] inline unsigned Screen::products(double known, const Sieve& sieve) const {
  if (known * result_ == 0) return sides(kProducts, kProducts);
  unsigned found = 0;
  if (sieve.passes(result_ / known)) found |= sides({Op::kMultiply}, {Op::kMultiply});
  if (sieve.passes(known * inverse_)) found |= sides({Op::kDivide}, {});
  if (sieve.passes(result_ * known)) found |= sides({}, {Op::kDivide});
  return found;
}

[[gnu::always_inline]] inline unsigned Screen::powers(const Entry& known) const {
  if (larger_part_ == 1) return sides({Op::kPower}, {Op::kPower});
  const std::uint64_t part = larger_part(known);
  // A base and its power are powers of one number, so one divides the other.
  const bool base = lasting_traits(known) == traits_ && part > 1 &&
                    std::max(part, larger_part_) % std::min(part, larger_part_) == 0;
  // An exponent needs a base that is exact, and within the bound.
  const std::int64_t degree = std::abs(known.num);
  const bool exponent = part <= kBoundBits && (degrees_ >> degree & 1) != 0 &&
                        (63 - std::countl_zero(larger_part_)) * known.den < kBoundBits * degree;
  return (base ? sides({Op::kPower}, {}) : 0) | (exponent ? sides({}, {Op::kPower}) : 0);
}

const Screen::Entry* Screen::next(const Entry* entry, const Entry* end, const Sieve& sieve) {
  for (; entry != end; ++entry) {
    const double known = entry->approximate();
    unsigned found = 0;
    if (barred_ != kSums) found |= sums(known, sieve);
    if (barred_ != kProducts) found |= products(known, sieve);
    if (larger_part_ != 0) found |= powers(*entry);
    if (found == 0) continue;
    found_ = found;
    break;
  }
  return entry;
}

}  // namespace make10
