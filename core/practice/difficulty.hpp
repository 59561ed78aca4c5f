#pragma once

#include <cstdint>

#include "rules/puzzle.hpp"
#include "search/budget.hpp"

// How hard people find a puzzle. docs/difficulty.md explains the model and how it is fitted.
namespace make10 {

enum class Level : std::uint8_t { kEasy, kMedium, kHard };

struct Rating {
  Verdict verdict = Verdict::kUndecided;
  double difficulty = 0;  // these two mean something only when it is solved
  Level level = Level::kEasy;
};

Rating rate(const Puzzle& puzzle, Budget& budget);

}  // namespace make10
