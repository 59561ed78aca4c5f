#pragma once

#include <cstdint>

#include "rules/puzzle.hpp"
#include "search/budget.hpp"

namespace make10 {

enum class Level : std::uint8_t { kEasy, kMedium, kHard };

struct Rating {
  Verdict verdict = Verdict::kUndecided;
  double difficulty = 0;  // these two mean something only when it is solved
  Level level = Level::kEasy;
};

/// How hard people find the puzzle; docs/difficulty.md explains the model.
Rating rate(const Puzzle& puzzle, Budget& budget);

}  // namespace make10
