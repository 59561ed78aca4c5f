// The forward half again on a second type of number: machine integers, where they suffice.

#include "search/search.hpp"
#include "search/whole_steps.hpp"

namespace make10 {
namespace {

[[gnu::noinline]] void add_reduced(std::int64_t num, std::int64_t den, ValueSet& table) {
  reduce(num, den);
  table.add_narrow(num, den);
}

}  // namespace

/// Below the bound on steps, nothing overflows and no rule about size applies.
bool Search::fits_machine(const Group& group) const {
  return (whole_steps_ || fits_doubles(group)) && group.ceiling < kBound;
}

bool Search::list_by_machine(Group& group, ValueSet& table) {
  std::uint64_t pairs = 0;
  for (const Split& split : groups_.splits(group)) {
    if (!build_table(*split.small) || !build_table(*split.large)) return false;
    pairs += std::uint64_t{split.small->made.size()} * split.large->made.size();
  }
  const std::size_t room = (whole_steps_ ? 4 : 2) * pairs + 1;
  if (pairs > Arena::kCap / 256 || !table.reserve(room, arena_, kSpareForAnswers)) return false;
  budget_.spend((whole_steps_ ? 2 * kSieveWork : 3 * kStepWork) * static_cast<Work>(pairs));
  if (group.count == 1) table.add_narrow(groups_.number_of(group));
  for (const Split& split : groups_.splits(group)) {
    if (whole_steps_) {
      add_whole_steps(split, table);
    } else if (!add_fraction_steps(split, table)) {
      return false;
    }
  }
  return true;
}

/// The table has room for them all.
void Search::add_whole_steps(const Split& split, ValueSet& table) const {
  const bool zero_allowed = steps() != Steps::kPositive;
  ValueSet values = table;  // a copy that nothing else can reach stays in registers
  const auto add = [&](std::uint64_t value) {
    values.add_narrow(static_cast<std::int64_t>(value));
  };
  for (const ValueSet::Entry& small : split.small->made.entries()) {
    for (const ValueSet::Entry& large : split.large->made.entries()) {
      each_whole_step(small.num, large.num, zero_allowed, add);
    }
  }
  table = values;
}

/// Says whether there was room.
bool Search::add_fraction_steps(const Split& split, ValueSet& table) {
  const auto add = [&](std::int64_t num, std::int64_t den) {
    if (den != 0 && (num >= 0 || !no_negatives_)) add_reduced(num, den, table);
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
  for (const ValueSet::Entry& large : split.large->made.entries()) {
    if (!table.reserve(6 * split.small->made.size(), arena_, kSpareForAnswers)) return false;
    for (const ValueSet::Entry& small : split.small->made.entries()) {
      add_steps(split.small_right, large, small);
      add_steps(split.small_left, small, large);
    }
  }
  return true;
}

}  // namespace make10
