#include "coach/rescue.hpp"

#include <array>
#include <bit>

#include "ideas/solve.hpp"
#include "search/search.hpp"

namespace make10 {
namespace {

/// One change, as rules that allow nothing but the thing it adds.
constexpr Rules allowing(Ops operators, bool in_order = true, Steps steps = Steps::kPositive) {
  return {operators, in_order, true, steps};
}

/// Each change doubles the sets to try, so an operator is suggested only if it is listed here.
constexpr std::array kChangesByFamiliarity{
    allowing({}, false),
    allowing({Op::kAdd}),
    allowing({Op::kSubtract}),
    allowing({Op::kMultiply}),
    allowing({Op::kDivide}),
    allowing({}, true, Steps::kWhole),
    allowing({}, true, Steps::kAny),
    allowing({Op::kNegate}),
    allowing({Op::kPower}),
    allowing({Op::kRoot}),
    allowing({Op::kFactorial}),
    allowing({Op::kJoin}),
    allowing({Op::kDecimal}),
    allowing({Op::kDoubleFactorial}),
};
constexpr int kChanges = kChangesByFamiliarity.size();
/// The last two are tried only where no set of the others helps.
constexpr int kUsualChanges = kChanges - 2;

Rules changed(const Rules& rules, const Rules& change) {
  return {rules.operators | change.operators, rules.in_order && change.in_order, rules.use_all,
          std::min(rules.steps, change.steps)};
}

/// The rules with the changes in `mask`, unless one of those changes nothing.
std::optional<Rules> with_changes(Rules rules, unsigned mask) {
  for (std::size_t index = kChangesByFamiliarity.size(); index-- > 0;) {
    if ((mask >> index & 1U) == 0) continue;
    const Rules next = changed(rules, kChangesByFamiliarity[index]);
    if (next == rules) return std::nullopt;
    rules = next;
  }
  return rules;
}

bool impossible(const Puzzle& puzzle, Budget& budget) {
  const Budget::Allowance allowance(budget, share::kOneSetOfRules);
  return solve(puzzle, 0, budget).verdict == Verdict::kImpossible;
}

/// Whether no set of the changes in `mask` makes the puzzle possible.
bool hopeless(const Puzzle& puzzle, unsigned mask, Budget& budget) {
  Puzzle freest = puzzle;
  for (int index = 0; index < kChanges; ++index) {
    if ((mask >> index & 1U) != 0)
      freest.rules = changed(freest.rules, kChangesByFamiliarity[index]);
  }
  if (!impossible(freest, budget)) return false;
  if (Referee(freest.rules).bounded() == Referee(puzzle.rules).bounded()) return true;
  // Growing operators bring a bound with them, so the rules without those count too.
  freest.rules.operators = freest.rules.operators - kGrowing;
  return impossible(freest, budget);
}

/// Some of the `offered` changes that every solution needs. Each halves the sets left to try.
unsigned needed_of(const Puzzle& puzzle, unsigned offered, Budget& budget) {
  // These searches may be far harder than those they save.
  const Budget::Allowance allowance(budget, share::kNeededChanges);
  unsigned needed = 0;
  for (unsigned change = 1; change <= offered; change *= 2) {
    if (with_changes(puzzle.rules, change) && hopeless(puzzle, offered - change, budget))
      needed |= change;
  }
  return needed;
}

/// Fewer operators have been tried already, so this is one search, with no stages. It may not use
/// up the budget that the next one needs. `missed` says why a possible puzzle might be passed over.
bool possible(const Puzzle& puzzle, Budget& budget, Stop& missed) {
  const Budget::Allowance allowance(budget, share::kOneSetOfRules);
  Arena arena;
  Search search(puzzle, puzzle.rules.operators, budget, arena);
  if (search.can_make(puzzle.target)) return true;
  missed = std::max(missed, search.stop());
  return false;
}

/// Tries the sets of changes from mask `first` up to mask `end`, smallest first.
std::optional<Rescue> fewest_changes(const Puzzle& puzzle, unsigned first, unsigned end,
                                     Budget& budget, Stop& missed) {
  unsigned needed = 0;
  for (int count = 0; count <= kChanges; ++count) {
    // There are thousands of larger sets, and most can be ruled out together.
    if (count == 2 && hopeless(puzzle, end - 1, budget)) break;
    if (count == 3 && budget.shortcuts().has(Shortcut::kNeededChanges))
      needed = needed_of(puzzle, end - 1, budget);
    for (unsigned mask = first; mask < end && !budget.exhausted(); ++mask) {
      if (std::popcount(mask) != count || (mask & needed) != needed) continue;
      const std::optional<Rules> rules = with_changes(puzzle.rules, mask);
      if (!rules) continue;
      const Puzzle freer{puzzle.numbers, puzzle.target, *rules};
      if (!possible(freer, budget, missed)) continue;
      const Solutions found = solve(freer, 1, budget);
      if (!found.ideas.empty()) return Rescue{*rules, found.ideas[0].text};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Rescue> rescue(const Puzzle& puzzle, Budget& budget) {
  constexpr unsigned kUsual = 1U << kUsualChanges;
  Stop missed = Stop::kDone;
  auto way = fewest_changes(puzzle, 0, kUsual, budget, missed);
  if (!way) way = fewest_changes(puzzle, kUsual, 1U << kChanges, budget, missed);
  budget.conclude(missed);
  return way;
}

}  // namespace make10
