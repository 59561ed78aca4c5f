#include "rules/operators.hpp"

#include "support.hpp"

namespace make10 {
namespace {

/// A value in a stack of one-sided steps, and the name of the operator that gave it.
struct Stacked {
  Fraction value;
  std::string_view name;
};

/// Goes on from the top of the stack as the solvers do, and describes the first cycle that it
/// meets.
std::string cycle_from(std::vector<Stacked>& stack, std::span<const Operator> rows) {
  constexpr std::size_t kEndless = 100;
  const Stacked top = stack.back();
  const auto first = std::ranges::find(stack, top.value, &Stacked::value);
  if (first != stack.end() - 1) {
    std::string text = to_text(top.value);
    for (const auto& [value, name] : std::span(first + 1, stack.end()))
      text.append(", ").append(name).append(" gives ").append(to_text(value));
    return text;
  }
  if (stack.size() == kEndless) return std::string(top.name) + " never ends";
  for (const Operator& row : rows) {
    const bool one_sided = row.fixity == Fixity::kPrefix || row.fixity == Fixity::kPostfix;
    if (!one_sided || (row.name == "negate" && top.name == "negate")) continue;
    const Fraction next = row.apply(top.value, {});
    if (!next.ok() || next == top.value) continue;
    stack.push_back({next, row.name});
    if (std::string cycle = cycle_from(stack, rows); !cycle.empty()) return cycle;
    stack.pop_back();
  }
  return "";
}

/// Empty if no stack on a small number or fraction comes back to a value.
std::string cycle_among(std::span<const Operator> rows) {
  for (int den = 1; den <= 10; ++den) {
    for (int num = 0; num <= 200; ++num) {
      for (const int signed_num : {num, -num}) {
        std::vector<Stacked> stack{{Fraction(signed_num) / den, ""}};
        if (std::string cycle = cycle_from(stack, rows); !cycle.empty()) return cycle;
      }
    }
  }
  return "";
}

TEST(OneSidedOperators, FormNoCycle) {
  EXPECT_EQ(cycle_among(kOperators), "") << "Neither solver would end. See docs/extending.md.";
}

TEST(OneSidedOperators, WouldFormACycleWithSquaring) {
  const Operator square{
      .name = "square",
      .fixity = Fixity::kPostfix,
      .apply = [](const Fraction& value, const Fraction&) { return value * value; }};
  EXPECT_EQ(cycle_among(std::array{square}), "");
  EXPECT_EQ(cycle_among(std::array{operator_of(Op::kRoot), square}),
            "2, square gives 4, root gives 2");
  EXPECT_EQ(cycle_among(std::array{operator_of(Op::kNegate), square}),
            "1, negate gives −1, square gives 1");
}

TEST(Decimals, PutAPointBeforeOrAmongGivenDigits) {
  EXPECT_EQ(simplest(puzzle({4, 4}, 10, "/. whole")), "4 ÷ .4");
  EXPECT_EQ(simplest(puzzle({0, 2, 50}, 1, "*j. in-order")), ".02 × 50");
  EXPECT_EQ(simplest(puzzle({4, 4, 4}, 11, "/j. in-order")), "44 ÷ 4");
  EXPECT_EQ(simplest(puzzle({2, 0}, 2, "j.")), "2.0");
  EXPECT_EQ(simplest(puzzle({0, 5, 12}, 6, "*j. in-order")), "0.5 × 12");
  EXPECT_EQ(verdict(puzzle({0, 2, 0}, 2, "j. in-order")), Verdict::kImpossible) << "02.0";
  EXPECT_EQ(verdict(puzzle({12, 12}, 100, "/j.")), Verdict::kImpossible) << "12 is no digit";
}

TEST(DoubleFactorial, MultipliesEveryOtherNumber) {
  EXPECT_EQ(double_factorial(7), 105);
  EXPECT_EQ(double_factorial(0), 1);
  EXPECT_EQ(double_factorial(31), Int{191'898'783'962'510'625});
  EXPECT_EQ(double_factorial(32).fault(), Fault::kPastBound);
  for (int number = 2; number <= 31; ++number) {
    EXPECT_EQ(inverse_double_factorial(double_factorial(number)), number);
  }
  EXPECT_FALSE(inverse_double_factorial(24).ok());
  EXPECT_EQ(simplest(puzzle({4, 1}, 385, "+d in-order")), "(4!!)!! + 1");
}

TEST(Totals, FourFoursAndAYearMakeEveryTarget) {
  for (const Numbers& numbers : {Numbers{4, 4, 4, 4}, Numbers{2, 0, 2, 7}}) {
    for (int target = 0; target <= 100; ++target) {
      const Puzzle given = puzzle(numbers, target, kEveryMark);
      ASSERT_EQ(outcome(given, simplest(given)), "correct") << describe(given);
    }
  }
}

TEST(Properties, TheSolversAgreeOnTheIdeasOfDecimals) {
  RandomPuzzles random(11);
  int with_a_point = 0;
  for (int round = 0; round < 400; ++round) {
    Puzzle given = random.next();
    given.rules.operators = given.rules.operators | Ops{Op::kDecimal};
    if (round % 2 == 0) given.rules.operators = given.rules.operators | Ops{Op::kJoin};
    if (given.rules.operators.has_any(kOneSided)) given.numbers.resize(3);
    Budget budget;
    const Solutions fast = solved(given);
    ASSERT_THAT(ids(fast),
                testing::UnorderedElementsAreArray(ids(solve_plainly(given, kMostIdeas, budget))))
        << describe(given);
    for (const Idea& idea : fast.ideas)
      with_a_point += idea.text.find('.') != std::string::npos ? 1 : 0;
  }
  EXPECT_GT(with_a_point, 100);
}

}  // namespace
}  // namespace make10
