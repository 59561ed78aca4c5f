#include "coach/explain.hpp"
#include "expression/print.hpp"
#include "support.hpp"
#include "text/typed.hpp"

namespace make10 {
namespace {

/// A correct answer as one expression, or else the fact and any place.
std::string read_as(const Puzzle& given, std::string_view answer) {
  Arena arena;
  const Result<Judgement> judgement = check(given, answer, arena);
  if (judgement->correct() && judgement->expression != nullptr)
    return print(*judgement->expression);
  const std::string place(judgement->place);
  return describe(judgement->fact) + (place.empty() ? "" : " «" + place + "»");
}

Puzzle round_to(Int target) { return puzzle({50, 75, 4, 9, 2, 8}, target, "+-*/ some positive"); }

TEST(Working, IsReadInEveryUsualForm) {
  for (const char* answer : {
           "50+4=54, 54×9=486",
           "50+4=54,54×9=486",
           "50+4=54; 54×9",
           "50+4, 54×9",
           "50 + 4 = 54\r\n54 x 9 = 486\r\n",
           "50+4=54 54*9=486",
           "50+4=54. 54×9=486.",
           "50+4=54。54×9=486。",
           "50+4=54×9=486",
           "50+4\n=54\n×9\n=486",
           "50+4=54, ×9=486",
           "50+4 → 54 → 54×9 → 486",
           "50+4=54 -> 54×9=486",
           "54 = 50+4\n486 = 54×9",
           "1. 50+4=54\n2. 54×9=486",
           "1.50+4=54\n2.54×9=486",
           "1) 50+4=54 2) 54×9=486",
           "(1) 50+4=54\n(2) 54×9=486",
           "Step 1 50+4=54 ✓ Step 2 54×9=486 ✓",
           "1、50+4=54\n2、54×9=486",
           "50+4=54; (54)(9)",
           "1) 50+4 2) 54×9",
           "1) 50+4=54 then 2) 54×9",
           "54 = 50+4 → 486 = 54×9",
           "Ans. (50+4)×9",
           "Step 1: 50+4=54\nStep 2: 54×9=486",
           "- 50+4=54\n- 54×9=486",
           "• 50+4=54\n• 54×9=486",
           "* 50+4=54\n* 54×9=486",
           "First, 50+4=54, and then 54×9=486!",
           "50 plus 4 is 54, times 9 makes 486",
           "50+4=54\n54×9=486\nAnswer: 486",
           "答え: 50+4=54、54×9=486です",
           "The answer is (50+4)×9 = 54×9 = 486 ✓",
           "486 = 54×9 = (50+4)×9",
           R"($\left(50+4\right) \times 9 = 486$)",
           R"(\[ (50+4) \cdot 9 \])",
       }) {
    EXPECT_EQ(read_as(round_to(486), answer), "(50 + 4) × 9") << answer;
  }
}

TEST(Working, ReusesFractionsAndNegativeResults) {
  for (const char* answer :
       {"1/5=1/5, 1-1/5=4/5, 8/(4/5)=10", "1÷5=1/5, 1−1/5=4/5, 8÷4/5=10",
        "1/5=0.2; 1-0.2=0.8; 8/0.8=10", "1:5=0,2; 1-0,2=0,8; 8:0,8=10", "4/5 = 1-1/5, 10 = 8/(4/5)",
        "8÷(1-1/5) = 8÷4/5 = 10", "8・(1ー1・5)"}) {
    EXPECT_EQ(read_as(puzzle({1, 1, 5, 8}, 10), answer), "8 ÷ (1 − 1 ÷ 5)") << answer;
  }
  for (const char* answer :
       {"1-6=-5, -5×2=-10", "1-6=-5\n(-5)×2", "1-6=-5×2=-10", "-5=1-6\n-5×2", "1-6=-5 -5×2=-10"}) {
    EXPECT_EQ(read_as(puzzle({1, 6, 2}, -10), answer), "(1 − 6) × 2") << answer;
  }
}

TEST(Working, TakesTheReadingThatIsCorrect) {
  EXPECT_EQ(read_as(round_to(16), "4×2=8, 8+8=16"), "4 × 2 + 8");
  EXPECT_EQ(read_as(round_to(591), "75×8=600\n-9=591"), "75 × 8 − 9");
  EXPECT_EQ(read_as(round_to(591), "75×8=600, then - 9=591"), "75 × 8 − 9");
  EXPECT_EQ(read_as(round_to(589), "75×8\n- 9\n- 2"), "75 × 8 − 9 − 2");
  EXPECT_EQ(read_as(round_to(3754), "75×50=3,750, 3,750+4=3,754"), "75 × 50 + 4");
  EXPECT_EQ(read_as(puzzle({4, 2, 8}, 1, "*/ in-order"), "4×2=8, 8÷8=1"), "4 × 2 ÷ 8");
  EXPECT_EQ(read_as(puzzle({8, 4, 2}, 1, "*/ in-order"), "4×2=8, 8÷8=1"), "8 ÷ (4 × 2)");
  EXPECT_EQ(read_as(puzzle({2, 2}, 24, "+!"), "2+2=4!=24"), "(2 + 2)!");
  EXPECT_EQ(read_as(puzzle({3, 4}, 10, "+!"), "3! = 3×2×1 = 6, 6+4 = 10"), "3! + 4");
}

TEST(Working, GivesAMarkOneMeaningThroughout) {
  EXPECT_EQ(read_as(puzzle({6, 4, 2}, 48), "6・4・2"), "6 × 4 × 2");
  EXPECT_EQ(read_as(puzzle({8, 4, 2}, 1), "8・4・2"), "8 ÷ 4 ÷ 2");
  EXPECT_EQ(read_as(puzzle({6, 4, 2}, 12), "6・4・2"), "wrong-value: 48");
  EXPECT_EQ(read_as(puzzle({8, 4, 5}, 10), "8÷4/5"), "wrong-value: 2/5");
}

TEST(Working, NamesAFalseStep) {
  EXPECT_EQ(read_as(round_to(495), "50+4=55, 55×9=495"),
            "wrong-value/step: 50+4, 54, 55 «50+4=55»");
  EXPECT_EQ(read_as(round_to(487), "1. 50+4=54\n2. 54×9=487"),
            "wrong-value/step: 54×9, 486, 487 «54×9=487»");
  EXPECT_EQ(read_as(round_to(495), "55 = 50+4; 55×9"),
            "wrong-value/step: 50+4, 54, 55 «55 = 50+4»");
  for (const char* answer : {"50+4=55×9=486", "(50+4)×9 = 55×9 = 486", "(50+4)×9 = 487",
                             "50+4=-54, 54×9", "(50+4)×9 = 486 = 1"}) {
    EXPECT_THAT(read_as(round_to(486), answer), HasSubstr("wrong-value/step")) << answer;
  }
}

TEST(Working, UsesEachNumberAndResultOnce) {
  EXPECT_EQ(read_as(round_to(108), "50+4=54, 54+54=108"), "unknown-number/too-often: 54 «54»");
  EXPECT_EQ(read_as(round_to(104), "50+4=54, 54+50=104"), "unknown-number/too-often: 50 «50»");
  EXPECT_EQ(read_as(round_to(486), "51+3=54×9=486"), "unknown-number: 51 «51»");
  EXPECT_EQ(read_as(round_to(450), "(25+25)×9 = 50×9 = 450"), "unknown-number: 25 «25»");
  EXPECT_EQ(read_as(round_to(75), "70+5 = 75"), "unknown-number: 70 «70»");
  EXPECT_EQ(read_as(puzzle({1, 2, 5, 7}, 10), "7+1=8, 2×5=10"), "unused-number: 1, 7");
  EXPECT_EQ(read_as(round_to(100), "9+4=13, 2×50=100"), "2 × 50");
}

TEST(Working, HoldsEachStepToTheRules) {
  EXPECT_THAT(read_as(round_to(45), "4-9=-5, 50+(-5)=45"), HasSubstr("not-positive: 4 − 9"));
  Puzzle krypto = puzzle({1, 3, 7, 8, 1}, 1);
  krypto.rules.steps = Steps::kNonNegative;
  EXPECT_THAT(read_as(krypto, "(1-3)*(7-8)-1"), HasSubstr("step-not-allowed/negative: 1 − 3"));
  EXPECT_EQ(outcome(krypto, "1-1=0, 0×3=0, 8-7+0=1"), "correct");
  EXPECT_THAT(read_as(round_to(18), "9/4=9/4, 8×9/4=18"), HasSubstr("fraction: 9 ÷ 4"));
  EXPECT_EQ(outcome(puzzle({1, 2, 3}, 6, "+ in-order"), "1+3=4, 4+2=6"), "out-of-order");
}

TEST(Working, MayTurnASumOrAProductRoundAsTilesDo) {
  const Puzzle ticket = puzzle({1, 2, 3, 4, 5, 6}, 100, "+-*/j in-order");
  EXPECT_EQ(read_as(ticket, "2+3+4=9, 5+6=11, 11×9=99, 99+1=100"), "1 + (2 + 3 + 4) × (5 + 6)");
  EXPECT_EQ(outcome(ticket, "(2+3+4)×(5+6)+1 = 9×11+1 = 99+1 = 100"), "out-of-order");
  EXPECT_EQ(outcome(puzzle({1, 2, 3}, 4, "+- in-order"), "2+3=5, 5-1=4"), "out-of-order");
}

TEST(Working, DropsNoArithmeticAsALabel) {
  for (const char* answer :
       {"- 2+8", "log 2+8", "9: 2+8", "1.2+8", "sqrt9:2+8", "K:2+8", "4,2+8", "2+8=10-K"}) {
    EXPECT_NE(outcome(round_to(10), answer), "correct") << answer;
  }
}

TEST(Working, BoundsItsSearchAndItsDepth) {
  std::string ones;
  for (int step = 0; step < 9; ++step) ones += "1×1=1, ";
  EXPECT_EQ(outcome(puzzle(Numbers(10, 1), 1), ones), "correct");
  EXPECT_EQ(read_as(puzzle(Numbers(10, 1), 2), ones), "wrong-value: 1");
  EXPECT_EQ(read_as(puzzle(Numbers(10, 1), 2, "* in-order"), ones), "wrong-value: 1");
  // Few of the many ways to match these ones leave three given digits to be joined.
  EXPECT_EQ(
      outcome(puzzle(Numbers(10, 1), 112, "+*j"), ones.substr(0, ones.size() / 9 * 6) + "1+111"),
      "correct");
  // An illegal working is tried in every way, which steps that change nothing can multiply.
  std::string idle = "0×1=0; 0×1=0; 0×2=0; 0×3=0; 0×1=0; ";
  for (int step = 0; step < 100; ++step) idle += "√0;";
  const Puzzle zeros = puzzle({0, 1, 0, 2, 0, 1, 0, 3, 0, 1}, 7, "+*r in-order some");
  EXPECT_EQ(read_as(zeros, idle + "0+0"), "wrong-value: 0");
  EXPECT_EQ(read_as(zeros, idle + "0+7"), "syntax/too-many-steps");
  std::string roots;
  for (int step = 0; step < 166; ++step) roots += "√1;";
  EXPECT_THAT(read_as(puzzle({1, 2}, 1, "r some"), roots), HasSubstr("syntax/too-deep"));
}

TEST(Working, TakesBackTheStepsOfEverySolution) {
  RandomPuzzles random(9);
  int with_fractions = 0;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle given = random.next();
    for (const Idea& idea : solved(given).ideas) {
      Arena arena;
      const char* between = std::array{"\n", ", ", "; ", "\r\n"}[random.between(0, 3)];
      std::string working;
      for (const std::string& line : explain(*check(given, idea.text, arena)->expression).lines) {
        working += line + between;
      }
      if (working.empty() || is_too_long(working)) continue;
      ASSERT_EQ(outcome(given, working), "correct") << describe(given) << ": " << working;
      with_fractions += working.find('/') != std::string::npos ? 1 : 0;
    }
  }
  EXPECT_GT(with_fractions, 100);
}

}  // namespace
}  // namespace make10
