#pragma once

#include <cstdint>
#include <span>

#include "support/arena.hpp"

namespace make10 {

using Hash = std::uint64_t;

/// 2^64 over the golden ratio: multiplying by it spreads every bit into the high ones.
constexpr Hash kSpread = 0x9E3779B97F4A7C15;

constexpr Hash mix(Hash first, Hash second) {
  Hash bits = (first + 1) * kSpread;
  bits = ((bits ^ (bits >> 32)) + second) * kSpread;
  bits = (bits ^ (bits >> 29)) * kSpread;
  return bits ^ (bits >> 32);
}

/// Pointers filed under hashes that `mix` gave.
template <typename T>
class HashIndex {
 public:
  [[nodiscard]] std::size_t size() const { return used_; }

  /// The place for `hash`: null until the caller fills it, and valid until the next call.
  T*& at(Hash hash, Arena& arena) {
    if (2 * used_ >= slots_.size()) grow(arena);
    Slot& slot = find(hash);
    used_ += slot.item == nullptr ? 1 : 0;
    slot.hash = hash;
    return slot.item;
  }

 private:
  struct Slot {
    Hash hash;
    T* item;
  };

  [[gnu::always_inline]] Slot& find(Hash hash) {
    for (auto place = static_cast<std::size_t>(hash);; ++place) {
      Slot& slot = slots_[place & (slots_.size() - 1)];
      if (slot.item == nullptr || slot.hash == hash) return slot;
    }
  }

  void grow(Arena& arena) {
    const std::span<Slot> old = slots_;
    slots_ = arena.array<Slot>(old.empty() ? 128 : 2 * old.size());
    for (const Slot& slot : old) {
      if (slot.item != nullptr) find(slot.hash) = slot;
    }
  }

  std::span<Slot> slots_;
  std::size_t used_ = 0;
};

}  // namespace make10
