#include "support.hpp"

namespace make10 {
namespace {

/// The message, and after it any place in «quotes».
std::string said(const Puzzle& given, std::string_view answer, Outcome expected) {
  Arena arena;
  const Result<Judgement> judgement = check(given, answer, arena);
  EXPECT_EQ(judgement->outcome, expected) << answer;
  return judgement->message +
         (judgement->place.empty() ? "" : concat({" «", judgement->place, "»"}));
}

std::string running_value(std::string_view answer) {
  Arena arena;
  return check(puzzle({1, 1, 5, 8}, 10), answer, arena)->value;
}

TEST(Check, TakesAnswersAsPeopleWriteThem) {
  for (const char* answer : {"(7-8/8)*4", "4(7−8÷8)", "[7 – 8:8]·4", "{7-8/8}x4 = 24",
                             "24 = (7-8/8)4", "=7X8-4×8", "+7*8-4*8.", "(24) = (+7-8⁄8)・4",
                             "“7*8-4*8”,", "7*8-4*8 = 24.0 🎉", "7*8-4*8 = 56-32 = 99"}) {
    EXPECT_EQ(outcome(puzzle({4, 8, 7, 8}, 24), answer), Outcome::kCorrect) << answer;
  }
  EXPECT_EQ(outcome(puzzle({1, 11, 12, 13}, 24), "Qx(K-j)*A"), Outcome::kCorrect);
  for (const char* answer : {"3**2+1^4", "3²+1⁴", "3^2+1⁻⁴", "sqrt(4)(3+2)*1", "2√4+3!*1",
                             "-2^1+3*4", "SQRT(4)!+2^3*1"}) {
    EXPECT_EQ(outcome(puzzle({1, 2, 3, 4}, 10, kMarks), answer), Outcome::kCorrect) << answer;
  }
}

TEST(Check, FollowsUsualPrecedence) {
  EXPECT_EQ(outcome(puzzle({2, 3, 2}, 512, "^"), "2^3^2"), Outcome::kCorrect);
  EXPECT_EQ(outcome(puzzle({2, 2}, 24, "^!"), "2²!"), Outcome::kCorrect);
  EXPECT_EQ(outcome(puzzle({2, 3, 2}, 64, "^"), "2³^2"), Outcome::kCorrect);
  EXPECT_EQ(said(puzzle({2, 2}, 4, "^n"), "-2^2", Outcome::kWrongValue),
            "That makes −4, read as −(2^2).");
  EXPECT_EQ(said(puzzle({8, 2, 1, 1}, 2), "8/2(1+1)", Outcome::kWrongValue),
            "That makes 8, read as 8 ÷ 2 × (1 + 1).");
}

TEST(Check, SaysWhyAndWhere) {
  const Puzzle plain = puzzle({1, 2, 3, 4}, 10);
  EXPECT_EQ(said(plain, "1+2+3*4 = 10", Outcome::kWrongValue), "That makes 15.");
  EXPECT_EQ(said(plain, "1+2+4", Outcome::kUnusedNumber), "You haven’t used the 3.");
  EXPECT_EQ(said(plain, "1+9", Outcome::kUnknownNumber), "9 isn’t one of your numbers. «9»");
  EXPECT_EQ(said(plain, "4+4+2", Outcome::kUnknownNumber), "You’ve used the 4 too often. «4»");
  EXPECT_EQ(said(plain, "4/(3-2-1)", Outcome::kUndefined), "That divides by zero. «/»");
  EXPECT_EQ(said(plain, "3²+1⁴", Outcome::kOperatorNotAllowed),
            "These rules don’t allow a power. «²»");
  EXPECT_EQ(said(plain, "13-4+2", Outcome::kOperatorNotAllowed),
            "These rules don’t allow joined digits. «13»");
  EXPECT_EQ(said(puzzle({1, 2, 3, 4}, 10, "+ in-order"), "1+3+2+4", Outcome::kOutOfOrder),
            "Keep the order: the 2 is out of place. «2»");
}

TEST(Check, HoldsEachStepToTheRulesAsWritten) {
  const Puzzle whole = puzzle({6, 4, 2}, 3, "*/ whole");
  EXPECT_EQ(outcome(whole, "6*2/4"), Outcome::kCorrect);
  EXPECT_THAT(said(whole, "6/4*2", Outcome::kStepNotAllowed), HasSubstr("6 ÷ 4 makes a fraction"));
  EXPECT_EQ(outcome(puzzle({1, 2, 4}, 3, "+- positive"), "1-2+4"), Outcome::kStepNotAllowed);
  EXPECT_THAT(said(puzzle({2, 8}, 4, "*r"), "√2*√8", Outcome::kStepNotAllowed),
              HasSubstr("√(2 × 8)"));
  EXPECT_THAT(said(puzzle({9, 9, 9, 9}, 10, "^"), "9^9^9^9", Outcome::kStepNotAllowed),
              HasSubstr("10^18"));
  EXPECT_EQ(outcome(puzzle({0, 0}, 1, "^"), "0^0"), Outcome::kUndefined);
}

TEST(Check, FindsTheReadingThatFits) {
  EXPECT_EQ(outcome(puzzle({12, 1, 2}, 24, "+j"), "12+12"), Outcome::kCorrect);
  EXPECT_EQ(outcome(puzzle({1, 2, 12}, 24, "+j in-order"), "12+12"), Outcome::kCorrect);
  EXPECT_EQ(outcome(puzzle({-7, 9}, 2, "+ positive"), "-7+9"), Outcome::kCorrect);
  EXPECT_EQ(outcome(puzzle({7, -7}, -14, "+n in-order"), "-7+(-7)"), Outcome::kCorrect);
  EXPECT_EQ(outcome(puzzle({7, 9}, 2, "+-"), "-7+9"), Outcome::kOperatorNotAllowed);
  EXPECT_EQ(outcome(puzzle({0, 5}, 5, "j"), "05"), Outcome::kUnknownNumber);
}

TEST(Check, PointsAtBadSyntax) {
  const Puzzle given = puzzle({1, 2, 3, 4}, 10, kMarks);
  for (const char* answer : {"", "=", "1+2+3+4+", "(1+2+3+4", "1+2)+3+4", "1 2+3+4", "()", "1+*2",
                             "3!!", "1.5+2", "<b>1</b>"}) {
    EXPECT_EQ(outcome(given, answer), Outcome::kSyntax) << answer;
  }
  EXPECT_EQ(said(given, "1 and 2", Outcome::kSyntax), "“and” isn’t a number or an operator. «and»");
}

TEST(Check, HoldsToTheLimits) {
  const Puzzle given = puzzle({4, 6}, 10);
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + "4" + std::string(depth, ')') + "+6";
  };
  EXPECT_EQ(outcome(given, nested(50)), Outcome::kCorrect);
  EXPECT_THAT(said(given, nested(51), Outcome::kSyntax), HasSubstr("50 levels"));
  EXPECT_THAT(said(given, "4+6" + std::string(498, ' '), Outcome::kSyntax),
              HasSubstr("500 characters"));
  EXPECT_EQ(outcome(given, "18446744073709551620+6"), Outcome::kUnknownNumber);
  Arena arena;
  std::string product = "1000000";
  for (int more = 0; more < 6; ++more) product += "*1000000";
  EXPECT_EQ(check(puzzle(Numbers(7, 1'000'000), 1), product, arena).error().code, "too-large");
}

TEST(Check, KeepsARunningValue) {
  EXPECT_EQ(running_value("8 ÷ (1 − 1 ÷"), "");
  EXPECT_EQ(running_value("(1 − 1 ÷ 5"), "4/5");
  EXPECT_EQ(running_value("8 + 5 × ("), "13");
  EXPECT_EQ(running_value("("), "");
}

}  // namespace
}  // namespace make10
