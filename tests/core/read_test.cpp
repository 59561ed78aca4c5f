#include "text/read.hpp"

#include "support.hpp"

namespace make10 {
namespace {

/// The numbers and any target, or the error's code.
std::string reading(std::string_view text, std::string_view game = "make10") {
  const Result<Reading> result = read(text, **find_game(game));
  if (!result) return std::string(result.refusal().kind());
  std::string said;
  for (const int number : result->numbers)
    said += (said.empty() ? "" : " ") + std::to_string(number);
  return result->target ? said + " = " + std::to_string(*result->target) : said;
}

TEST(Read, TakesACarriageHoweverItIsWritten) {
  for (const char* text :
       {"6127",           "D6127",       "#6127",        " d 6127\n",  "D-6127",
        "No. 6127",       "クハ6127",    "6127?",        "“6127”",     "6 1 2 7",
        "6, 1, 2, 7,",    "6,1,2,7",     "6,1, 2, 7",    "6-1-2-7",    "6 – 1 – 2 – 7",
        "6.1.2.7",        "6/1/2/7",     "[6, 1, 2, 7]", "6、1、2、7", "6;1;2;7",
        "6\t1\t2\t7\r\n", "٦١٢٧",        "٦،١،٢،٧",      "६१२७",       "\uFEFF61\u200B27",
        "6·1·2·7",        "6. 1. 2. 7.", "D 6 1 2 7",    "D-6-1-2-7",  "Carriage no. 6127",
        "六一二七"}) {
    EXPECT_EQ(reading(text), "6 1 2 7") << text;
  }
  EXPECT_EQ(reading("0055"), "0 0 5 5");
  EXPECT_EQ(reading("4 4 10 10"), "4 4 10 10");
}

TEST(Read, TakesANumberWrittenInParts) {
  for (const char* text :
       {"61 27", "61-27", "61 – 27", "6 127", "D 61 27", "Car 61-27", "61 27T"}) {
    EXPECT_EQ(reading(text), "6 1 2 7") << text;
  }
  EXPECT_EQ(reading("Class 390 001"), "3 9 0 0 0 1");
  EXPECT_EQ(reading("44 44", "fourfours"), "4 4 4 4");
  for (const char* text :
       {"738 215", "73 82 15", "73-82-15", "7 38 215", "73.82.15", "АБ 738 215", "No 738215"}) {
    EXPECT_EQ(reading(text, "ticket100"), "7 3 8 2 1 5") << text;
  }
}

TEST(Read, KeepsAListAList) {
  EXPECT_EQ(reading("12, 34"), "12 34");
  EXPECT_EQ(reading("12,34"), "12 34");
  EXPECT_EQ(reading("12 -34"), "12 -34");
  EXPECT_EQ(reading("12 3"), "12 3");
  EXPECT_EQ(reading("10 5 2"), "10 5 2");
  EXPECT_EQ(reading("73 82 15"), "73 82 15");
  EXPECT_EQ(reading("73, 82, 15", "ticket100"), "73 82 15");
  EXPECT_EQ(reading("12 13", "24"), "12 13");
  EXPECT_EQ(reading("25 50", "countdown"), "25 50");
}

TEST(Read, TakesClassLettersAfterTheDigits) {
  for (const char* text :
       {"1655T", "1655 M", "1655-T", "W1655W", "1655MC", "1655号車", "YZ 1655"}) {
    EXPECT_EQ(reading(text), "1 6 5 5") << text;
  }
  for (const char* text : {"612O", "612l", "612I", "612О", "O127", "l234", "123 four", "12万"}) {
    EXPECT_EQ(reading(text), "not-a-number") << text;
  }
}

TEST(Read, RefusesACarriageWithMoreThanOneNumber) {
  for (const char* text :
       {"モハE235-1024", "クハ205-12", "103-1234", "377101 78501", "Coach 5 6127", "3号車 6127",
        "YZ25G 345678", "CRH380A-2501", "423 001-7", "50 80 31-34 123-4", "6,127", "6127/2",
        "EF65 501", "6127\n10", "12:34"}) {
    EXPECT_THAT(reading(text), testing::AnyOf("ambiguous", "not-a-number")) << text;
  }
}

TEST(Read, TakesARoundWithItsTarget) {
  for (const char* text : {"50 75 4 9 2 8 613",
                           "50 75 4 9 2 8 -> 613",
                           "50 75 4 9 2 8→613",
                           "50 75 4 9 2 8 => 613",
                           "50 75 4 9 2 8 : 613",
                           "50, 75, 4, 9, 2, 8: 613",
                           "50 75 4 9 2 8 (613)",
                           "50 75 4 9 2 8\n613",
                           "50 75 4 9 2 8 target 613",
                           "50 75 4 9 2 8. Target: 613",
                           "50 75 4 9 2 8 to make 613",
                           "50 75 4 9 2 8 (target = 613)",
                           "Numbers: 50 75 4 9 2 8, target: 613",
                           "613 50 75 4 9 2 8",
                           "613: 50 75 4 9 2 8",
                           "Target 613: 50 75 4 9 2 8",
                           "Make 613 from 50 75 4 9 2 8",
                           "613 = 50 75 4 9 2 8",
                           "Target: 613\nNumbers: 50 75 4 9 2 8",
                           "Target: 613 Numbers: 50 75 4 9 2 8",
                           "613 from 50 75 4 9 2 8"}) {
    EXPECT_EQ(reading(text, "countdown"), "50 75 4 9 2 8 = 613") << text;
  }
  EXPECT_EQ(reading("3 8 14 2 21 : 9", "krypto"), "3 8 14 2 21 = 9");
  for (const char* text : {"Cards: A J Q K → 24", "A J Q K : 24", "AJQK make 24",
                           "Make 24 with A J Q K", "Numbers A J Q K = 24", "24 from #A J Q K"}) {
    EXPECT_EQ(reading(text, "24"), "1 11 12 13 = 24") << text;
  }
  EXPECT_EQ(reading("Can you make 10 with 6127?"), "6 1 2 7 = 10");
  EXPECT_EQ(reading("10 = 6127"), "6 1 2 7 = 10");
  EXPECT_EQ(reading("24 = 6127"), "6 1 2 7 = 24");
  EXPECT_EQ(reading("1 2 3 = 1000"), "1 2 3 = 1000");
  EXPECT_EQ(reading("How to solve 3388 = 24", "24"), "3 3 8 8 = 24");
  EXPECT_EQ(reading("6 : 1 : 2 : 7"), "6 1 2 7");
}

TEST(Read, TakesAPuzzleAfterALabel) {
  for (const char* text :
       {"Round 3: 25 50 3 7 2 9 → 915", "Round 3 - 25 50 3 7 2 9 = 915",
        "Round 3 25 50 3 7 2 9 915", "R3: 25, 50, 3, 7, 2, 9 -> 915",
        "Round 14\n25 50 3 7 2 9\nTarget 915", "Series 92, heat 3: Target 915 from 25 50 3 7 2 9",
        "Round 3. Make 915 using 25, 50, 3, 7, 2 and 9.",
        "Numbers round (2 large): 25 50 3 7 2 9, target 915",
        "The tiles were 25 50 3 7 2 9 and the target was 915",
        "25 50 3 7 2 9 → 915 (solved in 20 seconds)", "第3問:25 50 3 7 2 9 目標は915です",
        "第3题 用25、50、3、7、2、9凑915", "25,50,3,7,2,9を使って915を作ってください",
        "915を25 50 3 7 2 9で作る", "Get 915 from 25 50 3 7 2 9",
        "Game 8123, round 3: 25 50 3 7 2 9 → 915", "ラウンド3:25 50 3 7 2 9 → 915",
        "Make 10\nCan you make 915 from 25 50 3 7 2 9?"}) {
    EXPECT_EQ(reading(text, "countdown"), "25 50 3 7 2 9 = 915") << text;
  }
  for (const char* text :
       {"Puzzle 12: 6127", "Coach 12: 6127", "My carriage is 6127, a hard one", "6127です",
        "電車で 6 1 2 7", "问题:6127", "Puzzle 6 1 2 7", "1. 6 1 2 7", "(1) 6127", "10) 6 1 2 7",
        "Game 3\n6 1 2 7", "6127一共有几种解法", "Problem 4) 6 1 2 7", "① 6 1 2 7", "#12: 6 1 2 7",
        "帮我算一下 6127", "**6127**", "$6, 1, 2, 7$", "問題3:6127"}) {
    EXPECT_EQ(reading(text), "6 1 2 7") << text;
  }
  for (const char* text :
       {"2468算24点", "算24点:2 4 6 8", "24点:2,4,6,8", "make 24 2468",
        "2468を1回ずつ使って24を作る", "用2 4 6 8算一个24", "2468を24にする",
        "Can anyone get 24 out of 2468?", "2,4,6,8で24を作る", "2、4、6、8の4つの数で24を作る"}) {
    EXPECT_EQ(reading(text, "24"), "2 4 6 8 = 24") << text;
  }
}

TEST(Read, TakesTheMessagesThatThePageShares) {
  const std::string link = "https://example.org/make10/?n=1158&t=10&ops=add,join#solve";
  for (const std::string question :
       {"Can you make 10 from 1 1 5 8?", "1 1 5 8 で10を作れる?", "1 1 5 8 で 10 を作れる?",
        "你能用 1 1 5 8 算出10吗?", "你能用 1 1 5 8 算出 10 吗?"}) {
    for (const char* more :
         {"", " I did it in 0:23.", "\nRules: joined digits allowed, steps must be whole numbers.",
          " Rules: + − × ÷, powers and square roots. I made 9 in 1:05, 1 away.",
          "私は0:23で解けました。ルール:累乗あり。",
          "我用了0:23。规则:可以用平方根,每一步必须是整数。"}) {
      for (const std::string& end : {std::string(), " " + link, "\n" + link}) {
        EXPECT_EQ(reading(question + more + end), "1 1 5 8 = 10") << question << more << end;
      }
    }
  }
  for (const char* text :
       {"Can you make 24 from A J Q K?", "A J Q K で 24 を作れる?", "你能用 A J Q K 算出 24 吗?"}) {
    EXPECT_EQ(reading(text, "24"), "1 11 12 13 = 24") << text;
  }
  for (const char* text : {"Can you make −1,000 from −7 2 5?", "−7 2 5 で −1,000 を作れる?",
                           "−7 2 5 で−1000を作れる?", "你能用 −7 2 5 算出−1000吗?"}) {
    EXPECT_EQ(reading(text), "-7 2 5 = -1000") << text;
  }
}

TEST(Read, SendsAChallengeToItsLink) {
  for (const std::string text :
       {"24\nThis one got away. Can you do better?", "Make 10\nSolved in 0:23 with 2 hints.",
        "カウントダウン\nおしい!23秒で7点でした。", "切符で100\n23秒で解けました。",
        "算10点\n算出来了,用时23秒。",
        "Countdown, puzzle of Sun 31 Jan\nA near miss in 0:23 with 1 hint: 7 points.",
        "切符で100、1月31日(日)の問題\n正解!0:23、ヒント2回。これに勝てる?",
        "算24点,1月31日周日的题目\n差一点!用时10:23,提示2次,得7分。你能赢我吗?",
        "算10点\n答对了!用时0:23,没用提示。"}) {
    for (const Game& game : games()) {
      EXPECT_EQ(read(text + "\nhttps://example.org/?n=1158&t=10", game).refusal().code,
                "not-a-number/link")
          << text;
    }
  }
}

TEST(Read, DropsNoNumberAsProse) {
  for (const char* text :
       {"Make 10 from 1 1, then 5 8", "Make 10 from 61O7", "1, 2, 3, four", "half of 6127",
        "1158の2乗", "Car 6127, seat 45", "6127 三田線", "Make twelve from 1158", "1 2 3 4 =.5",
        "Make 10 from 1 1 5 squared 8"}) {
    EXPECT_THAT(reading(text), testing::AnyOf("ambiguous", "not-a-number")) << text;
  }
}

TEST(Read, TakesACaptionsNumberOnlyIfTheGameDealsThatTarget) {
  for (const char* text :
       {"6127 seat: 45", "Car: 6127, Seat: 45", "Seat: 45 Car: 6127", "6127 座席は45"}) {
    EXPECT_EQ(reading(text), "ambiguous") << text;
  }
  EXPECT_EQ(describe(read("6127 Ziel: 24", games()[0]).refusal()), "ambiguous/target: 24");
  EXPECT_EQ(reading("25 50 3 7 2 9 score: 10", "countdown"), "ambiguous");
  EXPECT_EQ(reading("25 50 3 7 2 9 Total: 915", "countdown"), "25 50 3 7 2 9 = 915");
  EXPECT_EQ(reading("Ziel: 915 Zahlen: 25 50 3 7 2 9", "countdown"), "25 50 3 7 2 9 = 915");
  EXPECT_EQ(reading("3 8 14 2 21, objective: 9", "krypto"), "3 8 14 2 21 = 9");
  EXPECT_EQ(reading("6127, target number: 45"), "6 1 2 7 = 45");
  EXPECT_EQ(reading("6127: 45"), "6 1 2 7 = 45");
}

TEST(Read, AsksWhetherAnExtraNumberBelongsToALabel) {
  EXPECT_EQ(describe(read("Puzzle #12 1 1 5 8", games()[0]).refusal()), "ambiguous/label: 12");
  EXPECT_EQ(reading("Day 3 1 1 5 8 = 10"), "ambiguous");
  EXPECT_EQ(reading("Heat 3 25 50 3 7 2 9 915", "countdown"), "ambiguous");
  EXPECT_EQ(reading("Tiles 25 50 3 7 2 9 915", "countdown"), "25 50 3 7 2 9 = 915");
  EXPECT_EQ(reading("Numbers: 3 1 1 5 8"), "3 1 1 5 8");
  EXPECT_EQ(reading("Make 10 from the digits 3 1 1 5 8"), "3 1 1 5 8 = 10");
}

TEST(Read, AsksWhetherAnExtraNumberIsTheTarget) {
  EXPECT_EQ(reading("50 75 4 9 2 8 100", "countdown"), "ambiguous");
  EXPECT_EQ(reading("3 8 14 2 21 9", "krypto"), "ambiguous");
  EXPECT_EQ(reading("3 3 8 8 (24)", "24"), "ambiguous");
  EXPECT_EQ(reading("6127 (10)"), "ambiguous");
  EXPECT_EQ(reading("3 3 8 8 24", "24"), "ambiguous");
  EXPECT_EQ(reading("4 4 4 4 17", "fourfours"), "ambiguous");
  EXPECT_EQ(reading("50 75 4 9 2 8 99", "countdown"), "ambiguous");
  EXPECT_EQ(reading("1 2 3 4 10"), "1 2 3 4 10");
  EXPECT_EQ(reading("3 3 8 8 12", "24"), "3 3 8 8 12");
  EXPECT_EQ(reading("3 8 14 2 21 9 = 7", "krypto"), "3 8 14 2 21 9 = 7");
}

TEST(Read, RefusesTilesRunTogether) {
  EXPECT_EQ(reading("25507510036", "countdown"), "ambiguous");
  EXPECT_EQ(reading("121346", "24"), "ambiguous");
  EXPECT_EQ(reading("1234", "24"), "1 2 3 4");
}

TEST(Read, TakesNegativeNumbersAndATarget) {
  EXPECT_EQ(reading("6 -1 2 7"), "6 -1 2 7");
  EXPECT_EQ(reading("−6,1,-2"), "-6 1 -2");
  EXPECT_EQ(reading("3 3 8 8 = 24"), "3 3 8 8 = 24");
  EXPECT_EQ(reading("1234=-5"), "1 2 3 4 = -5");
  EXPECT_EQ(reading("1234 = - 5"), "1 2 3 4 = -5");
  EXPECT_EQ(reading("25,50,75,100,3,6=1,000", "countdown"), "25 50 75 100 3 6 = 1000");
}

TEST(Read, TakesCards) {
  for (const char* text :
       {"A J Q K", "A J Q K\n", "A-J-Q-K?", "Cards: A/J/Q/K.", "A : J : Q : K"}) {
    EXPECT_EQ(reading(text, "24"), "1 11 12 13") << text;
  }
  EXPECT_EQ(reading("a55k", "24"), "1 5 5 13");
  EXPECT_EQ(reading("Make 24 with a 3, 4, 5 and 6", "24"), "ambiguous");
  EXPECT_EQ(reading("Kh Qd 3 8", "24"), "ambiguous");
  EXPECT_EQ(reading("441010", "24"), "4 4 10 10");
  EXPECT_EQ(reading("A♠ 5♥ 10♦ K♣", "24"), "1 5 10 13");
  EXPECT_EQ(reading("K123", "24"), "13 1 2 3");
  EXPECT_EQ(reading("K123"), "1 2 3");
  EXPECT_EQ(reading("D6127", "24"), "6 1 2 7");
  EXPECT_EQ(reading("T558", "24"), "not-a-number");
  EXPECT_EQ(reading("D613K", "24"), "not-a-number");
  EXPECT_EQ(reading("T 5 5 8", "24"), "not-a-number");
}

TEST(Read, TakesATileBeforeACommaAsOneNumber) {
  EXPECT_EQ(reading("25,", "countdown"), "too-few-numbers");
  EXPECT_EQ(reading("3388,", "24"), "3 3 8 8");
}

TEST(Read, RefusesWhatCouldBeReadTwoWays) {
  for (const char* text : {"1.5 2 3 4", "1.5", "1,5 2 3", "1/2 3 4", "6-1 2 7", "6 - 1 2 7",
                           "-6127", "-6-1-2-7", "1 000 2", "1,500, 2, 3", ".5 2 3", "2 .5 3",
                           "12=3=4", "1-2 -3", "6 -1 - 2", "1/2 / 3/4", "1,5, 2, 3, 4"}) {
    EXPECT_EQ(reading(text), "ambiguous") << text;
  }
}

TEST(Read, NamesWhatIsNotANumber) {
  for (const char* text :
       {"61O7", "3² 4 5", "²345", "6+1+2+7", "K 1 2 3", "1234 = x", "12 = 1.5", "12 = ,5",
        "A J Q 10", "K, Q, 10", "3 8 10 y", "½ 12", "√16", "A 1 2 3 4", "T 5 5 10", "D -6 1 2 7"}) {
    EXPECT_EQ(reading(text), "not-a-number") << text;
  }
  EXPECT_EQ(describe(read("61O7", games()[0]).refusal()), "not-a-number/typed: O");
}

TEST(Read, HoldsToTheLimits) {
  EXPECT_EQ(reading(" "), "empty");
  EXPECT_EQ(reading("1234 ="), "empty");
  EXPECT_EQ(reading("D"), "too-few-numbers");
  EXPECT_EQ(reading("7"), "too-few-numbers");
  EXPECT_EQ(reading("12345678901"), "too-many-numbers");
  EXPECT_EQ(reading("1 -1000000"), "1 -1000000");
  EXPECT_EQ(reading("1 1000001"), "number-out-of-range");
  EXPECT_EQ(reading("1 18446744073709551617"), "number-out-of-range");
  EXPECT_EQ(reading("12 = 1000000000001"), "target-out-of-range");
  EXPECT_EQ(reading("12" + std::string(498, ' ')), "1 2");
  EXPECT_EQ(reading("12" + std::string(499, ' ')), "too-long");
}

TEST(Read, TakesATargetAlone) {
  EXPECT_EQ(*read_target(" −1 000 "), -1000);
  EXPECT_EQ(*read_target("+24"), 24);
  EXPECT_EQ(read_target("1 0").refusal().kind(), "not-a-number");
  EXPECT_EQ(read_target("").refusal().kind(), "empty");
}

}  // namespace
}  // namespace make10
