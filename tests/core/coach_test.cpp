#include "coach/explain.hpp"
#include "coach/way_out.hpp"
#include "search/plain.hpp"
#include "support.hpp"

namespace make10 {
namespace {

std::optional<Closest> closest_to(const Puzzle& given) {
  Budget budget;
  return closest(given, budget);
}

std::optional<Rescue> rescued(const Puzzle& given) {
  Budget budget;
  return rescue(given, budget);
}

std::optional<Int> plainly_closest(const Puzzle& given) {
  std::optional<Int> best;
  const auto rank = [&](Int value) {
    return std::pair(Fraction(value - given.target).abs().num(), value);
  };
  Budget budget;
  each_expression(given.numbers, given.rules, budget, [&](const Node& node) {
    if (node.value.is_whole() && (!best || rank(node.value.num()) < rank(*best)))
      best = node.value.num();
  });
  return best;
}

template <typename Explain>
auto explained(const Puzzle& given, const Explain& explain) {
  Arena arena;
  return explain(*check(given, simplest(given), arena)->solution);
}

TEST(WayOut, Countdown340) {
  const Puzzle given = puzzle({25, 50, 75, 100, 3, 6}, 340, "+-*/ some positive");
  EXPECT_EQ(verdict(given), Verdict::kImpossible);
  EXPECT_EQ(to_text(closest_to(given)->value), "339");
  EXPECT_EQ(rescued(given)->rules, rules("+-*/ some"));
}

TEST(Closest, TakesTheLowerOnATieAndMayBeFarOrNothing) {
  EXPECT_EQ(closest_to(puzzle({3, 5}, 5, "+-"))->text, "5 − 3");
  EXPECT_EQ(closest_to(puzzle({3, 5}, 0, "+-"))->text, "3 − 5");
  EXPECT_EQ(to_text(closest_to(puzzle(Numbers(4, 1'000'000), 1, "*"))->value),
            "1" + std::string(24, '0'));
  EXPECT_FALSE(closest_to(puzzle({2, 3}, 1, "/")));
}

TEST(Closest, IsProvenForEightNumbersFarFromTheirTarget) {
  const auto near = closest_to(puzzle({0, 3, 4, 5, 6, 7, 8, 9}, 1'000'000'000'000));
  EXPECT_EQ(to_text(near->value), "181440");
  EXPECT_TRUE(near->proven);
}

TEST(Closest, StillFindsSomethingWhenTheBudgetRunsOut) {
  Budget small(3'000'000);
  const auto near =
      closest(puzzle({101, 103, 107, 109, 113, 127, 131, 137, 139}, 999'999'999'989), small);
  ASSERT_TRUE(near);
  EXPECT_FALSE(near->proven);
}

TEST(Properties, ClosestAgreesWithPlain) {
  RandomPuzzles random(7);
  for (int round = 0; round < 500; ++round) {
    Puzzle given = random.next();
    given.target = random.between(-300, 3000);
    if (round % 10 == 0) {
      // Windows only come into play past four numbers.
      given.rules.operators = given.rules.operators & kBasic;
      given.rules.in_order = round % 100 != 0;
      given.numbers.resize(given.rules.in_order ? 6 : 5);
      for (int& number : given.numbers)
        number = random.between(0, 2) == 0 ? random.between(-3, 3) : random.between(-999, 999);
      given.target *= random.between(0, 100'000);
    }
    SCOPED_TRACE(describe(given));
    const std::optional<Closest> near = closest_to(given);
    const std::optional<Int> expected = plainly_closest(given);
    ASSERT_EQ(near.has_value(), expected.has_value());
    if (!near) continue;
    ASSERT_EQ(Fraction(near->value), Fraction(*expected));
    ASSERT_TRUE(near->proven);
    ASSERT_EQ(outcome({given.numbers, near->value, given.rules}, near->text), Outcome::kCorrect);
  }
}

TEST(Rescue, MakesTheFewestAndMostFamiliarChanges) {
  EXPECT_EQ(rescued(puzzle({1, 2, 3, 4}, 10))->rules, rules("+-*/"));
  EXPECT_EQ(rescued(puzzle({1, 1, 5, 8}, 10, "+-*/ in-order"))->rules, rules("+-*/"));
  EXPECT_EQ(rescued(puzzle({1, 1, 5, 8}, 10, "+-*/ positive"))->rules, rules("+-*/"));
  EXPECT_EQ(rescued(puzzle({1, 3}, -2, "- positive"))->rules, rules("- whole"));
  EXPECT_EQ(rescued(puzzle({0, 0, 0, 3}, 10))->rules, rules("+-*/!"));
  EXPECT_EQ(rescued(puzzle({1, 0, 0, 0}, 10))->rules, rules("+-*/j"));
  EXPECT_EQ(rescued(puzzle({0, 0, 0, 2}, 10))->rules.operators.size(), 6);
  EXPECT_FALSE(rescued(puzzle({0, 6, 6, 7}, 10)));
}

TEST(Hints, ClimbFromANudgeToTheAnswer) {
  EXPECT_THAT(explained(puzzle({1, 1, 5, 8}, 10), hints),
              ElementsAre("You’ll need a fraction.", "Aim for 8 ÷ 4/5.", "Start with 1 ÷ 5.",
                          "8 ÷ (1 − 1 ÷ 5) = 10"));
  EXPECT_EQ(explained(puzzle({6, 1, 2, 7}, 10), hints)[0], "All you need is + and −.");
  EXPECT_EQ(explained(puzzle({0, 0, 0, 3}, 10, "+-*/!"), hints)[0], "You’ll need a factorial.");
}

TEST(Hints, SkipRungsThatWouldBeTheAnswer) {
  EXPECT_THAT(explained(puzzle({2, 5}, 10), hints),
              ElementsAre("All you need is ×.", "2 × 5 = 10"));
}

TEST(Steps, ShowRealFractionsAndTheStack) {
  const Puzzle given = puzzle({1, 1, 5, 8}, 10);
  EXPECT_THAT(explained(given, arithmetic),
              ElementsAre("1 ÷ 5 = 1/5", "1 − 1/5 = 4/5", "8 ÷ 4/5 = 10"));
  EXPECT_THAT(explained(given, stack_trace),
              ElementsAre(Lines{"8", "8"}, Lines{"1", "8", "1"}, Lines{"1", "8", "1", "1"},
                          Lines{"5", "8", "1", "1", "5"}, Lines{"÷", "8", "1", "1/5"},
                          Lines{"−", "8", "4/5"}, Lines{"÷", "10"}));
  EXPECT_THAT(explained(puzzle({8, 2, 3}, 4, "/^ in-order"), arithmetic),
              ElementsAre("2 ÷ 3 = 2/3", "8^(2/3) = 4"));
}

}  // namespace
}  // namespace make10
