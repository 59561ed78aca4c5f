#include "expression/print.hpp"
#include "ideas/form.hpp"
#include "ideas/solve.hpp"
#include "ideas/speller.hpp"

namespace make10 {
namespace {

Hash spelling_id(const Node& node) {
  Hash id = 0;
  for (const char letter : print(node)) id = mix(id, static_cast<Hash>(letter));
  return id;
}

}  // namespace

Solutions spellings(const Puzzle& puzzle, const Node& solution, std::size_t limit, Budget& budget) {
  Arena arena;
  const Referee referee(puzzle.rules);
  Shortlist shortlist({}, arena);
  shortlist.offer(spelling_id(*without_idle_brackets(&solution, referee, arena)), solution, {});

  // Spellings of every idea are built to find those of one, so large puzzles are cut short.
  const Budget::Allowance allowance(budget, budget.left() / 100);
  Search search(puzzle.numbers, puzzle.rules, puzzle.rules.operators, budget, arena);
  const Speller::Plan plan{limit, budget.spent() + budget.left() / 2, true, !puzzle.rules.in_order};
  const Hash idea = form_of(solution, arena).key;
  const bool whole_lists =
      Speller(search, plan).each_solution(puzzle.target, [&](const Node& node, const Cost&) {
        if (form_of(node, arena).key != idea) return;
        const Node& tidy = *without_idle_brackets(&node, referee, arena);
        shortlist.offer(spelling_id(tidy), tidy, cost_of(tidy));
      });
  return {Verdict::kSolved, shortlist.cheapest(limit, referee),
          whole_lists && search.exhaustive() && shortlist.size() <= limit};
}

}  // namespace make10
