#include "practice/map.hpp"

#include <algorithm>

namespace make10 {
namespace {

/// Rates a carriage on a budget of its own, and charges the call at most `share`. So the standard
/// budget decides every carriage.
Rating rate_apart(const Puzzle& puzzle, const Game* game, Budget& budget, Work share) {
  if (budget.exhausted()) return {};
  Budget own;
  const Rating rating = rate(puzzle, game, own);
  budget.spend(std::min(own.spent(), share));
  return rating;
}

}  // namespace

void map_carriages(Int target, const Rules& rules, const Game* game, int part, int parts,
                   Budget& budget, MapVisitor visit) {
  constexpr int kCarriages = 10'000;
  constexpr int kSetsOfDigits = 715;
  const Work share = kStandardBudget / ((rules.in_order ? kCarriages : kSetsOfDigits) / parts + 2);
  Puzzle puzzle{Numbers(4), target, rules};
  Numbers& digits = puzzle.numbers;
  Numbers carriages;
  for (int carriage = 0, puzzles = 0; carriage < kCarriages; ++carriage) {
    for (int place = 4, rest = carriage; place-- > 0; rest /= 10) digits[place] = rest % 10;
    if (!rules.in_order && !std::is_sorted(digits.begin(), digits.end())) continue;
    if (puzzles++ % parts != part) continue;
    const Rating rating = rate_apart(puzzle, game, budget, share);
    carriages.clear();
    do {
      const int arranged = 1000 * digits[0] + 100 * digits[1] + 10 * digits[2] + digits[3];
      carriages.push_back(arranged);
    } while (!rules.in_order && std::next_permutation(digits.begin(), digits.end()));
    visit(carriages, rating);
  }
}

}  // namespace make10
