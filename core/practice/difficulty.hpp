#pragma once

#include "practice/level.hpp"
#include "practice/traits.hpp"
#include "search/budget.hpp"

// How hard people find a puzzle. docs/difficulty.md explains the model and how it is fitted.
namespace make10 {

/// The cost of each `Trait`, in bits. tests/difficulty/fit.cpp prints the fitted ones.
constexpr Traits kWeights{9.9F,  1.81F, -0.72F, -1.92F, -1.56F, 0.98F,
                          0.39F, 0.18F, -1.47F, -1.2F,  2,      1};

struct Rating {
  Verdict verdict = Verdict::kUndecided;
  double difficulty = 0;  // these two mean something only when it is solved
  Level level = Level::kEasy;
};

/// `game` sets the level, and may be null.
Rating rate(const Puzzle& puzzle, const Game* game, Budget& budget);

}  // namespace make10
