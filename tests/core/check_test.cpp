#include "support.hpp"

namespace make10 {
namespace {

/// The fact, and after it any place in «quotes».
std::string said(const Puzzle& given, std::string_view answer) {
  Arena arena;
  const Result<Judgement> judgement = check(given, answer, arena);
  const std::string place(judgement->place);
  return describe(judgement->fact) + (place.empty() ? "" : " «" + place + "»");
}

std::string running_value(std::string_view answer) {
  Arena arena;
  return check(puzzle({1, 1, 5, 8}, 10), answer, arena)->value;
}

TEST(Check, TakesAnswersAsPeopleWriteThem) {
  for (const char* answer :
       {"(7-8/8)*4", "4(7−8÷8)", "[7 – 8:8]·4", "{7-8/8}x4 = 24", "24 = (7-8/8)4", "=7X8-4×8",
        "+7*8-4*8.", "(24) = (+7-8⁄8)・4", "“7*8-4*8”,", "7*8-4*8 = 24.0 🎉",
        "7*8-4*8 = 56-32 = 24!", "7*8\n-4*8"}) {
    EXPECT_EQ(outcome(puzzle({4, 8, 7, 8}, 24), answer), "correct") << answer;
  }
  EXPECT_EQ(outcome(puzzle({1, 11, 12, 13}, 24), "Qx(K-j)*A"), "correct");
  EXPECT_EQ(outcome(puzzle({3, 16, 1}, 7, "+*r"), "3xsqrtsqrt16+sqrtA"), "correct");
  for (const char* answer : {"3**2+1^4", "3²+1⁴", "3^2+1⁻⁴", "sqrt(4)(3+2)*1", "2√4+3!*1",
                             "-2^1+3*4", "SQRT(4)!+2^3*1"}) {
    EXPECT_EQ(outcome(puzzle({1, 2, 3, 4}, 10, kMarks), answer), "correct") << answer;
  }
}

TEST(Check, FollowsUsualPrecedence) {
  EXPECT_EQ(outcome(puzzle({2, 3, 2}, 512, "^"), "2^3^2"), "correct");
  EXPECT_EQ(outcome(puzzle({2, 2}, 24, "^!"), "2²!"), "correct");
  EXPECT_EQ(outcome(puzzle({2, 3, 2}, 64, "^"), "2³^2"), "correct");
  EXPECT_EQ(said(puzzle({2, 2}, 4, "^n"), "-2^2"), "wrong-value/read-as: −4, −(2^2)");
  EXPECT_EQ(said(puzzle({8, 2, 1, 1}, 2), "8/2(1+1)"), "wrong-value/read-as: 8, 8 ÷ 2 × (1 + 1)");
}

TEST(Check, SaysWhyAndWhere) {
  const Puzzle plain = puzzle({1, 2, 3, 4}, 10);
  EXPECT_EQ(said(plain, "1+2+3*4 = 10"), "wrong-value: 15");
  EXPECT_EQ(said(plain, "1+2+4"), "unused-number: 3");
  EXPECT_EQ(said(plain, "1+9"), "unknown-number: 9 «9»");
  EXPECT_EQ(said(plain, "4+4+2"), "unknown-number/too-often: 4 «4»");
  EXPECT_EQ(said(plain, "4/(3-2-1)"), "undefined/divides-by-zero «/»");
  EXPECT_EQ(said(plain, "3²+1⁴"), "operator-not-allowed: power «²»");
  EXPECT_EQ(said(plain, "13-4+2"), "operator-not-allowed: join «13»");
  EXPECT_EQ(said(plain, "1+2+4 = 10"), "unused-number: 3");
}

TEST(Check, BlamesTheNumberThatIsOutOfPlace) {
  const Puzzle ordered = puzzle({1, 2, 3, 4}, 10, "+j in-order");
  EXPECT_EQ(said(ordered, "4+1+2+3"), "out-of-order: 4 «4»");
  EXPECT_EQ(said(ordered, "2+3+4+1"), "out-of-order: 1 «1»");
  EXPECT_EQ(said(ordered, "1+4+2+3"), "out-of-order: 4 «4»");
  EXPECT_EQ(said(ordered, "1+3+2+4"), "out-of-order: 2 «2»");
  EXPECT_EQ(said(ordered, "1+32+4"), "out-of-order: 32 «32»");
}

TEST(Check, SaysWhatIsWrongWithAPointOrADoubleFactorial) {
  const Puzzle fours = puzzle({4, 4, 4, 4}, 11, kEveryMark);
  EXPECT_EQ(outcome(fours, "4/0.4+4/4"), "correct");
  EXPECT_EQ(outcome(puzzle({0, 4, 4}, 10, "/j."), "4/0.4"), "correct");
  EXPECT_EQ(outcome(puzzle({0, 4, 4}, 10, "+/."), "4/0.4+0"), "correct");
  EXPECT_EQ(said(fours, "4/4+4/4.0"), "unknown-number: 4.0 «4.0»");
  for (const char* answer : {"4./.4+4/4", "4/.(4)+4/4", "4/.√4+4+4", ". 4+4+4+4"}) {
    EXPECT_EQ(said(fours, answer), "syntax/point «.»") << answer;
  }
  EXPECT_EQ(outcome(fours, "4/,4+4/4"), "correct");
  EXPECT_EQ(outcome(fours, "④/.④+④/④ "), "correct");
  EXPECT_EQ(outcome(fours, "4,4/√(,4×,4)"), "correct");
  EXPECT_EQ(said(puzzle({4, 4, 4}, 11), "4,4+4"), "operator-not-allowed: decimal «4,4»");
  EXPECT_EQ(said(puzzle({4, 4, 4}, 11, "+."), "4.4+4"), "operator-not-allowed: join «4.4»");
  EXPECT_EQ(said(puzzle({3, 1}, 721, "+!"), "3!!+1"), "operator-not-allowed/double-factorial «!!»");
}

TEST(Check, HoldsEachStepToTheRulesAsWritten) {
  const Puzzle whole = puzzle({6, 4, 2}, 3, "*/ whole");
  EXPECT_EQ(outcome(whole, "6*2/4"), "correct");
  EXPECT_THAT(said(whole, "6/4*2"), HasSubstr("step-not-allowed/fraction: 6 ÷ 4"));
  EXPECT_EQ(outcome(puzzle({1, 2, 4}, 3, "+- positive"), "1-2+4"), "step-not-allowed");
  EXPECT_THAT(said(puzzle({2, 8}, 4, "*r"), "√2*√8"),
              HasSubstr("step-not-allowed/inexact-root: √2"));
  EXPECT_THAT(said(puzzle({9, 9, 9, 9}, 10, "^"), "9^9^9^9"),
              HasSubstr("step-not-allowed/too-big"));
  EXPECT_EQ(outcome(puzzle({0, 0}, 1, "^"), "0^0"), "undefined");
}

TEST(Check, FindsTheReadingThatFits) {
  EXPECT_EQ(outcome(puzzle({12, 1, 2}, 24, "+j"), "12+12"), "correct");
  EXPECT_EQ(outcome(puzzle({1, 2, 12}, 24, "+j in-order"), "12+12"), "correct");
  EXPECT_EQ(outcome(puzzle({-7, 9}, 2, "+ positive"), "-7+9"), "correct");
  EXPECT_EQ(outcome(puzzle({7, -7}, -14, "+n in-order"), "-7+(-7)"), "correct");
  EXPECT_EQ(outcome(puzzle({7, 9}, 2, "+-"), "-7+9"), "operator-not-allowed");
  EXPECT_EQ(outcome(puzzle({0, 5}, 5, "j"), "05"), "unknown-number");
}

TEST(Check, PointsAtBadSyntax) {
  const Puzzle given = puzzle({1, 2, 3, 4}, 10, kMarks);
  for (const char* answer : {"", "=", "1+2+3+4+", "(1+2+3+4", "1+2)+3+4", "1 2+3+4", "()", "1+*2",
                             "3!!!", "1+,+2", "<b>1</b>"}) {
    EXPECT_EQ(outcome(given, answer), "syntax") << answer;
  }
  EXPECT_EQ(said(given, "1 mod 2"), "syntax/word: mod «mod»");
  EXPECT_EQ(said(given, "1 % 2"), "syntax/stray: % «%»");
}

TEST(Check, HoldsToTheLimits) {
  const Puzzle given = puzzle({4, 6}, 10);
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + "4" + std::string(depth, ')') + "+6";
  };
  EXPECT_EQ(outcome(given, nested(50)), "correct");
  EXPECT_THAT(said(given, nested(51)), HasSubstr("syntax/too-deep"));
  EXPECT_THAT(said(given, "4+6" + std::string(498, ' ')), HasSubstr("syntax/too-long"));
  EXPECT_EQ(outcome(given, "18446744073709551620+6"), "unknown-number");
  Arena arena;
  std::string product = "1000000";
  for (int more = 0; more < 6; ++more) product += "*1000000";
  EXPECT_EQ(check(puzzle(Numbers(7, 1'000'000), 1), product, arena).refusal().code, "too-large");
}

TEST(Check, KeepsARunningValue) {
  EXPECT_EQ(running_value("8 ÷ (1 − 1 ÷"), "");
  EXPECT_EQ(running_value("(1 − 1 ÷ 5"), "4/5");
  EXPECT_EQ(running_value("8 + 5 × ("), "13");
  EXPECT_EQ(running_value("("), "");
  EXPECT_EQ(running_value(R"(5 + \frac{8})"), "5");
}

}  // namespace
}  // namespace make10
