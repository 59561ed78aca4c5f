#include "expression/print.hpp"
#include "ideas/form.hpp"
#include "search/plain.hpp"
#include "support.hpp"

namespace make10 {
namespace {

Hash idea_of(const Puzzle& given, std::string_view answer) {
  Arena arena;
  const Result<Judgement> judgement = check(given, answer, arena);
  EXPECT_TRUE(judgement->correct()) << answer << ": " << describe(judgement->fact);
  return judgement->expression == nullptr ? 0 : form_of(*judgement->expression, arena).key;
}

std::size_t count_ideas(const Puzzle& given, std::initializer_list<std::string_view> answers) {
  std::set<Hash> distinct;
  for (const std::string_view answer : answers) distinct.insert(idea_of(given, answer));
  return distinct.size();
}

std::pair<int, std::size_t> hands_and_ideas(int low, int high, int target) {
  std::pair<int, std::size_t> total;
  each_hand(low, high, [&](const Numbers& hand) {
    const Solutions found = solved(puzzle(hand, target));
    total.first += found.verdict == Verdict::kSolved ? 1 : 0;
    total.second += found.ideas.size();
  });
  return total;
}

TEST(Totals, IdeasMatchThePublicTables) {
  EXPECT_THAT(hands_and_ideas(1, 13, 24), testing::Pair(1362, 3017));
  EXPECT_THAT(hands_and_ideas(0, 9, 10), testing::Pair(552, 1462));
}

TEST(Ideas, DropWhatDoesNothing) {
  EXPECT_EQ(count_ideas(puzzle({4, 6, 5, 5}, 24), {"4*6+5-5", "4*6*5/5", "(4+5-5)*6"}), 1);
  EXPECT_EQ(count_ideas(puzzle({0, 1, 9, 7}, 10), {"1+9+0*7", "1+9-0/7"}), 1);
  EXPECT_EQ(count_ideas(puzzle({1, 2, 2, 9}, 10), {"1+9+2-2", "(2/2+9)*1"}), 2);
}

TEST(Ideas, IgnoreSignsAndIdleOperators) {
  EXPECT_EQ(
      count_ideas(puzzle({1, 2, 8}, 10, kMarks), {"(2+8)*1", "(2+8)^1", "2!+8*1!", "sqrt(1)*2+8",
                                                  "-(-2-8)*1", "8-(-2)/1", "-(-(2+8))*1"}),
      1);
  EXPECT_EQ(count_ideas(puzzle({2, 4, 6}, 10, "+^r some"), {"4+6", "sqrt(4)^2+6", "sqrt(4^2)+6"}),
            1);
  EXPECT_EQ(count_ideas(puzzle({40, 2, 1, 3}, 10, kMarks), {"40*2^(1-3)", "40/2^(3-1)"}), 1);
  EXPECT_EQ(count_ideas(puzzle({-2, 2, 6}, 10), {"6+2-(-2)", "6-(-2-2)", "6-(-2)*2"}), 2);
}

TEST(Ideas, ChainsGoOnThroughAMinusSign) {
  EXPECT_EQ(count_ideas(puzzle({3, 1, 3}, 1, "+-*/n"), {"3*1/3", "-(3*(-1))/3", "3/(-(-1*3))"}), 1);
  EXPECT_THAT(texts(solved(puzzle({3, 1, 3}, -1, "+-*/n"))), ElementsAre("3 − 1 − 3"));
}

TEST(Ideas, MakeNothingNewOfAOne) {
  EXPECT_EQ(solved(puzzle({9, 0, 0}, 10, "+-*/^!")).ideas.size(), 1);
  EXPECT_EQ(count_ideas(puzzle({9, 3, 2, 1}, 10, kMarks), {"9+(3-2)^1", "9+(3-2)*1"}), 1);
}

TEST(Ideas, ComeSimplestFirst) {
  EXPECT_EQ(solved(puzzle({1, 2, 3, 4}, 10)).ideas.size(), 7);
  EXPECT_EQ(simplest(puzzle({6, 1, 2, 7}, 10)), "6 − 1 − 2 + 7");
  EXPECT_EQ(simplest(puzzle({1, 2, 3, 4}, 10, kMarks)), "1 + 2 + 3 + 4");
  EXPECT_EQ(solved(puzzle({1, 2, 3, 4}, 10, kMarks)).ideas.at(0).text, "1 + 2 + 3 + 4");
  EXPECT_EQ(simplest(puzzle({25, 50, 75, 100, 3, 6}, 103, "+-*/ some positive")), "100 + 3");
}

TEST(Ideas, RankByTheLeastFamiliarThingThatTheyNeed) {
  EXPECT_EQ(simplest(puzzle({1, 1, 9, 9}, 10, "+-*/j")), "1 × 19 − 9");
  EXPECT_EQ(simplest(puzzle({1, 1, 9, 9}, 10, "+-*/^")), "(1 + 1 ÷ 9) × 9");
  EXPECT_EQ(simplest(puzzle({2, 0, 2, 7}, 53, kEveryMark)), "27 × 2 − 0!");
  EXPECT_THAT(simplest(puzzle({4, 4, 4, 4}, 99, kEveryMark)), testing::Not(HasSubstr("!!")));
}

TEST(Properties, TheFirstIdeaIsTheMostFamiliarThatThePlainSolverHas) {
  RandomPuzzles random(15);
  std::set<Familiarity> seen;
  for (int round = 0; round < 1500; ++round) {
    const Puzzle given = random.next();
    Budget budget;
    const Solutions plain = solve_plainly(given, 1, budget);
    if (plain.ideas.empty()) continue;
    const Cost first = solved(given, 1).ideas.at(0).cost;
    ASSERT_EQ(first.familiarity, plain.ideas[0].cost.familiarity) << describe(given);
    ASSERT_EQ(first.numbers, plain.ideas[0].cost.numbers) << describe(given);
    seen.insert(first.familiarity);
  }
  EXPECT_EQ(seen.size(), 7);
}

TEST(Ideas, ComeFirstWithADoubleFactorialOnlyWhereNothingElseWorks) {
  int needed = 0;
  for (int target = 0; target <= 100; ++target) {
    const Puzzle given = puzzle({2, 0, 2, 7}, target, kEveryMark);
    const bool needs = verdict(puzzle(given.numbers, target, "+-*/^r!nj.")) == Verdict::kImpossible;
    EXPECT_EQ(simplest(given).find("!!") != std::string::npos, needs) << target;
    for (const std::string& text : texts(solved(given, 20))) {
      EXPECT_THAT(text, testing::Not(testing::ContainsRegex("(^|[^0-9])0!!")));
    }
    needed += needs ? 1 : 0;
  }
  EXPECT_EQ(needed, 5);
}

TEST(Ideas, TakeNoFractionOrNegativeStepForTheSakeOfTheOrder) {
  EXPECT_EQ(simplest(puzzle({1, 3, 9, 7}, 10)).find("1 ÷ 3"), std::string::npos);
  each_hand(0, 9, [](Numbers digits) {
    if (verdict(puzzle(digits, 10, "+-*/ whole")) != Verdict::kSolved) return;
    for (int turn = 0; turn < 4;
         ++turn, std::rotate(digits.begin(), digits.begin() + 1, digits.end())) {
      const Puzzle given = puzzle(digits, 10);
      Arena arena;
      each_step(*check(given, simplest(given), arena)->expression, [&](const Node& step) {
        EXPECT_TRUE(step.value.is_whole() && !step.value.is_negative()) << simplest(given);
      });
    }
  });
}

TEST(Ideas, TakeAwayRatherThanPutAMinusSignInFront) {
  EXPECT_EQ(simplest(puzzle({2, 7}, 5, "+-n")), "7 − 2");
  EXPECT_EQ(simplest(puzzle({2, 0, 2, 7}, 32, kEveryMark)), "2^(7 − 2) + 0");
  EXPECT_EQ(simplest(puzzle({1, 2, 6, 0}, 59, "+-*/nj in-order")), "1 − 2 + 60");
  EXPECT_EQ(simplest(puzzle({1, 4, 7}, 2, "+-*/n in-order")), "−1 − 4 + 7");
  EXPECT_EQ(simplest(puzzle({20, 2, 105}, 65, "+-*/n in-order")), "−20 × 2 + 105");
  EXPECT_EQ(simplest(puzzle({2, 1, 50}, 40, "+-*n. in-order")), "(−.2 + 1) × 50");
  EXPECT_EQ(simplest(puzzle({7, 2}, 5, "+n in-order")), "7 + (−2)") << "there is no subtraction";
}

TEST(Properties, NoIdeaIsWrittenWithANegationThatItCanDoWithout) {
  RandomPuzzles random(16);
  int with_negation = 0;
  for (int round = 0; round < 600; ++round) {
    Puzzle given = random.next();
    given.rules.operators = given.rules.operators | Ops{Op::kNegate};
    if (!given.rules.in_order && given.numbers.size() > 3) given.numbers.resize(3);
    Budget budget;
    const Solutions plain = solve_plainly(given, kMostIdeas, budget);
    for (const Idea& idea : solved(given).ideas) {
      Arena arena;
      int negations = 0;
      each_step(*check(given, idea.text, arena)->expression,
                [&](const Node& step) { negations += step.op == Op::kNegate ? 1 : 0; });
      const auto cheapest = std::ranges::find(plain.ideas, idea.id, &Idea::id);
      ASSERT_NE(cheapest, plain.ideas.end());
      ASSERT_LE(negations, cheapest->cost.negations()) << idea.text << " for " << describe(given);
      with_negation += negations > 0 ? 1 : 0;
    }
  }
  EXPECT_GT(with_negation, 100);
}

TEST(Properties, NoSumHasANegatedTermWhereSubtractionWouldDo) {
  RandomPuzzles random(17);
  for (int round = 0; round < 200; ++round) {
    const bool ticket = round % 4 == 0;
    Puzzle given = puzzle({}, random.between(1, 100), ticket ? "+-*/nj" : kEveryMark);
    given.rules.in_order = round % 2 == 0;
    while (given.numbers.size() < (ticket ? 6 : 4)) given.numbers.push_back(random.between(0, 9));
    for (const Idea& idea : solved(given, 3).ideas) {
      Arena arena;
      each_step(*check(given, idea.text, arena)->expression, [&](const Node& step) {
        if (!kSums.has(step.op)) return;
        EXPECT_NE(step.right->op, Op::kNegate) << idea.text;
        // In order, −2 + 7 has no other spelling.
        if (step.op == Op::kAdd && !given.rules.in_order) {
          EXPECT_NE(step.left->op, Op::kNegate) << idea.text;
        }
      });
    }
  }
}

TEST(Ideas, ThatUseFewerNumbersComeFirst) {
  EXPECT_EQ(simplest(puzzle({100, 75, 2, 10, 3, 8}, 746, "+-*/ some positive")), "75 × 10 − 8 ÷ 2");
}

TEST(Ideas, AreNeverPadded) {
  for (const std::string& text : texts(solved(puzzle({1, 2, 3, 4}, 10, "+-*/r!")))) {
    EXPECT_THAT(text, testing::Not(testing::ContainsRegex("√1"))) << text;
    EXPECT_THAT(text, testing::Not(testing::AnyOf(HasSubstr("1!"), HasSubstr("2!"))));
  }
}

TEST(Ideas, Countdown952HasTwo) {
  const Solutions found = solved(puzzle({25, 50, 75, 100, 3, 6}, 952, "+-*/ some positive"), 2);
  EXPECT_EQ(found.ideas.size(), 2);
  EXPECT_TRUE(found.complete);
}

TEST(Ideas, ACutListSaysSo) {
  EXPECT_TRUE(solved(puzzle({1, 2, 3, 4}, 10), 7).complete);
  EXPECT_FALSE(solved(puzzle({1, 2, 3, 4}, 10), 6).complete);
  EXPECT_FALSE(solved(puzzle({1, 2, 3, 4}, 10), 0).complete);
  const Solutions many = solved(puzzle({1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, 100), 200);
  EXPECT_EQ(many.ideas.size(), 200);
  EXPECT_FALSE(many.complete);
}

TEST(Ideas, RepeatedNumbersAreCheap) {
  for (const Puzzle& given : {puzzle(Numbers(8, 2), 24), puzzle(Numbers(10, 1), 100),
                              puzzle(Numbers(10, 1), 2), puzzle(Numbers(10, 0), 0)}) {
    Budget small(Limits{kStandardBudget / 100});
    EXPECT_TRUE(solve(given, kMostIdeas, small).complete) << describe(given);
  }
}

TEST(Ideas, AreKeptWhenTheBudgetRunsOut) {
  Budget small(Limits{200'000});
  const Solutions found = solve(puzzle({1, 2, 3, 4, 5, 6, 7, 8}, 100), kMostIdeas, small);
  EXPECT_TRUE(small.exhausted());
  EXPECT_GT(found.ideas.size(), 20);
  EXPECT_FALSE(found.complete);
}

TEST(Printing, UsesTheFewestBracketsThatLeaveNoDoubt) {
  EXPECT_EQ(simplest(puzzle({3, 5}, 725, "+! in-order")), "(3!)! + 5");
  EXPECT_EQ(simplest(puzzle({9, 1}, 7, "+r! in-order")), "(√9)! + 1");
  EXPECT_EQ(simplest(puzzle({16, 1}, 3, "+r in-order")), "√√16 + 1");
  EXPECT_EQ(simplest(puzzle({-2, 2}, 4, "^ in-order")), "(−2)^2");
  EXPECT_EQ(simplest(puzzle({2, 2}, -4, "^n in-order")), "−(2^2)");
  EXPECT_EQ(simplest(puzzle({2, 3, 2}, 512, "^ in-order")), "2^(3^2)");
  EXPECT_EQ(simplest(puzzle({5, -2}, -10, "* in-order")), "5 × (−2)");
  EXPECT_EQ(simplest(puzzle({2, 5}, -10, "*n")), "−2 × 5");
  EXPECT_EQ(simplest(puzzle({-5, -2, 3}, -11, "+* in-order")), "−5 + (−2) × 3");
  EXPECT_EQ(simplest(puzzle({9, 2, 3}, 4, "+- in-order")), "9 − 2 − 3");
}

TEST(Printing, KeepsBracketsThatTheRulesNeed) {
  EXPECT_EQ(simplest(puzzle({6, 4, 2}, 3, "*/ whole")), "6 ÷ (4 ÷ 2)");
  EXPECT_EQ(simplest(puzzle({-8, 5, 6}, 3, "+ in-order positive")), "−8 + (5 + 6)");
}

Solutions spelled(const Puzzle& given, std::string_view answer, std::size_t limit = 200) {
  Arena arena;
  Budget budget;
  return spellings(given, *check(given, answer, arena)->expression, limit, budget);
}

TEST(Spellings, ListEveryWayToWriteAnIdea) {
  const Solutions found = spelled(puzzle({1, 2, 3, 4}, 10), "4+3+2+1");
  EXPECT_TRUE(found.complete);
  EXPECT_EQ(found.ideas.size(), 24);
  EXPECT_EQ(found.ideas.at(0).text, "4 + 3 + 2 + 1");
  EXPECT_FALSE(spelled(puzzle({1, 2, 3, 4}, 10), "4+3+2+1", 23).complete);
}

TEST(Spellings, AreFoundAmongVeryManyOtherIdeas) {
  EXPECT_THAT(texts(spelled(puzzle({5, 3, 0, 0}, 1, kMarks), "5/(3+0!+0!)")),
              testing::Contains("5 ÷ (0! + 3 + 0!)"));
  EXPECT_EQ(spelled(puzzle({2, 2, 4, 2, 9}, 24, "+-*/^r!nj some"), "2+4+2*9").ideas.size(), 200);
}

TEST(Spellings, ListNoTextTwice) {
  const Puzzle given = puzzle({4, 0, 1, 4, 0}, 17, "+-*/^ positive");
  const std::vector<std::string> all = texts(spelled(given, simplest(given), kMostIdeas));
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), all.size());
}

TEST(Properties, SpellingsAreThoseOfThePlainSolver) {
  RandomPuzzles random(12);
  for (int round = 0; round < 300; ++round) {
    const Puzzle given = random.next();
    const Solutions found = solved(given, 1);
    if (found.ideas.empty()) continue;
    const Solutions fast = spelled(given, found.ideas[0].text, 2000);
    if (!fast.complete) continue;
    std::set<std::string> plain;
    Budget budget;
    each_expression(given.numbers, given.rules, budget, [&](const Node& node) {
      if (node.value != given.target) return;
      Arena arena;
      if (form_of(node, arena).key != found.ideas[0].id) return;
      plain.insert(print(*without_idle_brackets(&node, Referee(given.rules), arena)));
    });
    const std::vector<std::string> listed = texts(fast);
    ASSERT_EQ(std::set(listed.begin(), listed.end()), plain) << describe(given);
  }
}

TEST(Properties, EverySolutionIsCorrectAsPrinted) {
  RandomPuzzles random(4);
  for (int round = 0; round < 1500; ++round) {
    Puzzle given = random.next();
    if (round % 3 == 0) given.numbers.push_back(random.between(0, 9));
    SCOPED_TRACE(describe(given));
    const Solutions found = solved(given, 20);
    for (const Idea& idea : found.ideas) ASSERT_EQ(idea_of(given, idea.text), idea.id) << idea.text;
    if (found.ideas.empty() || round % 10 != 1) continue;
    Arena arena;
    Budget budget;
    const Node& solution = *check(given, found.ideas[0].text, arena)->expression;
    for (const std::string& text : texts(spellings(given, solution, 50, budget))) {
      ASSERT_EQ(idea_of(given, text), found.ideas[0].id) << text;
    }
  }
}

TEST(Properties, NegationMakesNoNewIdea) {
  RandomPuzzles random(9);
  for (int round = 0; round < 150; ++round) {
    Puzzle given = puzzle(Numbers(4), random.between(1, 3));
    for (int& number : given.numbers) number = random.between(0, 7);
    const Puzzle turned = puzzle(given.numbers, -given.target, "+-*/n");
    ASSERT_THAT(ids(solved(turned)), testing::UnorderedElementsAreArray(ids(solved(given))))
        << describe(given);
  }
}

TEST(Properties, ShufflingChangesNoIdea) {
  RandomPuzzles random(5);
  for (int round = 0; round < 600; ++round) {
    Puzzle given = random.next();
    given.rules.in_order = false;
    const std::vector<Hash> before = ids(solved(given, 10));
    for (int& number : given.numbers) {
      std::swap(number,
                given.numbers[random.between(0, static_cast<int>(given.numbers.size()) - 1)]);
    }
    ASSERT_EQ(ids(solved(given, 10)), before) << describe(given);
  }
}

TEST(Properties, AShorterListIsTheStartOfALongerOne) {
  RandomPuzzles random(6);
  for (int round = 0; round < 600; ++round) {
    const Puzzle given = random.next();
    std::vector<std::string> all = texts(solved(given));
    all.resize(std::min<std::size_t>(all.size(), 2));
    ASSERT_EQ(texts(solved(given, 2)), all) << describe(given);
  }
}

TEST(Properties, AnIdeaIsShownInOrderWhereThatCostsNothing) {
  RandomPuzzles random(14);
  int turned = 0;
  for (int round = 0; round < 400; ++round) {
    Puzzle given =
        puzzle({}, random.between(1, 24), round % 3 == 0 ? "+-*/ some positive" : "+-*/ positive");
    while (std::ssize(given.numbers) < 4 + round % 2) given.numbers.push_back(random.between(1, 9));
    Puzzle in_order = given;
    in_order.rules.in_order = true;
    const Solutions ordered = solved(in_order);
    for (const Idea& idea : solved(given).ideas) {
      const auto same = std::ranges::find(ordered.ideas, idea.id, &Idea::id);
      if (same == ordered.ideas.end() || same->cost.numbers > idea.cost.numbers) continue;
      ++turned;
      ASSERT_EQ(outcome(in_order, idea.text), "correct") << idea.text << " for " << describe(given);
    }
  }
  EXPECT_GT(turned, 500);
}

TEST(Ideas, AreShownInOrderWhateverIsMultipliedByZero) {
  // In any order, the search takes 7 − 3 for "anything".
  EXPECT_THAT(texts(solved(puzzle({5, 0, 3, 7}, 5, "-*"))), testing::Contains("5 − 0 × 3 × 7"));
}

}  // namespace
}  // namespace make10
