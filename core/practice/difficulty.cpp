#include "practice/difficulty.hpp"

#include <cmath>

#include "ideas/solve.hpp"
#include "ideas/speller.hpp"

namespace make10 {
namespace {

// Fitted by tests/difficulty/fit.cpp, but for the last weight: the data has no extra operators.
constexpr Traits kWeights{9.9F, 1.81F, -0.72F, -1.92F, -1.56F, 0.98F, 0.39F, 0.18F, 4};
constexpr float kSlope = 0.181F;
constexpr float kOffset = 1.33F;

float bits_of(const Fraction& value) {
  const auto part = [](Int whole) {
    return static_cast<float>(static_cast<std::int64_t>(std::min<Int>(whole, kBound)));
  };
  return std::log2(1 + part(value.abs().num()) / part(value.den()));
}

void add_traits(const Node& step, Traits& traits) {
  const auto count = [&](Trait trait, bool holds) { traits[trait] += holds ? 1 : 0; };
  count(kExtraOperator, kExtra.has(step.op));
  if (step.left == nullptr) return;
  count(kFractionStep, !step.value.is_whole());
  count(kNegativeStep, step.value.is_negative());
  count(kZeroOrOne, step.value == 0 || step.value == 1);
  const float result = bits_of(step.value);
  traits[kResultBits] += result;
  if (step.right == nullptr) return;
  count(kEqualOperands, step.left->value == step.right->value);
  count(kTwoBranches, step.left->left != nullptr && step.right->left != nullptr);
  const float left = bits_of(step.left->value);
  const float right = bits_of(step.right->value);
  traits[kSmallerOperandBits] += std::min(left, right);
  if (kProducts.has(step.op) && step.left->value != 1 && step.right->value != 1) {
    traits[kProductBits] += std::max({result, left, right});
  }
}

/// The thirds of the puzzles that are dealt, which rise with the count of numbers.
Level level_of(double difficulty, std::size_t count) {
  const double scaled = difficulty / std::exp2(0.0F * (static_cast<float>(count) - 4));
  if (scaled < 5.5) return Level::kEasy;
  return scaled < 7.5 ? Level::kMedium : Level::kHard;
}

}  // namespace

Verdict each_spelling_traits(const Puzzle& puzzle, Budget& budget,
                             Callback<void(const Traits&)> visit) {
  constexpr Work kPatience = 1'000'000;
  const Solutions found = solve(puzzle, 0, budget);
  if (found.verdict != Verdict::kSolved) return found.verdict;
  // People try the familiar operators first, so the others count only where they are needed.
  Arena arena;
  Search search(puzzle.numbers, puzzle.rules, found.sufficient, budget, arena);
  Verdict verdict = Verdict::kUndecided;
  Speller(search, {1, budget.spent() + kPatience, true})
      .each_solution(puzzle.target, [&](const Node& spelling, const Cost&) {
        Traits traits{};
        each_step(spelling, [&](const Node& step) { add_traits(step, traits); });
        visit(traits);
        verdict = Verdict::kSolved;
      });
  return verdict;
}

Rating rate(const Puzzle& puzzle, Budget& budget) {
  // Each spelling is hit upon with a chance of 2^−cost, and the chances add up.
  float surprise = INFINITY;
  const Verdict verdict = each_spelling_traits(puzzle, budget, [&](const Traits& traits) {
    float cost = 0;
    for (std::size_t trait = 0; trait < kTraitCount; ++trait)
      cost += kWeights[trait] * traits[trait];
    surprise = std::min(surprise, cost) - std::log2(1 + std::exp2(-std::abs(surprise - cost)));
  });
  if (verdict != Verdict::kSolved) return {verdict};
  const double difficulty = std::exp2(kSlope * surprise + kOffset);
  return {verdict, difficulty, level_of(difficulty, puzzle.numbers.size())};
}

}  // namespace make10
