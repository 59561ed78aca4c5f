#pragma once

#include <bit>
#include <cmath>
#include <cstdint>

#include "search/value_set.hpp"

namespace make10 {

/// Rules out values that a group cannot make, from their sizes as doubles. It never turns away a
/// size within a relative error of 2^−42 of one that the group makes.
///
/// At first it knows only the group's ceiling and whether values must be whole. Once filled, it
/// has a Bloom filter on their leading bits that turns away nearly all else.
class Sieve {
 public:
  Sieve() = default;
  Sieve(double ceiling, bool whole)
      : least_(whole ? 0.5 : 0.5 / ceiling), greatest_(ceiling * (1 + kError)), whole_(whole) {}

  /// Readies it to be filled with about so many values.
  void open(std::size_t values, Arena& arena) {
    last_word_ = std::bit_ceil(values / 2 + 2) - 1;
    words_ = arena.array<std::uint64_t>(last_word_ + 1).data();
  }

  [[nodiscard]] bool filled() const { return words_ != nullptr; }

  void add(double size);
  void add(std::span<const ValueSet::Entry> values);

  /// Adds all that + − × ÷ make of one value from each set. The results must be small enough to
  /// hold.
  void add_basic_steps(const ValueSet& ones, const ValueSet& others);

  /// Whether the difference of two values that are within 2^−50 may be out by more than the
  /// sieve allows for.
  [[gnu::always_inline]] static bool cancels(double difference, double one) {
    return std::abs(difference) <= std::abs(one) * 0x1p-6;
  }

  [[nodiscard]] bool passes_zero() const { return !filled() || holds(0); }

  /// False if the group certainly does not make it, or it is 0.
  [[nodiscard, gnu::always_inline]] bool passes(double value) const {
    const double size = std::abs(value);
    if (size > greatest_ || size < least_) return false;
    return filled() ? holds(size) : !whole_ || std::abs(size - std::rint(size)) <= size * kError;
  }

 private:
  static constexpr double kError = 0x1p-42;
  static constexpr int kDroppedBits = 17;

  void mark(double size) const;

  [[nodiscard, gnu::always_inline]] bool holds(double size) const {
    const Hash hash = cell_of(std::bit_cast<Hash>(size)) * kSpread;
    return (~word_of(hash) & bits_of(hash)) == 0;
  }

  /// Rounds to the leading bits, so that whole numbers lie well inside their cells.
  [[gnu::always_inline]] static Hash cell_of(Hash bits) {
    return (bits + (1 << (kDroppedBits - 1))) >> kDroppedBits;
  }
  [[gnu::always_inline]] static Hash bits_of(Hash hash) {
    return Hash{1} << (hash >> 58) | Hash{1} << (hash >> 52) % 64;
  }
  [[nodiscard, gnu::always_inline]] std::uint64_t& word_of(Hash hash) const {
    return words_[hash >> 30 & last_word_];
  }

  double least_ = 0;
  double greatest_ = 0;
  std::uint64_t* words_ = nullptr;
  std::uint32_t last_word_ = 0;
  bool whole_ = false;
};

}  // namespace make10
