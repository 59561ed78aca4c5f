#include "practice/difficulty.hpp"

#include <cmath>

#include "practice/surprise.hpp"

namespace make10 {

Rating rate(const Puzzle& puzzle, const Game* game, Budget& budget) {
  // Keeping the order leaves an answer fewer spellings, which the surprise counts against it. But
  // it also leaves the player fewer steps to try.
  constexpr float kInOrder = 1.3F;

  const float surprise = surprise_of(puzzle, kWeights, budget);
  if (std::isinf(surprise)) {
    return {budget.stop() == Stop::kDone ? Verdict::kImpossible : Verdict::kUndecided};
  }
  // Scaled so that, for the 24 game, it estimates a practised player's time in seconds.
  const float difficulty =
      std::exp2(0.181F * surprise + 1.33F) / (puzzle.rules.in_order ? kInOrder : 1);
  return {Verdict::kSolved, difficulty, level_of(difficulty, puzzle, game)};
}

}  // namespace make10
