// Words around an answer. The cases are model-written.
#include "support.hpp"

namespace make10 {
namespace {

std::string said(const Puzzle& given, std::string_view answer) {
  Arena arena;
  return describe(check(given, answer, arena)->fact);
}

Puzzle round_to(Int target) { return puzzle({50, 6, 3, 8, 2, 9}, target, "+-*/ some positive"); }

constexpr std::array kBefore{"I think ",
                             "Answer: ",
                             "My answer is ",
                             "(not written down) ",
                             "(late). ",
                             "Round 3: ",
                             "Round 14 ",
                             "Solution 2: ",
                             "Here's one: ",
                             "Got it! ",
                             "OK so... ",
                             "Sam's way - ",
                             "After 20 seconds, ",
                             "Tiles: 50 6 3 8 2 9\n",
                             "🎉 ",
                             "C1: ",
                             "Q1: ",
                             "Got 42! ",
                             "My 7-year-old says ",
                             "¡Exacto! ",
                             "La réponse est ",
                             "Ответ: ",
                             "答えは",
                             "別解②:",
                             "別解2:",
                             "えーと、",
                             "できた!",
                             "答案是",
                             "解法一:",
                             "第2种:",
                             "我觉得是",
                             "Answer = ",
                             "Working:\n",
                             "...",
                             "Answer -\n",
                             "[after the break] "};
constexpr std::array kAfter{" (too slow)",
                            ", phew",
                            " - got there!",
                            " — a hard one",
                            " -- yes, really!",
                            " (1 away)",
                            " [2 off]",
                            " - 1 away",
                            " - 10 points",
                            ". Easy!",
                            " (10 - it was Tom's way...)",
                            " 🎉!",
                            " (presumably)!",
                            " :)",
                            " (C2's method)",
                            " (or so I hope) (late)",
                            "\nThat took 25 seconds",
                            ", solved in 0:23",
                            " (left: 6 2 9)",
                            " {6, 2, 9}",
                            " is my answer",
                            "; not 425",
                            ", n'est-ce pas?",
                            " https://example.org/?n=1+2",
                            "です",
                            "ですね!",
                            "でどうでしょう?",
                            "(残り6、2、9)",
                            "、簡単でした",
                            "就行了",
                            ",用时20秒",
                            ",4个数都用了",
                            " Q.E.D.",
                            " <- this one",
                            "(差1)",
                            "。加油!"};

TEST(Prose, IsSkippedBeforeAndAfterAnAnswer) {
  for (const std::string before : kBefore) {
    for (const std::string after : kAfter) {
      for (const char* answer : {"(50+3)x8", "50+3=53, 53x8=424"}) {
        ASSERT_EQ(said(round_to(424), before + answer + after), "correct: 424")
            << before << answer << after;
      }
      ASSERT_EQ(said(round_to(425), before + "8x(50+3)" + after), "wrong-value: 424")
          << before << after;
    }
  }
}

TEST(Prose, TakesNoSignAfterAWordForABullet) {
  EXPECT_NE(outcome(round_to(424), "* Step 2×(50+3)×8"), "correct");
  EXPECT_EQ(outcome(round_to(424), "* Step 1: 50+3=53\n* Step 2: 53×8=424"), "correct");
}

TEST(Prose, IsSkippedBetweenSteps) {
  for (const char* answer : {
           "424: 50+3=53, 53x8=424",
           "424:50+3=53,53x8=424",
           "424 -> 50+3=53 53x8=424",
           "424 — 50+3=53, 53x8=424",
           "**Answer:** (50+3)x8 = **424**",
           "50+3=53 (53, 6, 8, 2, 9 left), 53x8=424",
           "50+3=53\n53x8=424\nAnswer: (50+3)x8 = 424",
           "(50+3)x8, or 50x8+(9+3)x2",
           "∴(50+3)x8=424~",
           "424\n50+3=53\n53x8=424",
           "Target 424: 50+3=53, 53x8",
           "To make 424, first do 50+3=53 and after that 53x8=424 exactly",
           "50+3=53 (left: 53 6 8 2 9)\n53x8=424 (left: 424 6 2 9)",
           "50+3=53 {53,6,8,2,9}\n53x8=424 {424}",
           "50+3=53 [53 6 8 2 9] 53x8=424",
           "50+3=53 | 53 6 8 2 9\n53x8=424 | 424 6 2 9",
           "50+3=53 → 53, 6, 8, 2, 9\n53x8=424",
           "50+3=53, leaving 53, 6, 8, 2 and 9. Then 53x8=424!",
           "50+3=53\nRemaining: 53 6 8 2 9\n53x8=424\nSo the answer is 424.",
           "Step 1 - 50+3=53\nStep 2 - 53x8=424",
           "Steps:\n- 50+3=53\n- 53x8=424",
           "50+3 to get 53, then 53x8 to get 424",
           "Start with 50, plus 3, times 8",
           "50+3=53, then multiply by 8 = 424",
           "(50+3) (that's 53) x 8",
           "(50+3=53)×8",
           "((50+3=53)×8=424)",
           "50➕3🟰53\n53✖️8🟰424",
           "1️⃣ 50+3=53\n2️⃣ 53x8=424",
           "①50+3=53②53x8=424",
           "まず50+3=53、次に53×8=424です。",
           "50たす3は53、53かける8は424",
           "50+3で53、それから53×8で424になります",
           "・50+3=53\n・53×8=424",
           "先算50+3=53,再算53×8=424",
           "第一步:50+3=53;第二步:53×8=424",
           "50加3等于53,然后乘以8等于424",
           "50+3=53,剩下53,6,8,2,9,最后53×8=424点",
       }) {
    EXPECT_EQ(said(round_to(424), answer), "correct: 424") << answer;
  }
  EXPECT_EQ(said(puzzle({1, 6, 2}, -10), "1-6=-5 (left: -5 2)\n-5×2=-10 (left: -10)"),
            "correct: −10");
  EXPECT_EQ(said(puzzle({1, 1, 5, 8}, 10), "1-1/5=4/5 {4/5, 8}\n8÷4/5=10"), "correct: 10");
  EXPECT_EQ(said(round_to(50), "Just the 50, too easy"), "correct: 50");
}

TEST(Prose, HidesNoFalseStep) {
  for (const char* answer : {"424: 50+3=54, 54x8=424", "50+3で54、53×8で424",
                             "50+3 gives me 54, 53x8=424", "(50+3=54)×8", "50たす3は54です"}) {
    EXPECT_THAT(said(round_to(424), answer), testing::StartsWith("wrong-value/step")) << answer;
  }
}

TEST(Prose, TakesNoMinusBeforeACountForADash) {
  for (const std::string count : {"2つ", "2回", "2个", "一个", "一次"}) {
    EXPECT_EQ(said(round_to(424), "(50+3)×8-" + count), "syntax/remark: " + count);
    EXPECT_EQ(said(round_to(424), "50+3=53, 53×8=424 - " + count), "syntax/remark: " + count);
  }
  EXPECT_EQ(said(round_to(424), "答え - 1つ目:(50+3)×8"), "correct: 424");
}

TEST(Prose, NamesAWordThatCouldChangeTheValue) {
  for (const auto& [answer, word] : std::initializer_list<std::pair<const char*, std::string>>{
           {"(50+3)x8 squared", "squared"},
           {"(50+3)x8 = 424, doubled", "doubled"},
           {"(50+3)x8 (halved)", "halved"},
           {"twice (50+3)x8", "twice"},
           {"Half of (50+3)x8", "Half"},
           {"the square root of (50+3)x8", "square"},
           {"(50+3)x8 minus one", "one"},
           {"(50+3)x8 - one", "one"},
           {"(50+3)x8 (minus the rest)", "minus"},
           {"(50+3)x8, then add the 2", "add"},
           {"(50+3)x8, over 2", "over 2"},
           {"(50+3)x8 thousand", "thousand"},
           {"(50+3)x8 = 424 thousand, I think", "thousand"},
           {"just one more than (50+3)x8", "more than"},
           {"2 less than (50+3)x8", "less"},
           {"two thirds of (50+3)x8", "thirds"},
           {"(50+3)x8 to the 2nd", "to the"},
           {"比(50+3)x8多1", "多1"},
           {"(50+3)x8の二乗", "乗"},
           {"(50+3)x8の2倍", "倍"},
           {"(50+3)x8の半分", "半"},
           {"(50+3)x8に2を足す", "足す"},
           {"(50+3)x8万です", "万"},
           {"(50+3)x8的平方", "平方"},
           {"(50+3)x8的一半", "半"},
           {"(50+3)x8的相反数", "相反数"},
       }) {
    EXPECT_EQ(said(round_to(424), answer), "syntax/word: " + word) << answer;
  }
}

TEST(Prose, MustBeSetApart) {
  EXPECT_EQ(said(round_to(424), "(50+3)x8 hoch zwei"), "syntax/remark: hoch zwei");
  EXPECT_EQ(said(round_to(424), "f(50+3)x8"), "syntax/remark: f");
  for (const char* answer : {"n + (50+3)x8",
                             "(50+3)x8 (+2)",
                             "(50+3)x8 (2)",
                             "(50+3)x8 (oops, +2)",
                             "(50+3)x8 (then x2)",
                             "(50+3)x8(1,5)",
                             "(50+3)x8, then - 2",
                             "(50+3)x8 (then - 2)",
                             "(50+3)x8 (then 424+2=426)",
                             "2x3, then - (50+3)x8",
                             "50+3 = exactly 54, 53x8=424",
                             "(50+3)x8, then x by 2",
                             "(50+3)x8, timesed by 2",
                             "(50+3)x8, remove 6",
                             "(50+3)x8 from 500",
                             "(50+3)x8=424 over 100",
                             "(50+3)x8, plus 2",
                             "(50+3)x8 - 2 sorry",
                             "(50+3)x8 - 2です",
                             "(50+3)x8-y",
                             "(50+3)x8 and 2",
                             "(50+3)x8, or 50x8+9",
                             "50 - (50+3)x8",
                             "(50+3)x8 2です",
                             "(50+3)x8, or rather 9/2",
                             "(50+3)x8 x something",
                             "(50+3)x8の√",
                             "(50+3)x8减一",
                             "(50+3)x8%",
                             "½ of (50+3)x8",
                             "Answer: 2,8x(50+3)",
                             "Way 2, 2,8x(50+3)",
                             "1. 2.8x(50+3)",
                             "然后.8x(50+3)",
                             "負(50+3)x8",
                             "Answer: 2\n× (50+3)x8",
                             "(50+3)x8 (2+9 maybe)"}) {
    EXPECT_NE(outcome(round_to(424), answer), "correct") << answer;
  }
}

TEST(Prose, ReadsLatex) {
  for (const char* answer : {R"(\frac{8}{1-\frac{1}{5}})",
                             R"($$\boxed{8 \div (1-\tfrac{1}{5}) = 8 \div \frac{4}{5} = 10}$$)",
                             R"(1-\frac{1}{5}=\frac{4}{5} \\ \dfrac{8}{\frac{4}{5}}=\boxed{10})",
                             R"(\text{So } 8/\left(1-1/5\right))"}) {
    EXPECT_EQ(said(puzzle({1, 1, 5, 8}, 10), answer), "correct: 10") << answer;
  }
  EXPECT_EQ(said(puzzle({8, 4, 2}, 4), R"(8/\frac{4}{2})"), "correct: 4");
}

// Answers that are one number, operator or step away from a right one are the likeliest to be
// made right by skipping too much.
TEST(Prose, NeverMakesAWrongAnswerRight) {
  RandomPuzzles random(24);
  const auto any_of = [&](const auto& texts) {
    return std::string(texts[random.between(0, static_cast<int>(texts.size()) - 1)]);
  };
  constexpr std::array kSigns{"+", " + ", "-", " - ", "x",       " × ",
                              "/", " : ", ":", "^",   " minus ", "减"};
  int wrong_answers = 0;
  for (int round = 0; round < 4000; ++round) {
    const Puzzle given = random.next();
    const Solutions found = solved(given, 1);
    if (found.ideas.empty()) continue;
    const std::string& right = found.ideas[0].text;
    for (int change = 0; change < 10; ++change) {
      const std::string number = std::to_string(random.between(0, 12));
      const std::string wrong =
          change % 2 == 0 ? right + any_of(kSigns) + number : number + any_of(kSigns) + right;
      if (outcome(given, wrong) == "correct") continue;
      ++wrong_answers;
      const std::string worded = any_of(kBefore) + wrong + any_of(kAfter);
      ASSERT_NE(outcome(given, worded), "correct") << describe(given) << ": " << worded;
    }
  }
  EXPECT_GT(wrong_answers, 5000);
}

}  // namespace
}  // namespace make10
