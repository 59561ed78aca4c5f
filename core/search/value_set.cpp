#include "search/value_set.hpp"

#include <bit>

namespace make10 {

bool ValueSet::add(const Fraction& value, Arena& arena) {
  const Entry entry = narrow(value);
  if (entry.exact() != value || (size_ == entries_.size() && !grow(arena))) return false;
  std::uint32_t& slot = slot_of(entry);
  if (slot == 0) {
    entries_[size_] = entry;
    slot = ++size_;
  }
  return true;
}

bool ValueSet::grow(Arena& arena) {
  const std::span<const Entry> old = entries();
  const std::size_t capacity = old.empty() ? 8 : 2 * old.size();
  if (!arena.has_room(capacity * (sizeof(Entry) + 2 * sizeof(std::uint32_t)))) return false;
  entries_ = arena.array<Entry>(capacity);
  slots_ = arena.array<std::uint32_t>(2 * capacity);
  shift_ = 64 - std::countr_zero(slots_.size());
  for (std::uint32_t place = 0; place < size_; ++place) {
    slot_of(old[place]) = place + 1;
    entries_[place] = old[place];
  }
  return true;
}

}  // namespace make10
