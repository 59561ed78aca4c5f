#pragma once

#include <cstdint>
#include <span>

#include "numbers/fraction.hpp"
#include "support/hash.hpp"

namespace make10 {

/// A flat hash set of fractions, in the order they were added.
class ValueSet {
 public:
  /// A fraction at half its size. Whatever three numbers make fits.
  struct Entry {
    std::int64_t num;
    std::int64_t den;

    [[nodiscard]] Fraction exact() const { return Fraction::reduced(num, den); }
    [[nodiscard]] double approximate() const {
      return static_cast<double>(num) / static_cast<double>(den);
    }
    friend bool operator==(const Entry&, const Entry&) = default;
  };

  [[nodiscard]] std::span<const Entry> entries() const { return entries_.first(size_); }

  [[nodiscard]] bool contains(const Fraction& value) const {
    const Entry entry = narrow(value);
    return size_ != 0 && slot_of(entry) != 0 && entry.exact() == value;
  }

  /// False when the value is too large for an entry, or the arena has no room.
  bool add(const Fraction& value, Arena& arena);

 private:
  static Entry narrow(const Fraction& value) {
    return {static_cast<std::int64_t>(value.num()), static_cast<std::int64_t>(value.den())};
  }

  /// Holds the entry's place counting from 1, or 0 where it would go.
  [[nodiscard]] std::uint32_t& slot_of(const Entry& entry) const {
    const Hash hash =
        ((static_cast<Hash>(entry.den) << 27) + static_cast<Hash>(entry.num)) * kSpread;
    for (auto place = static_cast<std::size_t>(hash >> shift_);; ++place) {
      std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
      if (slot == 0 || entries_[slot - 1] == entry) return slot;
    }
  }

  bool grow(Arena& arena);

  std::span<Entry> entries_;
  std::span<std::uint32_t> slots_;
  std::uint32_t size_ = 0;
  int shift_ = 0;
};

}  // namespace make10
