#include "search/sweep.hpp"

#include "search/whole_steps.hpp"

namespace make10 {
namespace {

constexpr int kMostSwept = 6;

/// Lists the values of groups. Nothing is looked up in these lists, so unlike tables they need no
/// index, and may hold a value twice.
class Lister {
 public:
  explicit Lister(Search& search)
      : search_(search), recent_(search.arena().array<std::uint64_t>(1 << kRecentBits).data()) {}

  std::span<const std::uint64_t> values_of(Group& group) {
    std::span<const std::uint64_t>& list = lists_[group.mask];
    if (list.data() != nullptr) return list;
    std::size_t pairs = 0;
    for (const Split& split : search_.groups().splits(group))
      pairs += values_of(*split.small).size() * values_of(*split.large).size();
    std::uint64_t* const first = search_.arena().uninitialized<std::uint64_t>(4 * pairs + 1).data();
    std::uint64_t* next = first;
    if (group.count == 1) *next++ = search_.groups().number_of(group);
    each_result(group, [&next, recent = recent_, mask = group.mask](std::uint64_t value) {
      const std::uint64_t tagged = value << kMostSwept | mask;
      *next = value;
      next +=
          std::exchange(recent[value * kSpread >> (64 - kRecentBits)], tagged) != tagged ? 1 : 0;
    });
    return list = {first, next};
  }

  template <typename Visit>
  void each_result(Group& group, const Visit& visit) {
    const bool zero_allowed = search_.steps() != Steps::kPositive;
    for (const Split& split : search_.groups().splits(group)) {
      const std::span<const std::uint64_t> larges = values_of(*split.large);
      for (const std::uint64_t small : values_of(*split.small)) {
        search_.budget().spend(kSieveWork * static_cast<Work>(larges.size()));
        for (const std::uint64_t large : larges) each_whole_step(small, large, zero_allowed, visit);
      }
    }
  }

 private:
  static constexpr int kRecentBits = 12;

  Search& search_;
  std::uint64_t* recent_;  // values that were listed lately, each with its group's mask
  std::array<std::span<const std::uint64_t>, 1 << kMostSwept> lists_;
};

}  // namespace

std::span<const std::uint8_t> sweep(Search& search, std::int64_t from, std::size_t count) {
  Group& all = *search.groups().goals().back();
  if (!search.whole_steps() || all.count > kMostSwept || all.ceiling > 0x1p57) return {};
  // Values out of range all land on one spare mark, which saves a branch.
  const std::span<std::uint8_t> marks = search.arena().array<std::uint8_t>(count + 1);
  const auto mark = [first = marks.data(), count, from](std::uint64_t value) {
    first[std::min<std::uint64_t>(value - from, count)] = 1;
  };
  Lister lister(search);
  lister.each_result(all, mark);
  for (Group* goal : search.groups().goals()) {
    if (goal == &all) break;
    for (const std::uint64_t value : lister.values_of(*goal)) mark(value);
  }
  return marks.first(count);
}

}  // namespace make10
