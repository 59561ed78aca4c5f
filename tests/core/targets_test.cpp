#include "coach/targets.hpp"

#include "support.hpp"

namespace make10 {
namespace {

TEST(Targets, ShowWhichTheNumbersMake) {
  Budget budget;
  const std::vector<Verdict> verdicts = *targets({2, 50}, rules("+-*/"), -50, 100, budget);
  Numbers made;
  for (int target = -50; target <= 100; ++target) {
    if (verdicts.at(target + 50) != Verdict::kImpossible) made.push_back(target);
  }
  EXPECT_THAT(made, ElementsAre(-48, 25, 48, 52, 100));
}

TEST(Targets, LeaveUndecidedWhatTheBudgetDidNotReach) {
  Budget small(Limits{200'000});
  const std::vector<Verdict> verdicts =
      *targets({11, 23, 37, 41, 59, 67, 71, 89}, rules("+-*/"), 50'000'000, 50'000'020, small);
  EXPECT_THAT(verdicts, testing::Contains(Verdict::kUndecided));
  EXPECT_THAT(verdicts, testing::Not(testing::Contains(Verdict::kImpossible)));
  EXPECT_EQ(small.stop(), Stop::kBudget);
}

TEST(Properties, TargetsAgreeWithSeparateSolves) {
  RandomPuzzles random(10);
  for (int round = 0; round < 200; ++round) {
    Puzzle given = random.next();
    if (round % 2 == 0) {
      // These are swept in machine integers.
      given.rules = {kBasic, false, round % 4 == 0,
                     round % 3 == 0 ? Steps::kWhole : Steps::kPositive};
      given.numbers.resize(random.between(2, 6));
      for (int& number : given.numbers) number = random.between(0, 12);
    }
    const int from = round % 5 == 0 ? -20 : random.between(0, 1) * random.between(0, 900);
    Budget budget;
    const std::vector<Verdict> verdicts =
        *targets(given.numbers, given.rules, from, from + 40, budget);
    ASSERT_EQ(budget.stop(), Stop::kDone);
    given.target = from;
    for (const Verdict each : verdicts) {
      ASSERT_EQ(each, verdict(given)) << describe(given);
      ++given.target;
    }
  }
}

TEST(Targets, AreNotStarvedByASieveThatIsTooLargeToFill) {
  const Puzzle given = puzzle({4, 0, 7, 6}, 611, "+*/r!nd whole");
  for (const Work work : {kStandardBudget, kStandardBudget / 3, kStandardBudget / 10}) {
    Budget budget(Limits{work});
    EXPECT_THAT(*targets(given.numbers, given.rules, 611, 856, budget),
                testing::Not(testing::Contains(Verdict::kUndecided)));
  }
}

}  // namespace
}  // namespace make10
