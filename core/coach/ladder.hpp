#pragma once

#include <vector>

#include "coach/merge.hpp"
#include "rules/games.hpp"
#include "search/budget.hpp"

namespace make10 {

struct Ladder {
  std::vector<Fact> rungs;  // they give away more and more, and the last is the answer
  Fact trick{};             // of the answer
};

/// Hints towards the simplest answer; none if no solution is found. See docs/rules.md.
Ladder ladder(const Puzzle& puzzle, Budget& budget);

/// Hints from the tiles that the legal ones of `moves` leave. Where the game scores near misses and
/// the target is impossible, they lead to the closest number. It refuses what `merge` refuses.
Result<Ladder> ladder(const Puzzle& puzzle, const Game& game, std::span<const Move> moves,
                      Budget& budget);

}  // namespace make10
