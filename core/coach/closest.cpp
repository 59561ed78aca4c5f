#include "coach/closest.hpp"

#include "ideas/solve.hpp"
#include "search/nearest.hpp"

namespace make10 {
namespace {

Stop look_with(Ops operators, Work work, const Puzzle& puzzle, Budget& budget,
               std::optional<Nearest>& best) {
  if (best && best->value == puzzle.target) return Stop::kDone;
  const Budget::Allowance allowance(budget, work);
  Arena arena;
  Search search(puzzle, operators, budget, arena);
  improve(best, puzzle, search);
  return best && best->value == puzzle.target ? Stop::kDone : search.stop();
}

/// The basic operators, and each extra one alone, get the same share of the budget whatever else
/// is allowed. So allowing another cannot crowd out what they find.
Stop look(const Puzzle& puzzle, Budget& budget, std::optional<Nearest>& best) {
  const Ops all = puzzle.rules.operators;
  const Ops extras = all & kExtra;
  if (std::ssize(puzzle.numbers) >= kManyNumbers && puzzle.rules.steps == Steps::kAny) {
    Puzzle whole = puzzle;
    whole.rules.steps = Steps::kWhole;
    look_with(all - extras, budget.left() / 8, whole, budget, best);
  }
  const Stop basic = look_with(all - extras, budget.left() * 3 / 4, puzzle, budget, best);
  if (extras.empty()) return basic;
  const Work share = budget.left() / (kExtra.size() + 1);
  Stop last = Stop::kBudget;
  for (const Op extra : extras)
    last = look_with((all - extras) | Ops{extra}, share, puzzle, budget, best);
  if (extras.size() == 1 && last != Stop::kBudget) return last;
  // If the basic operators were too many to cover, all together are far too many.
  return look_with(all, basic == Stop::kBudget ? 0 : budget.left() * 7 / 8, puzzle, budget, best);
}

}  // namespace

std::optional<Closest> closest(const Puzzle& puzzle, Budget& budget) {
  // Most puzzles that people play can be made exactly, and then one search is enough.
  if (puzzle.numbers.size() <= 6 && !puzzle.rules.operators.has_any(kExtra)) {
    const Budget::Allowance allowance(budget, budget.total() / 16);
    const Solutions exact = solve(puzzle, 1, budget);
    if (!exact.ideas.empty()) return Closest{puzzle.target, exact.ideas[0].text, true};
  }
  const Hash key = mix(key_of(puzzle.numbers, puzzle.rules), static_cast<Hash>(puzzle.target));
  std::optional<Nearest>& best = budget.notes().nearest_for(key);
  const Stop stop = look(puzzle, budget, best);
  if (best) {
    const Budget::Allowance allowance(budget, std::min(budget.left() / 2, budget.total() / 32));
    const Solutions simplest = solve({puzzle.numbers, best->value, puzzle.rules}, 1, budget);
    if (!simplest.ideas.empty()) best->text = simplest.ideas[0].text;
  }
  budget.conclude(stop);
  if (!best) return std::nullopt;
  return Closest{best->value, best->text, stop == Stop::kDone};
}

}  // namespace make10
