#include "search/search.hpp"

#include "search/plain.hpp"
#include "support.hpp"

namespace make10 {
namespace {

int count_expressions(std::string_view text) {
  int count = 0;
  Budget budget;
  // No difference of these is ever zero, so no expression is undefined.
  each_expression({101, 1009, 10'007, 1'000'000}, rules(text), budget,
                  [&](const Node&) { ++count; });
  return count;
}

TEST(PlainSolver, WritesEveryExpression) {
  EXPECT_EQ(count_expressions("+-*/ in-order"), 320);
  EXPECT_EQ(count_expressions("+-*/"), 7680);
}

TEST(Totals, CarriagesThatMakeTen) {
  int any_order = 0;
  int in_order = 0;
  std::vector<Numbers> need_a_fraction;
  each_hand(0, 9, [&](Numbers digits) {
    const bool possible = verdict(puzzle(digits, 10)) == Verdict::kSolved;
    if (possible && verdict(puzzle(digits, 10, "+-*/ whole")) == Verdict::kImpossible) {
      need_a_fraction.push_back(digits);
    }
    do {
      any_order += possible ? 1 : 0;
      in_order += verdict(puzzle(digits, 10, "+-*/ in-order")) == Verdict::kSolved ? 1 : 0;
    } while (std::next_permutation(digits.begin(), digits.end()));
  });
  EXPECT_EQ(any_order, 8147);
  EXPECT_EQ(in_order, 5878);
  EXPECT_THAT(need_a_fraction, ElementsAre(Numbers{1, 1, 5, 8}, Numbers{1, 1, 9, 9},
                                           Numbers{1, 3, 3, 7}, Numbers{3, 4, 7, 8}));
}

TEST(Totals, WithEveryOperatorThirteenCarriagesStayImpossible) {
  std::vector<Numbers> impossible;
  each_hand(0, 9, [&](const Numbers& digits) {
    if (verdict(puzzle(digits, 10, kMarks)) != Verdict::kSolved) impossible.push_back(digits);
  });
  EXPECT_THAT(impossible, ElementsAre(Numbers{0, 0, 0, 0}, Numbers{0, 6, 6, 7}));
}

TEST(Search, FindsTheFamousOnes) {
  EXPECT_EQ(simplest(puzzle({3, 3, 8, 8}, 24)), "8 ÷ (3 − 8 ÷ 3)");
  EXPECT_EQ(simplest(puzzle({1, 1, 5, 8}, 10)), "8 ÷ (1 − 1 ÷ 5)");
  EXPECT_EQ(verdict(puzzle({0, 1, 1, 9}, 10)), Verdict::kSolved);
}

TEST(Search, NeverDividesByZero) {
  // With 1 ÷ 0 as infinity, 5 + 1 ÷ (1 ÷ 0) would do.
  EXPECT_EQ(verdict(puzzle({5, 1, 1, 0}, 0, "/ in-order")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({0, 0}, 1, "+-*/^")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({0, 0}, 0, "/")), Verdict::kImpossible);
}

TEST(Search, NeverWraps) {
  EXPECT_EQ(verdict(puzzle({65'536, 65'536, 4, 6}, 24, "+* in-order")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({65'536, 65'536, 4, 6}, 4'294'967'320, "+* in-order")),
            Verdict::kSolved);
  EXPECT_EQ(verdict(puzzle({65'536, 65'536, 65'536, 65'536, 24}, 24, "+*")), Verdict::kImpossible);
}

TEST(Search, HoldsAWideStepUnderARoot) {
  // No part of this product is a square, and the whole of it is past 64 bits.
  const Numbers numbers{997 * 991, 991 * 983, 983 * 977, 977 * 997};
  const Int root = Int{997} * 991 * 983 * 977;
  EXPECT_EQ(verdict(puzzle(numbers, root, "*r")), Verdict::kSolved);
  EXPECT_EQ(verdict(puzzle(numbers, root + 1, "+-*/rnj")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle(numbers, root, "*r!")), Verdict::kImpossible) << "the bound applies";
}

TEST(Search, TakesAnythingWhereAnythingWillDo) {
  EXPECT_EQ(verdict(puzzle({0, 97, 89, 83, 79, 73, 71, 67, 61, 59}, 0, "*")), Verdict::kSolved);
  EXPECT_EQ(verdict(puzzle({1, 97, 89, 83}, 1, "+^ in-order")), Verdict::kSolved);
  EXPECT_EQ(verdict(puzzle({97, 89, 83, 0}, 1, "+^ in-order")), Verdict::kSolved);
  EXPECT_EQ(verdict(puzzle({-1, 4, 6}, -1, "^ in-order")), Verdict::kImpossible);
}

TEST(Search, TakesANegativeStepWhereNoOtherWillDo) {
  EXPECT_EQ(simplest(puzzle({1, 3, 5}, 3, "+- in-order")), "1 − 3 + 5");
  EXPECT_EQ(simplest(puzzle({3, 4, 5}, 6, "-")), "4 − (3 − 5)");
  EXPECT_EQ(simplest(puzzle({3, 5}, 2, "+n")), "−3 + 5");
  EXPECT_EQ(verdict(puzzle({-2, -3, -6}, 30, "+-*")), Verdict::kSolved);
  EXPECT_EQ(simplest(puzzle({3, 5}, -2, "+-")), "3 − 5");
  EXPECT_EQ(simplest(puzzle({2, 2, 3, 10}, 5, "+-*^")), "2^(2 − 3) × 10");
}

TEST(Search, TakesZeroButNoNegativeStepWhereStepsAreNonNegative) {
  EXPECT_EQ(simplest(puzzle({3, 3, 5}, 5, "+- in-order non-negative")), "3 − 3 + 5");
  EXPECT_EQ(verdict(puzzle({3, 3}, 0, "- positive")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({3, 4, 5}, 6, "- non-negative")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({1, 1, 5, 8}, 10, "+-*/ non-negative")), Verdict::kImpossible);
}

TEST(Search, JoinsOnlyGivenDigits) {
  EXPECT_EQ(simplest(puzzle({1, 9, 2}, 12, "j in-order some")), "12");
  EXPECT_EQ(verdict(puzzle({2, 1}, 12, "j in-order")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({0, 5}, 5, "j")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({10, 5}, 105, "j")), Verdict::kImpossible);
  EXPECT_EQ(verdict(puzzle({3, 4, 5}, 75, "+j")), Verdict::kImpossible);
}

TEST(Search, HoldsValuesPast64BitsInItsTables) {
  const Numbers numbers{60'001, 60'013, 60'017, 60'029, 60'037, 60'041, 60'077, 60'083};
  EXPECT_EQ(verdict(puzzle(numbers, Int{240'060} * 240'238)), Verdict::kSolved);
  EXPECT_EQ(verdict(puzzle(numbers, 999'999'999'989)), Verdict::kImpossible);
}

TEST(Properties, FastAgreesWithPlain) {
  RandomPuzzles random(1);
  int solvable = 0;
  for (int round = 0; round < 1500 && !HasFailure(); ++round) {
    solvable += expect_ideas_of_plain(random.next()) ? 1 : 0;
  }
  EXPECT_GT(solvable, 400);
}

TEST(Properties, FastAgreesWithPlainOnFiveAndSixNumbers) {
  RandomPuzzles random(2);
  for (int round = 0; round < 24; ++round) {
    const bool six = round % 4 != 0;
    Puzzle given = puzzle({}, random.between(1, 60), six ? "+-*/j in-order" : "+-*/");
    given.rules.steps = static_cast<Steps>(round / 2 % 4);
    for (int place = 0; place < (six ? 6 : 5); ++place)
      given.numbers.push_back(random.between(0, 9));
    expect_ideas_of_plain(given);
  }
}

TEST(Properties, AllowingMoreNeverLosesASolution) {
  RandomPuzzles random(3);
  for (int round = 0; round < 1500; ++round) {
    const Puzzle given = random.next();
    if (verdict(given) != Verdict::kSolved) continue;
    const Rules other = random.next().rules;
    Puzzle freer = given;
    freer.rules = {given.rules.operators | other.operators, given.rules.in_order && other.in_order,
                   given.rules.use_all && other.use_all, std::min(given.rules.steps, other.steps)};
    ASSERT_EQ(verdict(freer), Verdict::kSolved) << describe(freer);
  }
}

TEST(Properties, FastAgreesWithPlainOnFourNumbersWithOneSidedOperators) {
  RandomPuzzles random(4);
  int solvable = 0;
  for (int round = 0; round < 30;) {
    Puzzle given = random.next();
    const int one_sided = (given.rules.operators & kOneSided).size();
    // Each such operator multiplies the plain solver's time, and negation most of all.
    if (one_sided == 0 || one_sided > (given.rules.operators.has(Op::kNegate) ? 2 : 3)) continue;
    ++round;
    given.rules.in_order = false;
    while (given.numbers.size() < 4) given.numbers.push_back(random.between(0, 12));
    solvable += expect_ideas_of_plain(given) ? 1 : 0;
  }
  EXPECT_GT(solvable, 15);
}

// The ceilings prune most among the tallest values, so that is where a wrong one would show.
TEST(Properties, FastFindsTheTallestValuesOfSevenNumbers) {
  RandomPuzzles random(5);
  for (int round = 0; round < 6; ++round) {
    Puzzle given = puzzle({}, 0, round % 2 == 0 ? "+-*/ in-order" : "+-*/ in-order whole");
    while (given.numbers.size() < 7)
      given.numbers.push_back(random.between(round < 2 ? -9 : 1, 40));
    const std::set<Int> values = whole_values_of(given);
    int tried = 0;
    for (auto value = values.rbegin(); value != values.rend() && tried < 150; ++value, ++tried) {
      given.target = *value;
      given.rules.in_order = tried % 2 == 0;
      ASSERT_EQ(verdict(given), Verdict::kSolved) << describe(given);
    }
  }
}

TEST(Properties, FastFindsAPlantedSolutionAmongEightNumbers) {
  RandomPuzzles random(6);
  for (int round = 0; round < 25;) {
    Puzzle given = puzzle({}, 0);
    std::vector<Fraction> tiles;
    while (tiles.size() < 8) {
      given.numbers.push_back(random.between(1, round % 3 == 0 ? 1'000'000 : 60));
      tiles.emplace_back(given.numbers.back());
    }
    while (tiles.size() > 1 && tiles.back().ok()) {
      const Fraction right = tiles.back();
      tiles.pop_back();
      std::swap(tiles.back(), tiles[random.between(0, static_cast<int>(tiles.size()) - 1)]);
      tiles.back() = operator_of(static_cast<Op>(random.between(0, 3))).apply(tiles.back(), right);
      if (tiles.back().ok() && random.between(0, 1) == 0) std::swap(tiles.back(), tiles.front());
    }
    if (!tiles.back().is_whole() || tiles.back().height() > 1'000'000'000'000) continue;
    ++round;
    given.target = tiles.back().num();
    ASSERT_EQ(verdict(given), Verdict::kSolved) << describe(given);
  }
}

// A verdict takes each chain apart in one way only, while a table is listed from every split.
TEST(Properties, VerdictsAgreeWithTheTableOfSixNumbers) {
  RandomPuzzles random(13);
  for (const std::string_view text :
       {"+-*/", "+-*/", "+-*/", "+-*", "+*/", "+-*/n", "-r", "-/", "+/"}) {
    Puzzle given = puzzle({}, 0, text);
    while (given.numbers.size() < 6) given.numbers.push_back(random.between(-3, 12));
    Budget budget;
    Arena arena;
    Search listing(given.numbers, given.rules, given.rules.operators, budget, arena);
    Group& all = *listing.groups().goals().back();
    ASSERT_TRUE(listing.tables().build(all));
    const std::span<const Packed> values = all.table.entries();
    for (int round = 0; round < 150; ++round) {
      // Half are made, and half are the neighbour of one that is.
      const Fraction value =
          values[random.between(0, static_cast<int>(values.size()) - 1)].exact() + round % 2;
      Arena own;
      Search search(given.numbers, given.rules, given.rules.operators, budget, own);
      ASSERT_EQ(search.can_make(value), all.table.contains(Packed::of(value)))
          << describe(given) << " " << to_text(value);
    }
  }
}

TEST(Properties, AChainIsFoundWhateverTheSizesOfItsLinks) {
  const Numbers primes{1009, 1201, 1409, 1601, 1801, 2003, 2203, 2411};
  // Each bit of `cuts` ends a link. Numbers so large make few values in two ways.
  for (unsigned cuts = 1; cuts < 1U << 7; cuts += 3) {
    const bool product = cuts % 2 == 0;
    Fraction value = product ? 1 : 0;
    Fraction link = product ? 0 : 1;
    for (std::size_t place = 0, links = 0; place < primes.size(); ++place) {
      link = product ? link + primes[place] : link * primes[place];
      if (((cuts | 1U << 7) >> place & 1) == 0) continue;
      const bool against = ++links % 3 == 0;
      if (product) value = against ? value / link : value * link;
      if (!product) value = against ? value - link : value + link;
      link = product ? 0 : 1;
    }
    Budget budget;
    Arena arena;
    Search search(primes, {}, kBasic, budget, arena, Signs::kNoNegatives);
    ASSERT_TRUE(search.can_make(value.abs())) << cuts;
  }
}

TEST(Search, KeepsTheBoundInTablesOfMachineIntegers) {
  const Numbers numbers{999'983, 999'979, 999'961, 2};
  const Fraction product = Fraction(999'983) * 999'979 * 999'961 * 2;
  for (const std::string_view text : {"+-*/!", "+-*/! whole"}) {
    Budget budget;
    Arena arena;
    Search search(numbers, rules(text), kBasic, budget, arena, Signs::kNoNegatives);
    Group& all = *search.groups().goals().back();
    ASSERT_TRUE(search.tables().build(all));
    EXPECT_FALSE(search.can_make(all, product)) << text;
  }
}

TEST(Properties, EarlierQuestionsNeverMisleadASearch) {
  const Numbers numbers{3, 1, 2, 3, 3, 1, 2};
  Budget budget;
  Arena arena;
  Search listing(numbers, {}, kBasic, budget, arena);
  Search search(numbers, {}, kBasic, budget, arena);
  Group& all = *listing.groups().goals().back();
  ASSERT_TRUE(listing.tables().build(all));
  for (const Packed& entry : all.table.entries()) {
    ASSERT_TRUE(search.can_make(*search.groups().goals().back(), entry.exact()))
        << to_text(entry.exact());
  }
}

TEST(Search, GroupsAChainAtWillOnlyWithBothItsOperators) {
  EXPECT_EQ(verdict(puzzle({6, 13, 14, 5, 6, 8}, -22, "-r")), Verdict::kSolved);
}

TEST(Sieve, PassesADifferenceThatDoublesWouldLose) {
  const Fraction one = Fraction(1'000'000) / 999'999;
  const Fraction other = Fraction(999'999) / 999'998;
  Arena arena;
  Sieve sieve(1e13, false);
  sieve.open(1000, arena);
  RoughArithmetic()({}, Packed::of(one), Packed::of(other), [&](double size) {
    sieve.add(size);
    return false;
  });
  EXPECT_TRUE(sieve.passes((other - one).approximate()));
  EXPECT_FALSE(sieve.passes((other - one).approximate() * 1.001));
}

}  // namespace
}  // namespace make10
