#pragma once

#include "coach/merge.hpp"
#include "search/budget.hpp"

namespace make10 {

struct Finish {
  Verdict verdict = Verdict::kUndecided;
  std::vector<Move> moves;  // if it is solved; none where a tile is the target already
};

/// Finds moves from half-played tiles to the target, with the most familiar operators that will do.
/// The solver cannot, because it starts from whole numbers and would join any single digits.
Finish finish(const Puzzle& puzzle, const Merged& played, Budget& budget);

}  // namespace make10
