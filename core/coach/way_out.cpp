#include "coach/way_out.hpp"

#include <array>
#include <bit>

#include "ideas/solve.hpp"
#include "search/nearest.hpp"

namespace make10 {
namespace {

/// One change, as rules that allow nothing but the thing it adds.
constexpr Rules allowing(Ops operators, bool in_order = true, Steps steps = Steps::kPositive) {
  return {operators, in_order, true, steps};
}

constexpr std::array<Rules, 12> kChangesByFamiliarity{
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
};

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

/// No one attempt may use up the budget that the next one needs.
Solutions attempt(const Puzzle& puzzle, const Rules& rules, std::size_t limit, Budget& budget) {
  const Budget::Allowance allowance(budget, budget.left() / 4);
  return solve({puzzle.numbers, puzzle.target, rules}, limit, budget);
}

/// Powers and factorials bring a bound with them, so the freest rules without them count too.
bool hopeless(const Puzzle& puzzle, Budget& budget) {
  for (const Ops operators : {kEveryOp, kEveryOp - Ops{Op::kPower, Op::kFactorial}}) {
    const Rules freest = changed(puzzle.rules, allowing(operators, false, Steps::kAny));
    if (attempt(puzzle, freest, 0, budget).verdict != Verdict::kImpossible) return false;
  }
  return true;
}

}  // namespace

std::optional<Closest> closest(const Puzzle& puzzle, Budget& budget) {
  const auto [value, proven] = nearest(puzzle, budget);
  if (!value) return std::nullopt;
  Budget to_spell(std::max(kStandardBudget, budget.spent()));
  const Solutions found = solve({puzzle.numbers, *value, puzzle.rules}, 1, to_spell);
  if (found.ideas.empty()) return std::nullopt;
  return Closest{*value, found.ideas[0].text, proven || *value == puzzle.target};
}

std::optional<Rescue> rescue(const Puzzle& puzzle, Budget& budget) {
  constexpr int kChanges = kChangesByFamiliarity.size();
  for (int count = 0; count <= kChanges; ++count) {
    if (count == 2 && hopeless(puzzle, budget)) break;
    for (unsigned mask = 0; mask < 1U << kChanges && !budget.exhausted(); ++mask) {
      if (std::popcount(mask) != count) continue;
      const std::optional<Rules> rules = with_changes(puzzle.rules, mask);
      if (!rules) continue;
      const Solutions found = attempt(puzzle, *rules, 1, budget);
      if (!found.ideas.empty()) return Rescue{*rules, found.ideas[0].text};
    }
  }
  return std::nullopt;
}

}  // namespace make10
