#include "search/search.hpp"

#include "search/signs.hpp"

namespace make10 {

Search::Search(const Numbers& numbers, const Rules& rules, Ops operators, Budget& budget,
               Arena& arena, Signs signs)
    : budget_(budget),
      arena_(arena),
      referee_(rules, signs),
      operators_(operators),
      groups_(numbers, rules, operators, arena),
      setting_(operators.bits()),
      no_negatives_(signs == Signs::kNoNegatives || rules.steps == Steps::kPositive),
      free_signs_(signs == Signs::kBoth && signs_are_free(rules, operators)),
 integers_(operators == kBasic && !rules.in_order && rules.steps != Steps::kAny) {
  for (const int rule : {static_cast<int>(rules.steps), static_cast<int>(signs),
                         static_cast<int>(rules.in_order), static_cast<int>(referee_.bounded())}) {
    setting_ = 4 * setting_ + rule;
  }
  for (const int number : groups_.numbers()) {
    setting_ = mix(setting_, number);
    no_negatives_ = no_negatives_ && number >= 0;
    integers_ = integers_ && referee_.objection(number) == Fault::kNone;
  }
  integers_ = integers_ && no_negatives_;
  if (!rules.in_order && rules.steps == Steps::kAny &&
      groups_.goals().back()->ceiling < (referee_.bounded() ? kBound : kSafeHeight)) {
    for (const Ops chain : {kSums, kProducts}) {
      if ((operators & chain) == chain) chains_ = chains_ | chain;
    }
  }
  budget.spend(kStepWork << numbers.size());
}

Search::Search(const Puzzle& puzzle, Ops operators, Budget& budget, Arena& arena)
    : Search(puzzle.numbers, puzzle.rules, operators, budget, arena,
             signs_needed(puzzle, operators)) {}

}  // namespace make10
