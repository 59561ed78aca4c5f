#include "coach/targets.hpp"

#include <algorithm>

#include "search/search.hpp"
#include "search/stages.hpp"

namespace make10 {
namespace {

// The most numbers whose values can all be listed in one pass.
constexpr int kMostListedWhole = 6;
constexpr int kMostListedExactly = 4;

/// Decides what one stage can of the undecided targets, all with one search and its tables.
class Decider {
 public:
  Decider(const Puzzle& first, const Stage& stage, Budget& budget, std::vector<Verdict>& verdicts)
      : from_(static_cast<std::int64_t>(first.target)),
        unmade_(stage.complete ? Verdict::kImpossible : Verdict::kUndecided),
        budget_(budget),
        verdicts_(verdicts),
        // Whatever makes 0 does so with no negative step too.
        search_(
            first.numbers, stage.rules, stage.operators, budget, arena_,
            signs_needed({first.numbers, from_ < 0 ? from_ : 1, first.rules}, stage.operators)) {}

  Stop run() {
    const Group& all = *search_.groups().goals().back();
    const bool whole = search_.tables().fits_whole_arithmetic(all);
    if (all.count <= (whole ? kMostListedWhole : kMostListedExactly) &&
        budget_.shortcuts().has(Shortcut::kOnePass)) {
      if (!whole && ask_each(kQuestionsBeforePass, 1) == Stop::kDone) return Stop::kDone;
      if (mark_all_values()) return Stop::kDone;
    }
    // Each round allows a target more work than the last, so that a hard target cannot use up what
    // the easy ones need.
    for (const Work parts : {256, 16}) {
      const Stop stop = ask_each(budget_.left(share::kRoundOfTargets), parts);
      if (stop != Stop::kBudget) return stop;
    }
    return ask_each(budget_.left(), 1);
  }

 private:
  /// Says whether the pass came to its end, and so decided every target.
  bool mark_all_values() {
    // Values out of range all land on one spare mark, which saves a branch.
    const std::size_t count = verdicts_.size();
    const std::span<bool> made = arena_.array<bool>(count + 1);
    const auto mark = [marks = made.data(), count, from = from_](std::int64_t value) {
      marks[std::min<std::uint64_t>(value - from, count)] = true;
      return false;
    };
    // The largest goes first, and lists the others on the way.
    const std::span<Group* const> goals = search_.groups().goals();
    for (std::size_t place = goals.size(); place-- > 0;)
      search_.tables().each_whole_value(*goals[place], mark);
    const Verdict otherwise = search_.exhaustive() ? unmade_ : Verdict::kUndecided;
    std::ranges::transform(verdicts_, made, verdicts_.begin(), [=](Verdict known, bool is_made) {
      const Verdict found = is_made ? Verdict::kSolved : otherwise;
      return known == Verdict::kUndecided ? found : known;
    });
    return search_.exhaustive();
  }

  /// Spends at most `work`, and on each target at most one of so many parts of what is left.
  Stop ask_each(Work work, Work parts) {
    const Budget::Allowance round(budget_, work);
    Work waiting = std::ranges::count(verdicts_, Verdict::kUndecided);
    Stop stop = Stop::kDone;
    for (std::int64_t next = from_; Verdict& verdict : verdicts_) {
      const std::int64_t target = next++;
      if (verdict != Verdict::kUndecided) continue;
      if (budget_.exhausted()) return Stop::kBudget;
      const Budget::Allowance allowance(budget_, Share{1, std::min(waiting--, parts)});
      if (search_.can_make(target)) {
        verdict = Verdict::kSolved;
      } else if (search_.exhaustive()) {
        verdict = unmade_;
      } else {
        stop = std::max(stop, search_.stop());
      }
    }
    return stop;
  }

  std::int64_t from_;
  Verdict unmade_;
  Budget& budget_;
  std::vector<Verdict>& verdicts_;
  Arena arena_;
  Search search_;
};

}  // namespace

Result<std::vector<Verdict>> targets(const Numbers& numbers, const Rules& rules, std::int64_t from,
                                     std::int64_t to, Budget& budget) {
  if (to < from || to - from >= kMostTargets) return fact("bad-option/targets");
  std::vector<Verdict> verdicts(to - from + 1, Verdict::kUndecided);
  const Puzzle first{numbers, from, rules};
  each_stage(first, share::kTargets, budget, [&](const Stage& stage) {
    const Stop stop = Decider(first, stage, budget, verdicts).run();
    if (stage.complete) budget.note(stop);
    return std::ranges::find(verdicts, Verdict::kUndecided) == verdicts.end();
  });
  return verdicts;
}

}  // namespace make10
