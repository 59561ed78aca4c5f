#include "coach/explain.hpp"
#include "support.hpp"

namespace make10 {
namespace {

Explanation explained(const Puzzle& given) {
  Arena arena;
  return explain(*check(given, simplest(given), arena)->expression);
}

TEST(Steps, ShowRealFractionsAndTheStack) {
  const auto [lines, tokens, taken, values] = explained(puzzle({1, 1, 5, 8}, 10));
  EXPECT_THAT(lines, ElementsAre("1 ÷ 5 = 1/5", "1 − 1/5 = 4/5", "8 ÷ 4/5 = 10"));
  EXPECT_THAT(tokens, ElementsAre("8", "1", "1", "5", "÷", "−", "÷"));
  EXPECT_THAT(taken, ElementsAre(0, 0, 0, 0, 2, 2, 2));
  EXPECT_THAT(values, ElementsAre("8", "1", "1", "5", "1/5", "4/5", "10"));
  EXPECT_THAT(explained(puzzle({8, 2, 3}, 4, "/^ in-order")).lines,
              ElementsAre("2 ÷ 3 = 2/3", "8^(2/3) = 4"));
  EXPECT_THAT(explained(puzzle({4, 4}, 10, "/.")).lines, ElementsAre("4 ÷ .4 = 10"));
  EXPECT_THAT(explained(puzzle({4, 7}, 3, "+n in-order")).lines, ElementsAre("−4 + 7 = 3"));
}

}  // namespace
}  // namespace make10
