#include "search/sieve.hpp"

namespace make10 {

/// What is within the error of the value shares a cell with one end of that range. The value may
/// itself be out by as much.
[[gnu::always_inline]] inline void Sieve::mark(double size) const {
  constexpr auto kSlack = static_cast<Hash>(2 * kError * 0x1p53);  // in the last place
  const auto bits = std::bit_cast<Hash>(size);
  const Hash low = cell_of(bits - kSlack) * kSpread;
  const Hash high = cell_of(bits + kSlack) * kSpread;
  word_of(low) |= bits_of(low);
  if (high != low) word_of(high) |= bits_of(high);
}

void Sieve::add(double size) { mark(size); }

void Sieve::add(std::span<const ValueSet::Entry> values) {
  for (const ValueSet::Entry& value : values) mark(std::abs(value.approximate()));
}

void Sieve::add_basic_steps(const ValueSet& ones, const ValueSet& others) {
  const Sieve sieve = *this;  // a copy that nothing else can reach stays in registers
  for (const ValueSet::Entry& one : ones.entries()) {
    const double a = std::abs(one.approximate());
    for (const ValueSet::Entry& other : others.entries()) {
      const double b = std::abs(other.approximate());
      const double difference =
          cancels(a - b, b) ? (one.exact().abs() - other.exact().abs()).approximate() : a - b;
      // Dividing by 0 marks a size that is never asked for.
      sieve.mark(a + b);
      sieve.mark(std::abs(difference));
      sieve.mark(a * b);
      sieve.mark(a / b);
      sieve.mark(b / a);
    }
  }
}

}  // namespace make10
