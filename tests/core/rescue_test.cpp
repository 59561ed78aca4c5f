#include "coach/rescue.hpp"

#include <climits>

#include "support.hpp"

namespace make10 {
namespace {

std::optional<Rescue> rescued(const Puzzle& given) {
  Budget budget;
  return rescue(given, budget);
}

TEST(Rescue, MakesTheFewestAndMostFamiliarChanges) {
  EXPECT_EQ(rescued(puzzle({1, 2, 3, 4}, 10))->rules, rules("+-*/"));
  EXPECT_EQ(rescued(puzzle({1, 1, 5, 8}, 10, "+-*/ in-order"))->rules, rules("+-*/"));
  EXPECT_EQ(rescued(puzzle({1, 1, 5, 8}, 10, "+-*/ positive"))->rules, rules("+-*/"));
  EXPECT_EQ(rescued(puzzle({1, 3}, -2, "- positive"))->rules, rules("- whole"));
  EXPECT_EQ(rescued(puzzle({1, 3}, -2, "- non-negative"))->rules, rules("- whole"));
  EXPECT_EQ(rescued(puzzle({0, 0, 0, 3}, 10))->rules, rules("+-*/!"));
  EXPECT_EQ(rescued(puzzle({1, 0, 0, 0}, 10))->rules, rules("+-*/j"));
  EXPECT_EQ(rescued(puzzle({0, 0, 0, 2}, 10))->rules.operators.size(), 6);
  EXPECT_EQ(rescued(puzzle({25, 50, 75, 100, 3, 6}, 340, "+-*/ some positive"))->rules,
            rules("+-*/ some"));
  EXPECT_FALSE(rescued(puzzle({0, 0, 0, 0}, 10)));
}

TEST(Rescue, FindsManyChangesWithoutTryingEverySet) {
  Budget budget;
  const Puzzle given = puzzle({4, 5, 8, 2}, 687, "-/ in-order some whole");
  EXPECT_EQ(rescue(given, budget)->rules, rules("+-*/!jd some whole"));
  EXPECT_LT(budget.spent(), 3'000'000);
}

TEST(Properties, ARescueAddsTheFewestOperators) {
  RandomPuzzles random(12);
  int large = 0;
  for (int round = 0; round < 30; ++round) {
    Puzzle given = puzzle({}, random.between(100, 900), round % 2 == 0 ? "-" : "/");
    while (given.numbers.size() < 4) given.numbers.push_back(random.between(2, 9));
    // The fewest usual operators that make it possible, from every set of them.
    const Ops usual = rules(kMarks).operators - given.rules.operators;
    int fewest = INT_MAX;
    for (unsigned bits = 0; bits <= usual.bits(); ++bits) {
      const Ops more = Ops::from_bits(bits);
      if (!(more - usual).empty() || more.size() >= fewest) continue;
      Puzzle freer = given;
      freer.rules.operators = given.rules.operators | more;
      if (verdict(freer) == Verdict::kSolved) fewest = more.size();
    }
    if (fewest == INT_MAX) continue;
    EXPECT_EQ((rescued(given)->rules.operators - given.rules.operators).size(), fewest)
        << describe(given);
    large += fewest >= 3 ? 1 : 0;
  }
  EXPECT_GT(large, 5);
}

TEST(Rescue, MayNeedAStepPastTheBoundThatPowersWouldBring) {
  EXPECT_EQ(
      rescued(puzzle({988'027, 974'153, 960'391, 974'069}, 948'892'238'557, "+")).value().rules,
      rules("+*r"));
}

TEST(Rescue, SaysWhenItsBudgetMayHaveHiddenAWayOut) {
  Budget small(Limits{300'000});
  EXPECT_FALSE(rescue(puzzle({8, 1, 6, 2}, 557, "+"), small));
  EXPECT_EQ(small.stop(), Stop::kBudget);
}

TEST(Rescue, TriesTheLastResortsOnlyWhenNothingElseHelps) {
  // One change would do here, as in (0 + 0 + 2) ÷ .2, and yet the familiar ones come first.
  EXPECT_FALSE(rescued(puzzle({0, 0, 2, 2}, 10))->rules.operators.has_any(kLastResort));
  EXPECT_EQ(rescued(puzzle({1, 1}, 10))->text, "1 ÷ .1");
  EXPECT_TRUE(rescued(puzzle({0, 6, 6, 7}, 10))->rules.operators.has_any(kLastResort));
}

}  // namespace
}  // namespace make10
