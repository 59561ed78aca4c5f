#include "text/read.hpp"

#include <numeric>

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
  EXPECT_EQ(reading("45M"), "4 5");
  EXPECT_EQ(reading("1655Tで24を作る"), "1 6 5 5 = 24");
  for (const char* text : {"1158 = 10k", "6127 lol", "half6127", "30秒", "612O", "612l", "612I",
                           "612О", "O127", "l234", "123 four", "12万"}) {
    EXPECT_EQ(reading(text), "not-a-number") << text;
  }
}

TEST(Read, RefusesACarriageWithMoreThanOneNumber) {
  for (const char* text :
       {"モハE235-1024", "クハ205-12",   "103-1234",      "377101 78501", "Coach 5 6127",
        "3号車 6127",    "YZ25G 345678", "CRH380A-2501",  "423 001-7",    "50 80 31-34 123-4",
        "6,127",         "6127/2",       "EF65 501",      "6127 3号車",   "1158 15th",
        "1158 10点",     "6127 24",      "10k from 1158", "6127\n10",     "12:34"}) {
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
  for (const char* text : {"Cards: A J Q K → 24", "A J Q K : 24", "AJQK算24点", "AJQK make 24",
                           "Make 24 with A J Q K", "Numbers A J Q K = 24", "24 from #A J Q K"}) {
    EXPECT_EQ(reading(text, "24"), "1 11 12 13 = 24") << text;
  }
  EXPECT_EQ(reading("Can you make 10 with 6127?"), "6 1 2 7 = 10");
  EXPECT_EQ(reading("10 = 6127"), "6 1 2 7 = 10");
  EXPECT_EQ(reading("24 = 6127"), "6 1 2 7 = 24");
  EXPECT_EQ(reading("1 2 3 = 1000"), "1 2 3 = 1000");
  EXPECT_EQ(reading("How to solve 3388 = 24", "24"), "3 3 8 8 = 24");
  EXPECT_EQ(reading("6127: 45"), "6 1 2 7 = 45");
  EXPECT_EQ(reading("6:1:2:7"), "6 1 2 7");
}

TEST(Read, TakesAQuestionInEachLanguage) {
  for (const char* text :
       {"Can you make 24 from 2 4 6 8?", "Can you get 24? 2468", "make 24 2468", "2468 to 24",
        "Make 24 using 2, 4, 6 and 8.", "The cards are 2 4 6 8 and the target is 24",
        "2468 with target number 24", "2,4,6,8で24を作る", "2 4 6 8 で 24 を作れる?",
        "2468を使って24を作ってください", "2468を24にする", "24を2468で作る", "2468算24点",
        "算24点:2 4 6 8", "24点:2,4,6,8", "你能用 2 4 6 8 算出 24 吗?", "2468怎么算24"}) {
    EXPECT_EQ(reading(text, "24"), "2 4 6 8 = 24") << text;
  }
  for (const char* text : {"My carriage is 6127", "Carriage - 6127", "Numbers: 6 1 2 7", "**6127**",
                           "$6, 1, 2, 7$", "車両番号は6127です", "车号是6127"}) {
    EXPECT_EQ(reading(text), "6 1 2 7") << text;
  }
  EXPECT_EQ(reading("Can you make −1,000 from −7 2 5?"), "-7 2 5 = -1000");
}

TEST(Read, NamesAnUnknownWord) {
  for (const auto& [text, word] : std::initializer_list<std::pair<const char*, std::string>>{
           {"Anyone got 10? 1158", "Anyone"},
           {"6127 to London 45", "London"},
           {"Round 3: 1158", "Round"},
           {"Make twelve from 1158", "twelve"},
           {"Can you make 10 from 1158? I did it.", "I"},
           {"1158 https://example.org/?n=1158", "https"},
           {"12 minus 34", "minus"},
           {"1158の2乗", "の"},
           {"1158で10はできない", "はできない"},
           {"1158 30秒", "秒"},
           {"6127 ❷", "❷"},
       }) {
    EXPECT_EQ(describe(read(text, games()[0]).refusal()), "not-a-number/typed: " + word);
  }
}

TEST(Read, NamesDigitsThatAreNeitherNumbersNorTarget) {
  for (const auto& [text, digits] : std::initializer_list<std::pair<const char*, std::string>>{
           {"4 digits: 6127", "4"},
           {"4: 6127", "4"},
           {"Carriage 10: 6127", "10"},
           {"3号車 6127", "3"},
           {"6127 to carriage 45", "45"},
           {"6127 carriage is 45", "45"},
           {"1158 to the 2", "2"},
           {"Make 10 from 1158? 23", "23"},
           {"Can you make 1158? 10", "10"},
           {"make 1 1 5 8", "1"},
           {"24点怎么算?3388", "24"},
       }) {
    EXPECT_EQ(describe(read(text, games()[0]).refusal()), "ambiguous/label: " + digits) << text;
  }
  for (const char* text : {"1. 6 1 2 7", "2) 3 3 8 8", "(1) 6127", "① 6127", "24点 3388",
                           "1点5 2 3", "73 02 15", "Make 10 from 1 1, then 5 8"}) {
    EXPECT_EQ(reading(text), "ambiguous") << text;
  }
}

// Links hold a puzzle in this form.
TEST(Read, TakesAListWithCommasAndSpacesExactly) {
  RandomPuzzles random(28);
  const auto any = [&] {
    const int most = std::array{9, 30, 1200, 1'000'000}.at(random.between(0, 3));
    return std::to_string(random.between(random.between(0, 4) == 0 ? -most : 0, most));
  };
  for (int round = 0; round < 2000; ++round) {
    std::string list = any();
    for (int more = random.between(1, kMostNumbers - 1); more > 0; --more) list += ", " + any();
    list += " = " + any();
    std::string plain = list;
    std::erase(plain, ',');
    for (const Game& game : games()) ASSERT_EQ(reading(list, game.id), plain) << game.id;
  }
}

TEST(Read, LosesNoDigitAndTakesNoUnknownWord) {
  constexpr std::array kPieces{
      "6127",   "3 3 8 8", "24",   "10",        "0",     "07", "613",    "1, 2", "50 75 4 9 2 8",
      " ",      " ",       ", ",   ",",         ".",     ". ", ": ",     ":",    " = ",
      "-",      "?",       "\n",   "(",         ")",     "D",  "M",      "#",    "make ",
      " from ", " to ",    " is ", " so ",      " and ", "で", "を作る", "です", "算",
      "点",     "用",      "号車", " carriage "};
  const auto digits_of = [](std::string text) {
    std::erase_if(text, [](char letter) { return letter < '0' || letter > '9'; });
    std::ranges::sort(text);
    return text;
  };
  RandomPuzzles random(29);
  int accepted = 0;
  for (int round = 0; round < 20'000; ++round) {
    std::vector<std::string> pieces(random.between(1, 6));
    for (std::string& piece : pieces) piece = kPieces.at(random.between(0, kPieces.size() - 1));
    const Game& game = games()[round % games().size()];
    const std::string text = std::accumulate(pieces.begin(), pieces.end(), std::string());
    if (!read(text, game)) continue;
    ++accepted;
    ASSERT_EQ(digits_of(reading(text, game.id)), digits_of(text)) << game.id << ": " << text;

    const std::string word = std::array{"sorry", "Ziel", "たぶん", "大概", "четыре"}.at(round % 5);
    pieces.insert(pieces.begin() + random.between(0, pieces.size()), " " + word + " ");
    const std::string worded = std::accumulate(pieces.begin(), pieces.end(), std::string());
    ASSERT_THAT(describe(read(worded, game).refusal()), testing::StartsWith("not-a-number/typed"))
        << game.id << ": " << worded;
  }
  EXPECT_GT(accepted, 1000);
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
  for (const char* text : {"A J Q K", "A J Q K\n", "A-J-Q-K?", "Cards: A/J/Q/K."}) {
    EXPECT_EQ(reading(text, "24"), "1 11 12 13") << text;
  }
  EXPECT_EQ(reading("a55k", "24"), "1 5 5 13");
  EXPECT_EQ(reading("Make 24 with a 3, 4, 5 and 6", "24"), "ambiguous");
  EXPECT_EQ(reading("Kh Qd 3 8", "24"), "not-a-number");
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
        "K, Q, 10", "3 8 10 y", "½ 12", "√16", "A 1 2 3 4", "T 5 5 10", "D -6 1 2 7"}) {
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
