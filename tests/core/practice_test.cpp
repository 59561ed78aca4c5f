#include <numeric>

#include "coach/ladder.hpp"
#include "practice/daily.hpp"
#include "practice/map.hpp"
#include "practice/shuffle.hpp"
#include "support.hpp"

namespace make10 {
namespace {

const Game& game_of(std::string_view id) { return **find_game(id); }

Rating rated(const Puzzle& given, const Game* game = nullptr) {
  Budget budget;
  return rate(given, game, budget);
}

/// The numbers, with the target where that is a card too.
void expect_from_deck(const Game& game, const Puzzle& dealt) {
  EXPECT_EQ(dealt.numbers.size(), game.count);
  Numbers taken = dealt.numbers;
  if (game.target_choice == TargetChoice::kCard) taken.push_back(static_cast<int>(dealt.target));
  EXPECT_THAT(taken, testing::IsSubsetOf(pool_of(game)));
  EXPECT_TRUE(dealt.target >= dealt_targets(game).from && dealt.target <= dealt_targets(game).to);
}

Deal dealt_by(const Game& game, const DealOptions& options) {
  Budget budget;
  return deal(game, options, budget).value_or(Deal{});
}

/// Each puzzle as text, with its numbers sorted unless their order is kept.
std::vector<std::string> dealt_list(const Game& game, const DealOptions& options,
                                    std::size_t count) {
  Budget budget;
  std::vector<std::string> list;
  for (Deal& dealt : deals(game, options, count, budget)) {
    expect_from_deck(game, dealt.puzzle);
    EXPECT_EQ(dealt.level, options.level.value_or(dealt.level));
    if (!options.rules.in_order) std::ranges::sort(dealt.puzzle.numbers);
    list.push_back(describe(dealt.puzzle));
  }
  EXPECT_EQ(budget.stop(), Stop::kDone);
  EXPECT_EQ(std::set(list.begin(), list.end()).size(), list.size()) << "a puzzle came twice";
  return list;
}

constexpr std::array kLevels{Level::kEasy, Level::kMedium, Level::kHard};

Deal daily_of(const Game& game, int day, Level level) {
  Budget budget;
  return daily(game, day, level, budget).value_or(Deal{});
}

struct MapEntry {
  Numbers carriages;
  Rating rating;
};

std::vector<MapEntry> mapped(Int target, std::string_view text, int part = 0, int parts = 1) {
  Budget budget;
  std::vector<MapEntry> entries;
  map_carriages(target, rules(text), nullptr, part, parts, budget,
                [&](const Numbers& carriages, const Rating& rating) {
                  entries.push_back({carriages, rating});
                });
  EXPECT_EQ(budget.stop(), Stop::kDone);
  return entries;
}

TEST(Games, HaveTheirPublishedDecksAndRules) {
  EXPECT_EQ(pool_of(game_of("24")).size(), 52);
  EXPECT_EQ(pool_of(game_of("countdown")).size(), 24);
  EXPECT_EQ(pool_of(game_of("krypto")).size(), 56);
  EXPECT_EQ(game_of("krypto").rules.steps, Steps::kNonNegative);
  EXPECT_EQ(game_of("fourfours").rules.operators, rules("+-*/^r!nj.d").operators);
  EXPECT_THAT(opening_of(game_of("fourfours")), ElementsAre(4, 4, 4, 4));
  for (const Game& game : games()) {
    EXPECT_TRUE((game.rules.operators - game.offered).empty());
  }
}

// Borisenko and Rakhmatov, "A hundred from a bus ticket" (2020): of the tickets with six different
// digits and no 0, only 746189 fails.
TEST(Games, LetATicketStartWithAMinusSign) {
  const Rules& standard = game_of("ticket100").rules;
  EXPECT_EQ(verdict({{7, 4, 6, 1, 8, 9}, 100, standard}), Verdict::kImpossible);
  EXPECT_EQ(verdict({{1, 2, 4, 6, 9, 3}, 100, standard}), Verdict::kSolved);
  EXPECT_EQ(verdict(puzzle({1, 2, 4, 6, 9, 3}, 100, "+-*/j in-order")), Verdict::kImpossible);
}

TEST(Games, ScoreNearMissesOnlyInCountdown) {
  for (const auto& [distance, score] :
       {std::pair(0, 10), {1, 7}, {5, 7}, {6, 5}, {10, 5}, {11, 0}}) {
    EXPECT_EQ(points(game_of("countdown"), distance), score);
    EXPECT_EQ(points(game_of("24"), distance), distance == 0 ? 10 : 0);
  }
}

TEST(Difficulty, RanksTheObviousBelowTheInfamous) {
  const Rating obvious = rated(puzzle({1, 1, 4, 6}, 24));
  const Rating middling = rated(puzzle({2, 5, 7, 9}, 24));
  const Rating infamous = rated(puzzle({3, 3, 8, 8}, 24));
  EXPECT_LT(obvious.difficulty, middling.difficulty);
  EXPECT_LT(middling.difficulty, infamous.difficulty);
  EXPECT_EQ(obvious.level, Level::kEasy);
  EXPECT_EQ(rated(puzzle({1, 2, 3, 4}, 10)).level, Level::kEasy);
  EXPECT_EQ(infamous.level, Level::kHard);
  EXPECT_EQ(rated(puzzle({1, 1, 1, 1}, 24)).verdict, Verdict::kImpossible);
}

TEST(Difficulty, IgnoresTheOrderTypedAndUnfamiliarOperatorsThatAreNotNeeded) {
  const double plain = rated(puzzle({1, 2, 6, 7}, 10)).difficulty;
  EXPECT_EQ(rated(puzzle({6, 1, 2, 7}, 10)).difficulty, plain);
  EXPECT_EQ(rated(puzzle({6, 1, 2, 7}, 10, "+-*/^r!.d")).difficulty, plain);
}

TEST(Difficulty, FollowsTheRulesInForce) {
  EXPECT_EQ(rated(puzzle({1, 1, 9, 9}, 10)).level, Level::kHard);
  EXPECT_EQ(rated(puzzle({1, 1, 9, 9}, 10, "+-*/j")).level, Level::kEasy);
}

// With + and × alone between the numbers, each solution read backwards solves the reversed puzzle.
// The search meets them in another order, so the two sums agree only if both are complete.
TEST(Difficulty, CountsEverySolutionInOrder) {
  int solvable = 0;
  for (int carriage = 0; carriage < 10'000; carriage += 37) {
    Numbers digits{carriage / 1000, carriage / 100 % 10, carriage / 10 % 10, carriage % 10};
    const Rating forwards = rated(puzzle(digits, 24, "+*r!nd in-order"));
    std::ranges::reverse(digits);
    const Rating backwards = rated(puzzle(digits, 24, "+*r!nd in-order"));
    EXPECT_NEAR(forwards.difficulty, backwards.difficulty, forwards.difficulty / 100) << carriage;
    solvable += forwards.verdict == Verdict::kSolved ? 1 : 0;
  }
  EXPECT_GT(solvable, 200);
}

TEST(Difficulty, CountsPlentyOfWaysAsEasyInALargePuzzle) {
  EXPECT_EQ(rated(puzzle({1, 2, 3, 4, 5, 6, 7, 8}, 10)).level, Level::kEasy);
}

TEST(Difficulty, ComesWithTheSolversVerdict) {
  RandomPuzzles puzzles(12);
  for (int round = 0; round < 2000; ++round) {
    const Puzzle given = puzzles.next();
    EXPECT_EQ(rated(given).verdict, verdict(given)) << describe(given);
  }
}

TEST(Levels, AreWhatAPlayerWouldSay) {
  EXPECT_NE(rated(puzzle({0, 1, 2, 6}, 10)).level, Level::kHard);
  EXPECT_NE(rated(puzzle({1, 1, 2, 6}, 10)).level, Level::kHard);
  EXPECT_NE(rated(puzzle({1, 2, 2, 2}, 10)).level, Level::kHard);
  EXPECT_EQ(rated(puzzle({1, 1, 5, 8}, 10)).level, Level::kHard);
  EXPECT_EQ(rated(puzzle({9, 9, 9, 9}, 10, kMarks)).level, Level::kHard);
  EXPECT_EQ(rated(puzzle({4, 4, 4, 4}, 3, kEveryMark)).level, Level::kEasy);
  EXPECT_EQ(rated(puzzle({4, 4, 4, 4}, 3)).level, Level::kMedium) << "a carriage like any other";
  EXPECT_EQ(rated(puzzle({4, 4, 4, 4}, 73, kEveryMark)).level, Level::kHard);
  EXPECT_EQ(rated(puzzle({1, 1, 8, 9}, 72), &game_of("make10")).level, Level::kEasy);
}

TEST(Levels, OfCountdownRunFromARoundProductToTheFamous952) {
  const Game& game = game_of("countdown");
  const auto level = [&](const Numbers& tiles, int target) {
    return rated({tiles, target, game.rules}, &game).level;
  };
  EXPECT_EQ(level({100, 50, 10, 7, 3, 1}, 950), Level::kEasy);  // 100 × 10 − 50
  EXPECT_EQ(level({25, 50, 75, 100, 3, 6}, 952), Level::kHard);
}

TEST(Levels, EachHoldAFairShareOfEveryGame) {
  for (const Game& game : games()) {
    Budget budget;
    const std::vector<Deal> dealt = deals(game, {game.rules}, 300, budget);
    const auto percent = [&](Level level) {
      return 100 * std::ranges::count(dealt, level, &Deal::level) / std::ssize(dealt);
    };
    EXPECT_GE(percent(Level::kEasy), 30) << game.id;
    EXPECT_GE(percent(Level::kMedium), 20) << game.id;
    EXPECT_GE(percent(Level::kHard), 5) << game.id;
  }
}

TEST(Levels, LeaveFewCarriagesHard) {
  for (const auto& [text, solvable] : {std::pair("+-*/", 8147), std::pair("+-*/ in-order", 5878)}) {
    std::size_t hard = 0;
    for (const MapEntry& entry : mapped(10, text)) {
      if (entry.rating.level == Level::kHard) hard += entry.carriages.size();
    }
    EXPECT_GT(hard, solvable * 2 / 100) << text;
    EXPECT_LT(hard, solvable * 10 / 100) << text;
  }
}

TEST(Deal, GivesEveryGameASolvablePuzzleAtEveryLevel) {
  for (const Game& game : games()) {
    for (std::uint32_t seed = 0; seed < 15; ++seed) {
      const auto level = static_cast<Level>(seed % 3);
      const Deal dealt = dealt_by(game, {game.rules, seed, level});
      SCOPED_TRACE(describe(dealt.puzzle));
      expect_from_deck(game, dealt.puzzle);
      EXPECT_EQ(dealt.level, level);
      EXPECT_EQ(rated(dealt.puzzle).level, level) << "the game is plain from the puzzle";
      EXPECT_EQ(verdict(dealt.puzzle), Verdict::kSolved);
    }
  }
}

// These run natively and as WebAssembly, so they also show that the two deal alike.
TEST(Deal, DependsOnTheSeedAlone) {
  EXPECT_THAT(dealt_by(games()[0], {{}, 20'270'101, Level::kMedium}).puzzle.numbers,
              ElementsAre(7, 1, 6, 1));
  EXPECT_THAT(dealt_by(games()[0], {{}, 20'270'102, Level::kMedium}).puzzle.numbers,
              ElementsAre(6, 6, 1, 4));
}

TEST(Deal, GivesAsManyNumbersAbove10AsAskedFor) {
  EXPECT_EQ(game_of("24").most_large, 4);
  for (const Game& game : games()) {
    for (int large = 0; large <= game.most_large; ++large) {
      Budget budget;
      const std::vector<Deal> dealt = deals(game, {.rules = game.rules, .large = large}, 5, budget);
      EXPECT_FALSE(dealt.empty()) << game.id << large;
      for (const auto& [puzzle, level] : dealt) {
        expect_from_deck(game, puzzle);
        EXPECT_EQ(std::ranges::count_if(puzzle.numbers, [](int it) { return it > 10; }), large);
      }
    }
  }
}

TEST(Deal, NeverHoldsItsTargetWhereNumbersMayBeLeftOut) {
  for (const Game& game : games()) {
    DealOptions options{.rules = game.rules, .target = pool_of(game).back()};
    options.rules.use_all = false;
    Budget budget;
    const std::vector<Deal> dealt = deals(game, options, 30, budget);
    EXPECT_EQ(dealt.size(), game.id == "fourfours" ? 0 : 30) << game.id;
    for (const auto& [puzzle, level] : dealt) {
      EXPECT_EQ(std::ranges::count(puzzle.numbers, puzzle.target), 0) << describe(puzzle);
    }
  }
  const Game& fours = game_of("fourfours");
  DealOptions drawn{fours.rules};
  drawn.rules.use_all = false;
  EXPECT_EQ(dealt_list(fours, drawn, 200).size(), 100) << "every target from 0 to 100 but 4";
}

TEST(Deal, GivesTheTrickAskedFor) {
  for (const char* trick : {"trick/fraction", "trick/cancel", "trick/divide", "trick/factors"}) {
    Budget budget;
    EXPECT_EQ(ladder(dealt_by(games()[0], {.rules = {}, .trick = trick}).puzzle, budget).trick.code,
              trick);
  }
}

TEST(Deal, GivesNothingWhenTheRulesAllowNothing) {
  EXPECT_THAT(dealt_by(games()[0], {rules("+"), 1, Level::kEasy, 99}).puzzle.numbers,
              ElementsAre());
  EXPECT_THAT(dealt_by(games()[0], {.rules = {}, .trick = "trick/operator"}).puzzle.numbers,
              ElementsAre());
}

TEST(Deal, GivesTheNearestLevelWhereTheOneAskedForHasNoPuzzle) {
  const DealOptions options{.rules = {}, .level = Level::kEasy, .trick = "trick/fraction"};
  EXPECT_THAT(dealt_list(games()[0], options, 1), ElementsAre());
  EXPECT_EQ(dealt_by(games()[0], options).level, Level::kHard);
}

TEST(Deals, FillASheetForEveryGameAndLevel) {
  for (const Game& game : games()) {
    const std::size_t count = game.id == "fourfours" ? 10 : 30;
    for (const Level level : kLevels) {
      EXPECT_EQ(dealt_list(game, {game.rules, 7, level}, count).size(), count) << game.id;
    }
  }
}

TEST(Deals, EndWhenTheGameHasNoMore) {
  EXPECT_EQ(dealt_list(game_of("make10"), {}, 10'000).size(), 552);
  EXPECT_EQ(dealt_list(game_of("make10"), {rules("+-*/ in-order")}, 10'000).size(), 5878);
  EXPECT_EQ(dealt_list(game_of("24"), {}, 10'000).size(), 1362);
  EXPECT_EQ(dealt_list(game_of("fourfours"), {game_of("fourfours").rules}, 200).size(), 101);
  EXPECT_THAT(dealt_list(game_of("make10"), {.rules = {}, .trick = "trick/fraction"}, 20),
              testing::UnorderedElementsAre(HasSubstr("1, 1, 5, 8"), HasSubstr("1, 1, 9, 9"),
                                            HasSubstr("1, 3, 3, 7"), HasSubstr("3, 4, 7, 8")));
}

TEST(Deals, StartWithTheDealAndWithEveryShorterList) {
  for (const Game& game : games()) {
    const DealOptions options{game.rules, 3, Level::kMedium};
    std::vector<std::string> longer = dealt_list(game, options, 9);
    longer.resize(4);
    EXPECT_EQ(dealt_list(game, options, 4), longer);
    Budget budget;
    EXPECT_EQ(describe(deals(game, options, 1, budget).at(0).puzzle),
              describe(dealt_by(game, options).puzzle));
  }
}

TEST(Deals, GiveTheStartOfTheSameListWhenTheBudgetRunsOut) {
  const Game& game = game_of("countdown");
  Budget small({.work = 500'000});
  const std::vector<Deal> few = deals(game, {game.rules}, 10'000, small);
  EXPECT_EQ(small.stop(), Stop::kBudget);
  ASSERT_FALSE(few.empty());
  Budget standard;
  const Deal same = deals(game, {game.rules}, few.size(), standard).back();
  EXPECT_EQ(describe(few.back().puzzle), describe(same.puzzle));
  EXPECT_EQ(few.back().level, same.level);
}

TEST(Deals, StartAnywhereWithAboutEqualChances) {
  constexpr int kSize = 101;
  std::array<int, kSize> firsts{};
  for (Hash seed = 0; seed < Hash{100} * kSize; ++seed) ++firsts.at(shuffled_at(0, kSize, seed));
  EXPECT_THAT(firsts, testing::Each(testing::AllOf(testing::Gt(60), testing::Lt(140))));
}

constexpr int kDay = 9862;  // 1 January 2027

/// The day's puzzle as text, with its numbers sorted unless their order is kept.
std::string daily_text(const Game& game, int day, Level level) {
  Puzzle dealt = daily_of(game, day, level).puzzle;
  if (!game.rules.in_order) std::ranges::sort(dealt.numbers);
  return describe(dealt);
}

TEST(Daily, GivesEveryGameAPuzzleAtEveryLevelOnAnyDate) {
  for (const Game& game : games()) {
    for (const Level level : kLevels) {
      for (const int day : {-730'119, kDay, 2'921'939}) {
        const Deal dealt = daily_of(game, day, level);
        SCOPED_TRACE(describe(dealt.puzzle));
        expect_from_deck(game, dealt.puzzle);
        EXPECT_EQ(dealt.puzzle.rules, game.rules);
        const Rating rating = rated(dealt.puzzle, &game);
        EXPECT_EQ(rating.verdict, Verdict::kSolved);
        EXPECT_EQ(rating.level, level);
        EXPECT_EQ(dealt.level, level);
      }
    }
  }
}

TEST(Daily, UsesUpALevelAndThenRepeatsItInTheSameSequence) {
  const Game& game = game_of("make10");
  const std::vector<std::string> all = dealt_list(game, {.rules = {}, .level = Level::kHard}, 100);
  const int size = static_cast<int>(all.size());
  std::vector<std::string> days;
  for (int day = -20; day < size - 20; ++day) {
    days.push_back(daily_text(game, day, Level::kHard));
    EXPECT_EQ(daily_text(game, day + size, Level::kHard), days.back());
  }
  EXPECT_THAT(days, testing::UnorderedElementsAreArray(all));
}

TEST(Daily, GivesAPuzzleInEveryOrderBeforeOneComesAgain) {
  const Game& game = game_of("make10");
  const int size =
      static_cast<int>(dealt_list(game, {.rules = {}, .level = Level::kHard}, 100).size());
  Numbers numbers = daily_of(game, kDay, Level::kHard).puzzle.numbers;
  std::ranges::sort(numbers);
  std::vector<Numbers> orders;
  std::vector<Numbers> seen;
  do {
    seen.push_back(
        daily_of(game, kDay + size * static_cast<int>(orders.size()), Level::kHard).puzzle.numbers);
    orders.push_back(numbers);
  } while (std::next_permutation(numbers.begin(), numbers.end()));
  EXPECT_GT(orders.size(), 1);
  EXPECT_THAT(seen, testing::UnorderedElementsAreArray(orders));
}

TEST(Daily, GivesANewPuzzleWhenALargeGameComesBackToABatch) {
  const Game& game = game_of("ticket100");
  constexpr int kBatches = 5005 * 720 / 512;
  std::set<std::string> seen;
  for (int day = kDay; day < kDay + 10; ++day) {
    for (int turn = 0; turn < 3; ++turn) {
      seen.insert(daily_text(game, day + turn * kBatches, Level::kMedium));
    }
  }
  EXPECT_EQ(seen.size(), 30);
}

TEST(Daily, GivesNoOtherPuzzleForWantOfEffort) {
  for (const Game& game : games()) {
    const Deal standard = daily_of(game, kDay, Level::kHard);
    for (Work work = 1000;; work *= 3) {
      Budget budget({.work = work});
      if (const std::optional<Deal> dealt = daily(game, kDay, Level::kHard, budget)) {
        EXPECT_EQ(describe(dealt->puzzle), describe(standard.puzzle));
        break;
      }
      ASSERT_EQ(budget.stop(), Stop::kBudget) << game.id;
    }
  }
}

TEST(Map, DecidesEveryCarriageUnderTheWidestRules) {
  for (const MapEntry& entry : mapped(7919, kEveryMark, 7, 24)) {
    EXPECT_NE(entry.rating.verdict, Verdict::kUndecided) << entry.carriages[0];
  }
}

TEST(Map, PartsHoldEachCarriageOnce) {
  for (const auto& [text, expected] : {std::pair("+-*/", 8147), std::pair("+-*/ in-order", 5878)}) {
    Numbers seen;
    std::size_t solvable = 0;
    for (int part = 0; part < 3; ++part) {
      for (const MapEntry& entry : mapped(10, text, part, 3)) {
        seen.insert(seen.end(), entry.carriages.begin(), entry.carriages.end());
        if (entry.rating.verdict == Verdict::kSolved) solvable += entry.carriages.size();
      }
    }
    Numbers all(10'000);
    std::iota(all.begin(), all.end(), 0);
    std::sort(seen.begin(), seen.end());
    EXPECT_EQ(seen, all);
    EXPECT_EQ(solvable, expected);
  }
}

}  // namespace
}  // namespace make10
