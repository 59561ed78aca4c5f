#include "search/screen.hpp"

#include <algorithm>
#include <cstdlib>

namespace make10 {
namespace {

constexpr int kMostDegree = 60;  // 2 to this power is past the bound

std::uint64_t larger_part(const ValueSet::Entry& value) {
  return std::max(std::abs(value.num), value.den);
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

void Screen::admit_powers(const ValueSet::Entry& result) {
  larger_part_ = larger_part(result);
  degrees_ = degrees_by(2, larger_part_) & degrees_by(3, larger_part_) &
             ((std::uint64_t{1} << std::bit_width(larger_part_)) - 1);
}

/// The base and the result are powers of one number, so one divides the other.
bool Screen::may_be_base(const ValueSet::Entry& known) const {
  if (larger_part_ == 1) return true;
  const std::uint64_t part = larger_part(known);
  return part > 1 && std::max(part, larger_part_) % std::min(part, larger_part_) == 0;
}

bool Screen::may_be_exponent(const ValueSet::Entry& known) const {
  if (larger_part_ == 1) return true;
  return larger_part(known) <= kMostDegree && (degrees_ >> std::abs(known.num) & 1) != 0;
}

const ValueSet::Entry* Screen::next(const ValueSet::Entry* entry, const ValueSet::Entry* end,
                                    const Sieve& sieve) {
  const double result = result_;
  for (; entry != end; ++entry) {
    const double known = entry->approximate();
    unsigned found = 0;
    const auto allow = [&](Ops on_left, Ops on_right) {
      found |= on_left.bits() | on_right.bits() << kRightShift;
    };
    if (barred_ != kSums) {
    if (Sieve::cancels(result - known, known)) {
      allow(kSums, {Op::kAdd});
    } else if (sieve.passes(result - known)) {
      if (negatives_ || result > known) allow({Op::kAdd}, {Op::kAdd});
      if (negatives_ || result < known) allow({Op::kSubtract}, {});
    }
    if (Sieve::cancels(result + known, known) || sieve.passes(result + known))
      allow({}, {Op::kSubtract});
    }
    if (barred_ != kProducts) {
    if (known * result == 0) allow(kProducts, kProducts);
    if (sieve.passes(result / known)) allow({Op::kMultiply}, {Op::kMultiply});
    if (sieve.passes(known * inverse_)) allow({Op::kDivide}, {});
    if (sieve.passes(result * known)) allow({}, {Op::kDivide});
    }
    if (larger_part_ != 0) {
      if (may_be_base(*entry)) allow({Op::kPower}, {});
      if (may_be_exponent(*entry)) allow({}, {Op::kPower});
    }
    if (found == 0) continue;
    found_ = found;
    break;
  }
  return entry;
}

}  // namespace make10
