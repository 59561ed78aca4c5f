// The forward half again on a second type of number: machine integers, where they suffice.

#include "search/search.hpp"
#include "search/whole_steps.hpp"

namespace make10 {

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
  if (group.count == 1) table.add_narrow(groups_.number_of(group));
  if (whole) {
    budget_.spend(2 * kSieveWork * static_cast<Work>(pairs));
    const bool zero_allowed = steps() != Steps::kPositive;
    ValueSet values = table;  // a copy that nothing else can reach stays in registers
    for (const Split& split : groups_.splits(group)) {
      for (const ValueSet::Entry& small : split.small->made.entries()) {
        for (const ValueSet::Entry& large : split.large->made.entries()) {
          each_whole_step(small.num, large.num, zero_allowed, [&](std::uint64_t value) { values.add_narrow(static_cast<std::int64_t>(value)); });
        }
      }
    }
    table = values;
    return true;
  }
  budget_.spend(3 * kStepWork * static_cast<Work>(pairs));
  const auto add = [&](std::int64_t num, std::int64_t den) {
    if (den == 0 || (num < 0 && no_negatives_)) return;
    reduce(num, den);
    table.add_narrow(num, den);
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

}  // namespace make10
