// When a group gets a table of its values, or a sieve of them.

#include "search/search.hpp"

namespace make10 {
namespace {

constexpr std::size_t kSmallTable = 12'000;     // in steps to list it
constexpr std::size_t kLargestTable = 1 << 18;  // in values
// Three numbers fill a sieve in about so many steps in doubles, which even one question repays.
constexpr std::size_t kStepsOfThree = 200;
constexpr std::size_t kUnknown = SIZE_MAX;

}  // namespace

/// An estimate from the group's first split, which is one number against the rest.
std::size_t Search::steps_to_list(Group& group) {
  if (group.count <= 2) return 0;
  const std::span<const Split> splits = groups_.splits(group);
  const Split& first = splits.front();
  if (!first.small->has_table() || !first.large->has_table()) return kUnknown;
  return first.small->made.size() * first.large->made.size() *
         (first.small_left.size() + first.small_right.size()) *
         std::min(splits.size(), std::size_t{2} * group.count);
}

/// Three numbers count as small too once their questions have cost about as much as the table.
bool Search::build_table_if_small(Group& group) {
  if (group.table != Group::Table::kNotYet) return group.has_table();
  if (group.count > 2) {
    const Split& first = groups_.splits(group).front();
    if (!build_table_if_small(*first.large) || !build_table(*first.small)) return false;
  }
  const std::size_t steps = steps_to_list(group);
  const bool repaid = group.count == 3 && group.asked >= kStepWork * static_cast<Work>(steps);
  return (steps <= kSmallTable || repaid) && build_table(group);
}

/// Once a group's questions have cost about as much as a sieve would, the sieve pays. This gives
/// the steps to fill it then, and else `kUnknown`.
std::size_t Search::steps_worth_taking(Group& group) {
  const bool by_doubles = group.count > 2 && fits_doubles(group);
  if (by_doubles && group.count == 3) return kStepsOfThree;
  if (group.count > 2) {
    if (group.asked <= 0) return kUnknown;
    Group& rest = *groups_.splits(group).front().large;
    if (by_doubles && rest.sieve.filled()) build_table_if_small(rest);
  }
  const std::size_t steps = steps_to_list(group);
  if (steps == kUnknown) return kUnknown;
  // Where it takes exact steps, a small group keeps the values themselves too.
  const bool with_table = (steps <= kSmallTable || group.count == 3) && !by_doubles;
  auto price = static_cast<Work>(steps);
  if (with_table && fits_machine(group)) {
    price /= 4;
  } else if (!by_doubles) {
    price *= kStepWork;
  }
  const bool pays = group.asked >= price && budget_.left() >= 4 * price;
  return pays && (!with_table || build_table(group)) ? steps : kUnknown;
}

void Search::fill_sieve_if_worth_it(Group& group) {
  if (group.sieve.filled()) return;
  const Work before = budget_.spent();
  if (const std::size_t steps = group.has_table() ? 0 : steps_worth_taking(group);
      steps != kUnknown) {
    const std::size_t values = group.has_table() ? group.made.size() : steps / 4;
    if (!arena_.has_room(8 * values + kSpareForAnswers)) return;
    Sieve sieve = group.sieve;
    sieve.open(values, arena_);
    if (fill(sieve, group)) group.sieve = sieve;
  }
  // If the price was too low, trying again at once would starve every later question too.
  if (budget_.exhausted()) group.asked = 4 * (before - budget_.spent());
}

/// Whether a sieve for the group can be filled with no exact arithmetic.
bool Search::fits_doubles(const Group& group) const {
  return !operators_.has_any(kExtra) && referee_.steps() == Steps::kAny &&
         !std::isinf(group.ceiling);
}

bool Search::fill(Sieve& sieve, Group& group) {
  if (group.has_table()) {
    sieve.add(group.made.entries());
    budget_.spend(kSieveWork * static_cast<Work>(group.made.size()));
    return true;
  }
  bool listed = true;
  for (const Split& split : groups_.splits(group)) {
    listed = build_table_if_small(*split.large) && build_table(*split.small) && listed;
  }
  if (listed && fits_doubles(group)) {
    for (const Split& split : groups_.splits(group)) {
      sieve.add_basic_steps(split.small->made, split.large->made);
      budget_.spend(3 * kSieveWork *
                    static_cast<Work>(split.small->made.size() * split.large->made.size()));
    }
    return true;
  }
  return !each_value(group, [&](const Fraction& value) {
    const ValueSet::Entry entry = ValueSet::Entry::of(value);
    sieve.add({&entry, 1});
    return false;
  });
}

bool Search::build_table(Group& group) {
  if (group.table != Group::Table::kNotYet) return group.has_table();
  ValueSet table;
  const bool fits =
      fits_machine(group) ? list_by_machine(group, table) : list_exactly(group, table);
  if (budget_.exhausted()) return false;
  group.table = fits ? Group::Table::kBuilt : Group::Table::kTooLarge;
  if (fits) group.made = table;
  return fits;
}

/// Says whether the group has its table in that order afterwards.
bool Search::order_by_height(Group& group) {
  if (!arena_.has_room(Buckets::kBytesEach * group.made.size() + kSpareForAnswers)) return false;
  budget_.spend(kStepWork * static_cast<Work>(group.made.size()));
  const auto shortness = [](const ValueSet::Entry& entry) { return 1 / entry.height(); };
  group.tallest_first = Buckets(group.made, shortness, arena_);
  return true;
}

bool Search::list_exactly(Group& group, ValueSet& table) {
  for (const Split& split : groups_.splits(group)) {
    if (!build_table(*split.large)) return false;
  }
  const auto add = [&](const Fraction& value) {
    if (table.size() == kLargestTable || !table.reserve(1, arena_, kSpareForAnswers)) return true;
    table.add(value, arena_);
    return false;
  };
  const bool sizes_only = signs_are_free_in(group);
  return !each_base_value(group, [&](const Fraction& made) {
    budget_.spend(2 * kSieveWork);
    const Fraction value = sizes_only ? made.abs() : made;
    // A value that is there already has had its one-sided steps.
    return !table.contains(ValueSet::Entry::of(value)) &&
           each_one_sided(value, sizes_only ? kOneSided - Ops{Op::kNegate} : kOneSided, add);
  });
}

}  // namespace make10
