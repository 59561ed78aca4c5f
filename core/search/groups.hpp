#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "rules/numeral.hpp"
#include "rules/puzzle.hpp"
#include "search/buckets.hpp"
#include "search/budget.hpp"
#include "search/sieve.hpp"
#include "search/value_set.hpp"
#include "support/callback.hpp"

namespace make10 {

struct Group;

/// A way to part a group in two for its last step. `small` has no more numbers than `large`.
struct Split {
  Group* small;
  Group* large;
  // The operators that may have `small` on their left, and on their right.
  Ops small_left;
  Ops small_right;
};

/// Some of a puzzle's numbers, and what the search has learnt about them.
struct Group {
  /// No value they make has a height more than 1 above this. It is infinite if none is known.
  double ceiling = 0;
  /// The same for every value but the plain product of them all, whose size is `product`.
  double lower_ceiling = 0;
  std::int64_t product = 0;
  unsigned mask = 0;  // their places among the numbers
  int count = 0;
  std::span<const Split> splits;  // smallest `small` first; filled in by `Groups::splits`

  enum class Table : std::uint8_t { kNotYet, kBuilt, kTooLarge };
  Table table = Table::kNotYet;
  // Where signs are free, these two hold sizes alone for several numbers; see `Search::has_twin`.
  ValueSet made;    // all they can make once the table is built, and until then the values found
  ValueSet missed;  // values they are known not to make
  Buckets tallest_first;  // the table again, by 1 over the height, once that order is wanted
  Sieve sieve;
  Work asked = 0;  // what questions about them have cost so far

  [[nodiscard]] bool has_table() const { return table == Table::kBuilt; }
};

/// The groups of a puzzle. Equal numbers are interchangeable, so equal choices are one group.
class Groups {
 public:
  Groups(const Numbers& numbers, const Rules& rules, Ops operators, Arena& arena);

  /// The groups that a solution may use, smallest first.
  [[nodiscard]] std::span<Group* const> goals() const { return goals_; }

  [[nodiscard]] std::span<const int> numbers() const { return numbers_; }

  [[nodiscard]] int number_of(const Group& lone) const {
    return numbers_[std::countr_zero(lone.mask)];
  }

  /// The group of each choice of places in `typed`, which are these numbers before sorting.
  [[nodiscard]] std::span<Group* const> by_places_in(const Numbers& typed) const;

  /// Whether there are so many numbers that a closer look at heights pays.
  [[nodiscard]] bool prunes_by_height() const { return numbers_.size() > 6; }

  std::span<const Split> splits(Group& group) {
    if (group.splits.empty() && group.count > 1) list_splits(group);
    return group.splits;
  }

  /// Whether the group can be written with no step: as a given number, or as digits side by side.
  [[nodiscard]] bool has_numerals(const Group& group) const {
    return group.count == 1 || (operators_.has(Op::kJoin) && (group.mask & ~digits_) == 0);
  }

  // Each visits until `visit` returns true, and says whether it did.
  [[nodiscard]] bool each_numeral(const Group& group, const Fraction& value,
                                  Callback<bool(Numeral)> visit) const;
  [[nodiscard]] bool each_numeral_value(const Group& group,
                                        Callback<bool(const Fraction&)> visit) const;

 private:
  void describe(Group& group, unsigned mask, double heights) const;
  void lower_ceiling(Group& group) const;
  [[nodiscard]] int height_at(std::size_t place) const;
  void list_splits(Group& group);
  [[nodiscard]] unsigned places_to_try(unsigned mask) const;
  [[nodiscard]] std::uint8_t most_places(const Group& group) const;
  [[nodiscard]] bool writes(unsigned mask, std::int64_t digits, Numeral numeral) const;
  [[nodiscard]] bool each_join(unsigned mask, std::int64_t head, Numeral numeral,
                               Callback<bool(const Fraction&)> visit) const;

  Arena& arena_;
  Ops operators_;
  bool in_order_;
  bool whole_values_;       // every value is whole, steps and numerals alike
  std::span<int> numbers_;  // sorted, unless their order matters
  unsigned digits_ = 0;     // the places of those that may be joined, or follow a point
  std::span<Group*> by_mask_;
  std::span<Group*> by_count_;
  std::span<Group*> goals_;
};

}  // namespace make10
