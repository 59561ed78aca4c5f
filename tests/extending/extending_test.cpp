// The solver, compiled with the operators of more_operators.hpp, against the plain solver.

#include "../core/support.hpp"
#include "coach/closest.hpp"
#include "coach/rescue.hpp"
#include "coach/targets.hpp"
#include "expression/print.hpp"
#include "rules/games.hpp"

namespace make10 {
namespace {

/// A random puzzle that allows one of the new operators, or both.
Puzzle with_new_operators(RandomPuzzles& random, int round) {
  Puzzle given = random.next();
  Ops& operators = given.rules.operators;
  operators = operators | Ops{round % 3 == 0 ? Op::kTriangle : Op::kMean};
  // Each one-sided operator multiplies the plain solver's time.
  if (operators.has_any(kOneSided) && given.numbers.size() > 3) given.numbers.resize(3);
  if ((operators & kOneSided).size() > 2) given.numbers.resize(2);
  return given;
}

TEST(NewOperators, AreTriedBesideTheBasicOnes) {
  Puzzle given = puzzle({3, 7, 11, 25}, 12);
  EXPECT_EQ(verdict(given), Verdict::kImpossible);
  given.rules.operators = kBasic | Ops{Op::kMean};
  EXPECT_THAT(simplest(given), HasSubstr("@"));
}

TEST(NewOperators, JoinNoGame) {
  for (const Game& game : games()) {
    EXPECT_FALSE(game.rules.operators.has_any({Op::kMean, Op::kTriangle})) << game.id;
  }
}

TEST(NewOperators, AreNotSuggestedAsARescue) {
  Puzzle given = puzzle({100, 20}, 60);
  Budget budget;
  EXPECT_FALSE(rescue(given, budget));
  EXPECT_EQ(budget.stop(), Stop::kDone);
  given.rules.operators = kBasic | Ops{Op::kMean};
  EXPECT_EQ(verdict(given), Verdict::kSolved);
}

TEST(NewOperators, ArePrintedAsTheirRowsSay) {
  const Node one{1};
  const Node three{3};
  const Node six{6, Op::kTriangle, &three};
  const Node sum{4, Op::kAdd, &one, &three};
  const Node mean{5, Op::kMean, &six, &sum};
  EXPECT_EQ(print({6, Op::kAdd, &one, &mean}), "1 + 3? @ (1 + 3)");
}

TEST(NewOperators, SolveAgreesWithPlain) {
  RandomPuzzles random(1);
  int needed = 0;
  for (int round = 0; round < 600 && !HasFailure(); ++round) {
    const Puzzle given = with_new_operators(random, round);
    const bool solvable = expect_ideas_of_plain(given);
    Puzzle without = given;
    without.rules.operators = given.rules.operators - Ops{Op::kMean, Op::kTriangle};
    needed += solvable && verdict(without) == Verdict::kImpossible ? 1 : 0;
  }
  EXPECT_GT(needed, 50);
}

void expect_targets_and_closest_of_plain(Puzzle given, RandomPuzzles& random) {
  const std::set<Int> values = whole_values_of(given);
  Budget budget;
  const std::vector<Verdict> verdicts = *targets(given.numbers, given.rules, -30, 120, budget);
  for (given.target = -30; const Verdict each : verdicts) {
    ASSERT_EQ(each, values.contains(given.target) ? Verdict::kSolved : Verdict::kImpossible)
        << describe(given);
    ++given.target;
  }
  for (int turn = 0; turn < 3 && !values.empty(); ++turn) {
    given.target = Int{random.between(-99, 999)} << (7 * turn);
    Budget own;
    const Closest near = closest(given, own).value();
    ASSERT_EQ(Fraction(near.value), Fraction(nearest_among(values, given.target)))
        << describe(given);
    ASSERT_TRUE(near.proven) << describe(given);
  }
}

TEST(NewOperators, TargetsAndClosestAgreeWithPlain) {
  RandomPuzzles random(2);
  for (int round = 0; round < 300 && !HasFailure(); ++round) {
    expect_targets_and_closest_of_plain(with_new_operators(random, round), random);
  }
}

// Small groups answer from their tables, so sieves and intervals need more numbers to come into
// play.
TEST(NewOperators, TargetsAndClosestAgreeWithPlainOnSixNumbers) {
  RandomPuzzles random(3);
  for (int round = 0; round < 12 && !HasFailure(); ++round) {
    const bool triangle = round % 3 == 0;
    Puzzle given = puzzle({}, 0, triangle ? "-* in-order" : "+-*/ in-order");
    given.rules.operators = given.rules.operators | Ops{triangle ? Op::kTriangle : Op::kMean};
    while (given.numbers.size() < (triangle ? 4 : 6))
      given.numbers.push_back(random.between(1, 99));
    expect_targets_and_closest_of_plain(given, random);
  }
}

}  // namespace
}  // namespace make10
