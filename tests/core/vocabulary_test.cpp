// Words in an answer. The cases are model-written.
#include "coach/explain.hpp"
#include "support.hpp"

namespace make10 {
namespace {

std::string said(const Puzzle& given, std::string_view answer) {
  Arena arena;
  return describe(check(given, answer, arena)->fact);
}

Puzzle round_to(Int target) { return puzzle({50, 6, 3, 8, 2, 9}, target, "+-*/ some positive"); }

TEST(Vocabulary, LinksSteps) {
  for (const char* answer : {
           "The answer is (50+3)x8 = 424!",
           "**Answer:** (50+3)x8 = **424**",
           "50+3=53\n53x8=424\nAnswer: (50+3)x8 = 424",
           "50+3=53\n53x8=424\nSo the answer is 424.",
           "∴(50+3)x8=424",
           "Step 1 - 50+3=53\nStep 2 - 53x8=424",
           "* Step 1: 50+3=53\n* Step 2: 53×8=424",
           "Steps:\n- 50+3=53\n- 53x8=424",
           "50+3 to get 53, then 53x8 to get 424",
           "50+3=53 and 53x8=424",
           "50+3 and then 53x8",
           "50, plus 3, times 8",
           "50+3=53, then multiply by 8 = 424",
           "50➕3🟰53\n53✖️8🟰424",
           "1️⃣ 50+3=53\n2️⃣ 53x8=424",
           "①50+3=53 ②53x8=424",
           "答えは(50+3)×8です",
           "まず50+3=53、次に53×8=424です。",
           "50たす3は53、53かける8は424",
           "50+3で53、それから53×8で424になります",
           "・50+3=53\n・53×8=424",
           "答案是(50+3)×8",
           "先算50+3=53,再算53×8=424点。",
           "第一步:50+3=53;第二步:53×8=424",
           "50加3等于53,然后乘以8等于424",
       }) {
    EXPECT_EQ(said(round_to(424), answer), "correct: 424") << answer;
  }
}

TEST(Vocabulary, HidesNoFalseStep) {
  for (const char* answer : {"50+3で54、53×8で424", "50+3 gives 54, 53x8=424", "50たす3は54です"}) {
    EXPECT_THAT(said(round_to(424), answer), testing::StartsWith("wrong-value/step")) << answer;
  }
}

TEST(Vocabulary, NamesAWordThatIsUnknownOrOutOfPlace) {
  for (const auto& [answer, word] : std::initializer_list<std::pair<const char*, std::string>>{
           {R"((50+3)x8 \textminus 2)", R"(\textminus)"},
           {"I think (50+3)x8", "I"},
           {"cbrt ((50+3)x8)", "cbrt"},
           {"(50+3)x8 is not 424", "not"},
           {"(50+3)x8 is no 424", "no"},
           {"(50+3)x8 = 424, sub 2", "sub"},
           {"(50+3)x8 (1 away)", "away"},
           {"(50+3)x8 minus one", "one"},
           {"(50+3)x8, moins 2", "moins"},
           {"(50+3)x8 from 500", "from"},
           {"(50+3)x8 to the 424", "to"},
           {"9+2 and (50+3)x8", "and"},
           {"9+2=11, 50+3=53, the first result times 8", "first"},
           {"plus (50+3)x8", "plus"},
           {"(50+3)x8 times", "times"},
           {"(50+3)x8の2倍", "の"},
           {"(50+3)x8ではない", "ではない"},
           {"424から(50+3)x8", "から"},
           {"(50+3)x8的平方", "的平方"},
           {"(50+3)x8不是424", "不是"},
       }) {
    EXPECT_EQ(said(round_to(424), answer), "syntax/word: " + word) << answer;
  }
  for (const std::string sign : {">", "|", "~", "%", "≠", "❌", R"(\sqrt[)"}) {
    EXPECT_EQ(said(round_to(424), "(50+3)x8 " + sign + " 424"), "syntax/stray: " + sign);
  }
}

TEST(Vocabulary, NamesANumberThatIsInNoStep) {
  for (const auto& [answer, number] : std::initializer_list<std::pair<const char*, std::string>>{
           {"424: 50+3=53, 53x8=424", "424"},
           {"424 -> (50+3)x8", "424"},
           {"Target 424\n(50+3)x8", "424"},
           {"2 then (50+3)x8", "2"},
           {"3. (50+3)x8", "3"},
           {"(50+3)x8=424 and 2", "2"},
           {"(50+3)x8=424 (2)", "(2)"},
           {"(50+3)x8、答えは425です", "425"},
       }) {
    EXPECT_EQ(said(round_to(424), answer), "syntax/lone-number: " + number) << answer;
  }
  for (const char* answer : {"424 - (50+3)x8", "1.50+3=53, 53x8", "(1) (50+3)x8", "(50+3)x8点5",
                             "Answer: 2,8x(50+3)", "50+3=53 {53,6,8}\n53x8"}) {
    EXPECT_NE(outcome(round_to(424), answer), "correct") << answer;
  }
}

TEST(Vocabulary, ReadsLatex) {
  for (const char* answer : {R"(\frac{8}{1-\frac{1}{5}})",
                             R"($$\boxed{8 \div (1-\tfrac{1}{5}) = 8 \div \frac{4}{5} = 10}$$)",
                             R"(1-\frac{1}{5}=\frac{4}{5} \\ \dfrac{8}{\frac{4}{5}}=\boxed{10})",
                             R"(\begin{aligned} 1-1/5 &= 4/5 \\ 8 \div (4/5) &= 10 \end{aligned})",
                             R"(\text{So } 8/\left(1-1/5\right))"}) {
    EXPECT_EQ(said(puzzle({1, 1, 5, 8}, 10), answer), "correct: 10") << answer;
  }
  EXPECT_EQ(said(puzzle({8, 4, 2}, 4), R"(8/\frac{4}{2})"), "correct: 4");
}

TEST(Vocabulary, NoUnknownWordOrSpareNumberPassesAnywhereInAWorking) {
  constexpr std::array kLinks{"\n", ", ", ", then ", "; so ", " and ", "、次に", ",然后", " → "};
  constexpr std::array kWords{"sorry", "half", "carré", "たぶん", "的平方", "четыре"};
  constexpr std::array kGaps{"", " ", ", ", "\n", " - ", ". ", " so ", "です", "再"};
  RandomPuzzles random(24);
  const auto any_of = [&](const auto& texts) {
    return std::string(texts.at(random.between(0, texts.size() - 1)));
  };
  int workings = 0;
  for (int round = 0; round < 1500; ++round) {
    const Puzzle given = random.next();
    const Solutions found = solved(given, 1);
    if (found.ideas.empty()) continue;
    Arena arena;
    std::string working = found.ideas[0].text;
    if (round % 2 == 0) {
      const Explanation steps = explain(*check(given, working, arena)->expression);
      for (const std::string& line : steps.lines)
        working = &line == steps.lines.data() ? line : working + any_of(kLinks) + line;
    }
    ASSERT_EQ(outcome(given, working), "correct") << describe(given) << ": " << working;
    ++workings;
    for (std::size_t at = 0; at <= working.size(); ++at) {
      if (at > 0 && at < working.size() && working[at] != ' ') continue;
      const std::string word = any_of(kWords);
      const std::string worded = std::string(working).insert(at, " " + word + " ");
      ASSERT_EQ(said(given, worded), "syntax/word: " + word) << worded;
      const std::string spare =
          std::string(working).insert(at, any_of(kGaps) + "977" + any_of(kGaps));
      ASSERT_NE(outcome(given, spare), "correct") << describe(given) << ": " << spare;
    }
  }
  EXPECT_GT(workings, 200);
}

}  // namespace
}  // namespace make10
