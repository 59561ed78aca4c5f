#pragma once

#include <array>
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

/// What makes a spelling easy or hard to hit upon, summed over its steps.
enum Trait : std::uint8_t {
  kFractionStep,
  kNegativeStep,
  kZeroOrOne,
  kEqualOperands,
  kTwoBranches,
  kResultBits,
  kSmallerOperandBits,
  kProductBits,
  kExtraOperator,
  kTraitCount,
};
using Traits = std::array<float, kTraitCount>;

/// Visits the traits of the puzzle's spellings, or of the first ones found if there are too many.
Verdict each_spelling_traits(const Puzzle& puzzle, Budget& budget,
                             Callback<void(const Traits&)> visit);

}  // namespace make10
