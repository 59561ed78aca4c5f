// The forward half again on a second type of number: machine integers, where they suffice.

#include "search/search.hpp"

namespace make10 {

/// Whether the group's values are whole, not negative and in range, and each comes from the four
/// basic steps with the larger operand first.
bool Search::fits_integers(const Group& group) const {
  return integers_ && group.count > 1 && group.ceiling < 0x1p62;
}

/// Both sides must have their tables.
template <typename Visit>
void Search::each_integer(const Split& split, Visit visit) {
  const bool zero_allowed = referee_.steps() != Steps::kPositive;
  const std::span<const ValueSet::Entry> larges = split.large->made.entries();
  for (const ValueSet::Entry& small : split.small->made.entries()) {
    budget_.spend(2 * kSieveWork * static_cast<Work>(larges.size()));
    const auto one = static_cast<std::uint64_t>(small.num);
    for (const ValueSet::Entry& large : larges) {
      const std::uint64_t high = std::max<std::uint64_t>(one, large.num);
      const std::uint64_t low = one + large.num - high;
      if (high != 0 || zero_allowed) visit(high + low);
      if (low != 0 || zero_allowed) visit(high * low);
      if (low != high || zero_allowed) visit(high - low);
      // The sum again is quicker than a branch that cannot be predicted.
      if (low != 0) visit(high % low == 0 ? high / low : high + low);
    }
  }
}

bool Search::fits_machine(const Group& group) const {
  return fits_integers(group) || (fits_doubles(group) && group.ceiling < 0x1p62);
}

bool Search::list_in_machine_integers(Group& group, ValueSet& table) {
  std::uint64_t pairs = 0;
  for (const Split& split : groups_.splits(group)) {
    if (!build_table(*split.small) || !build_table(*split.large)) return false;
    pairs += std::uint64_t{split.small->made.size()} * split.large->made.size();
  }
  const bool whole = fits_integers(group);
  if (pairs > Arena::kCap / 256 || !table.reserve((whole ? 4 : 2) * pairs + 1, arena_, kSpareForAnswers))
    return false;
  if (group.count == 1) table.add_whole(groups_.numbers()[std::countr_zero(group.mask)]);
  if (whole) {
    ValueSet values = table;  // a copy that nothing else can reach stays in registers
    for (const Split& split : groups_.splits(group)) {
      each_integer(split, [&](std::uint64_t value) { values.add_whole(static_cast<std::int64_t>(value)); });
    }
    table = values;
    return true;
  }
  budget_.spend(3 * kStepWork * static_cast<Work>(pairs));
  const auto add = [&](std::int64_t num, std::int64_t den) {
    if (den != 0 && (num >= 0 || !no_negatives_)) table.add(lowest_terms(num, den), arena_);
  };
  const auto add_steps = [&](Ops ops, const ValueSet::Entry& left, const ValueSet::Entry& right) {
    const std::int64_t one = left.num * right.den;
    const std::int64_t other = right.num * left.den;
    const std::int64_t den = left.den * right.den;
    if (ops.has(Op::kAdd)) add(one + other, den);
    if (ops.has(Op::kSubtract)) add(one - other, den);
    if (ops.has(Op::kMultiply)) add(left.num * right.num, den);
    if (ops.has(Op::kDivide)) add(other < 0 ? -one : one, std::abs(other));
  };
  for (const Split& split : groups_.splits(group)) {
    for (const ValueSet::Entry& large : split.large->made.entries()) {
      if (!table.reserve(6 * split.small->made.size(), arena_, kSpareForAnswers)) return false;
      for (const ValueSet::Entry& small : split.small->made.entries()) {
        add_steps(split.small_right, large, small);
        add_steps(split.small_left, small, large);
      }
    }
  }
  return true;
}

std::span<const std::uint8_t> Search::sweep(std::int64_t from, std::size_t count) {
  constexpr int kMostSwept = 6;
  Group& all = *groups_.goals().back();
  if (!fits_integers(all) || all.count > kMostSwept) return {};
  // Values out of range all land on one spare mark, which saves a branch.
  const std::span<std::uint8_t> marks = arena_.array<std::uint8_t>(count + 1);
  const auto mark = [first = marks.data(), count, from](std::uint64_t value) {
    first[std::min<std::uint64_t>(value - from, count)] = 1;
  };
  for (const Split& split : groups_.splits(all)) {
    if (!build_table(*split.small) || !build_table(*split.large)) return {};
    each_integer(split, mark);
  }
  for (const Group* goal : groups_.goals()) {
    for (const ValueSet::Entry& entry : goal->made.entries()) mark(entry.num);
  }
  return marks.first(count);
}

}  // namespace make10
