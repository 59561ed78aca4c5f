#include "coach/targets.hpp"

#include "search/search.hpp"
#include "search/signs.hpp"
#include "search/sweep.hpp"

namespace make10 {
namespace {

/// Settles what it can of the undecided targets, all with one search and its tables. A "no" counts
/// only if these are all the operators allowed.
void settle(const Puzzle& first, Ops operators, Budget& budget, std::vector<Verdict>& verdicts) {
  const bool last_word = operators == first.rules.operators;
  const Verdict unmade = last_word ? Verdict::kImpossible : Verdict::kUndecided;
  const auto from = static_cast<std::int64_t>(first.target);
  Arena arena;
  // Whatever makes 0 does so with no negative step too.
  Search search(first.numbers, first.rules, operators, budget, arena,
                signs_needed({first.numbers, from < 0 ? from : 1, first.rules}, operators));
  const std::span<const std::uint8_t> made = sweep(search, from, verdicts.size());
  for (std::size_t place = 0; place < made.size(); ++place) {
    verdicts[place] = made[place] != 0 ? Verdict::kSolved : unmade;
  }
  if (!made.empty()) return;
  // A hard target must not starve the easy ones, so its share of what is left starts small. Small
  // shares may be too small for any, so each round leaves half for the next.
  for (const Work shares : {256, 16, 1}) {
    const Budget::Allowance round(budget, shares > 1 ? budget.left() / 2 : budget.left());
    Work waiting = 0;
    for (const Verdict verdict : verdicts) waiting += verdict == Verdict::kUndecided ? 1 : 0;
    Stop stop = Stop::kDone;
    for (std::size_t place = 0; place < verdicts.size(); ++place) {
      if (verdicts[place] != Verdict::kUndecided) continue;
      const Budget::Allowance allowance(budget, budget.left() / std::min(waiting--, shares));
      if (search.can_make(first.target + place)) {
        verdicts[place] = Verdict::kSolved;
      } else if (search.exhaustive()) {
        verdicts[place] = unmade;
      } else {
        stop = std::max(stop, search.stop());
      }
    }
    if (stop == Stop::kBudget && shares > 1) continue;
    if (last_word) budget.note(stop);
    return;
  }
}

}  // namespace

Result<std::vector<Verdict>> targets(const Numbers& numbers, const Rules& rules, std::int64_t from,
                                     std::int64_t to, Budget& budget) {
  if (to < from || to - from >= kMostTargets) return fact("bad-option/targets");
  std::vector<Verdict> verdicts(to - from + 1, Verdict::kUndecided);
  const Puzzle first{numbers, from, rules};
  if (rules.operators.has_any(kExtra)) {
    const Budget::Allowance allowance(budget, budget.left() / 4);
    settle(first, rules.operators & kBasic, budget, verdicts);
  }
  settle(first, rules.operators, budget, verdicts);
  return verdicts;
}

}  // namespace make10
