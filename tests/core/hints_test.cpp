#include <map>

#include "coach/ladder.hpp"
#include "coach/trick.hpp"
#include "expression/print.hpp"
#include "search/plain.hpp"
#include "support.hpp"

namespace make10 {
namespace {

Ladder ladder_of(const Puzzle& given) {
  Budget budget;
  return ladder(given, budget);
}

/// The rungs before the answer.
std::vector<std::string> hints(const Puzzle& given) {
  std::vector<std::string> said;
  for (const Fact& rung : ladder_of(given).rungs) said.push_back(describe(rung));
  said.pop_back();
  return said;
}

TEST(Hints, ClimbFromANudgeToTheAnswer) {
  EXPECT_THAT(hints(puzzle({1, 1, 5, 8}, 10)),
              ElementsAre("hint/need-fraction", "hint/aim: 8 ÷ 4/5", "hint/start: 1 ÷ 5"));
  EXPECT_EQ(describe(ladder_of(puzzle({1, 1, 5, 8}, 10)).rungs.back()),
            "hint/answer: 8 ÷ (1 − 1 ÷ 5), 10");
  EXPECT_THAT(hints(puzzle({1, 2, 8, 8}, 10)),
              ElementsAre("trick/overshoot", "hint/aim: 18 − 8", HasSubstr("hint/start")));
  EXPECT_THAT(hints(puzzle({9, 1, 5, 5}, 10)), ElementsAre("trick/cancel", "hint/pair: 5"));
  EXPECT_THAT(hints(puzzle({0, 3, 4, 6}, 10)), ElementsAre("trick/zero", "hint/numbers: 4, 6"));
}

TEST(Hints, CallNeededOnlyWhatIs) {
  EXPECT_THAT(hints(puzzle({1, 4, 8, 8}, 10)), ElementsAre("trick/top-up", "hint/aim: 2 + 8"));
  EXPECT_THAT(hints(puzzle({0, 0, 1, 4}, 10, kMarks))[0], HasSubstr("trick/operator"));
  EXPECT_EQ(hints(puzzle({0, 0, 1, 4}, 10, "+-*/j"))[0], "hint/need: join");
}

TEST(Hints, NameTheLeastFamiliarOperator) {
  EXPECT_EQ(hints(puzzle({2, 0, 2, 7}, 53, "+-*/!j"))[0], "hint/need: factorial");
  EXPECT_EQ(hints(puzzle({2, 0, 2, 7}, 53, kEveryMark))[0], "trick/operator: factorial");
}

TEST(Hints, DoNotGiveAShortAnswerAway) {
  EXPECT_THAT(hints(puzzle({3, 3}, -6, "+-*/n")), ElementsAre("hint/need: negate"));
  for (const char* rules : {"+-*/ some", "+-*/n some"}) {
    EXPECT_THAT(hints(puzzle({1, 2, 2}, -2, rules)), ElementsAre("hint/start: 1 − 2"));
  }
  EXPECT_THAT(hints(puzzle({2, 5}, 10)), ElementsAre());
  EXPECT_THAT(hints(puzzle({2, 5}, 25, "+-*/j")), ElementsAre());
  EXPECT_THAT(hints(puzzle({2, 5, 4}, 100, "+-*/j")), ElementsAre("hint/need: join"));
}

TEST(Tricks, AreNamedHoweverTheAnswerIsWritten) {
  struct Case {
    Numbers numbers;
    const char* answer;
    const char* trick;
  };
  for (const auto& [numbers, answer, trick] :
       std::vector<Case>{{{1, 1, 5, 8}, "8/(1-1/5)", "trick/fraction"},
                         {{0, 3, 4, 6}, "4+0/3+6", "trick/zero"},
                         {{3, 3, 5, 5}, "5-(3-5-3)", "trick/cancel"},
                         {{2, 5, 7, 7}, "7*2/7*5", "trick/cancel"},
                         {{2, 5, 6, 7}, "2*(7-6)*5", "trick/spare: 2"},
                         {{1, 2, 5}, "1*2*5", "trick/spare: 2"},
                         {{4, 5, 5}, "sqrt(4*5*5)", "trick/operator: root"},
                         {{1, 2, 3, 4}, "1+2+3+4", "trick/sum"},
                         {{2, 4, 6, 9}, "4-(6-9)*2", "trick/negative"},
                         {{2, 2, 9}, "2/2+9", "trick/top-up"},
                         {{2, 3, 4}, "3*4-2", "trick/overshoot"},
                         {{9, 9, 9, 9}, "(9*9+9)/9", "trick/divide"},
                         {{0, 1, 2, 6}, "(6-1)*2+0", "trick/factors: 5, 2"}}) {
    Arena arena;
    const Puzzle given = puzzle(numbers, 10, kMarks);
    const Result<Judgement> judged = check(given, answer, arena);
    ASSERT_TRUE(judged->correct()) << answer;
    EXPECT_EQ(describe(trick_of(given, {*judged->expression, arena})), trick) << answer;
  }
}

/// What the plain solver's solutions of a puzzle have, and what they do without.
class Witness {
 public:
  explicit Witness(const Puzzle& given) : given_(given), always_(given.rules.operators) {
    Rules some = given.rules;
    some.use_all = false;
    Budget budget({.work = 2'000'000});
    complete = each_expression(given.numbers, some, budget, [&](const Node& made) {
      if (made.value == given.target) see(made);
    });
  }

  [[nodiscard]] bool needs_fraction() const { return !shown_.contains("whole"); }

  /// Whether what the rung says of the puzzle is so.
  [[nodiscard]] bool bears_out(const Fact& rung) const {
    if (rung.code == "hint/need-fraction") return needs_fraction();
    if (rung.code != "hint/need") return shown_.contains(describe(rung));
    for (const Op op : always_) {
      if (operator_of(op).name == rung.values[0]) return true;
    }
    return false;
  }

  [[nodiscard]] bool is_idle(const std::string& step) const { return idle_.contains(step); }

  bool complete = false;

 private:
  /// `last` is a step that makes the target.
  void see_shape(const Node& last) {
    if (last.left == nullptr) return;
    shown_.insert("hint/aim: " + print_step(last));
    if (last.right == nullptr) return;
    const auto text = [](const Node& node) { return node.numeral.text(node.value); };
    if (last.op == Op::kMultiply)
      shown_.insert("trick/factors: " + text(*last.left) + ", " + text(*last.right));
    if (last.op == Op::kDivide) shown_.insert("trick/divide");
    if (last.op == Op::kAdd && !last.left->value.is_negative()) shown_.insert("trick/top-up");
    if (last.op == Op::kSubtract && !last.right->value.is_negative())
      shown_.insert("trick/overshoot");
  }

  void see(const Node& made) {
    std::size_t numbers = 0;
    Fact numerals = fact("hint/numbers");
    each_step(made, [&](const Node& step) {
      if (step.left != nullptr) return;
      numbers += step.numeral.count;
      numerals.values.push_back(print(step));
    });
    shown_.insert({describe(numerals), "trick/spare: " + std::to_string(numbers)});
    if (numbers == given_.numbers.size() || !given_.rules.use_all)
      see_solution(made, numerals.values);
  }

  void see_solution(const Node& solution, const std::vector<std::string>& numerals) {
    Ops used;
    bool whole = true;
    each_step(solution, [&](const Node& step) {
      used = used | step.operators();
      if (step.value.is_negative()) shown_.insert("trick/negative");
      if (step.left == nullptr) return;
      whole = whole && step.value.is_whole();
      shown_.insert("hint/start: " + print_step(step));
      if (kProducts.has(step.op) && step.value.is_zero()) shown_.insert("trick/zero");
      if (step.value == step.left->value ||
          (kCommutative.has(step.op) && step.value == step.right->value)) {
        idle_.insert(print_step(step));
      }
      if (step.value == given_.target) see_shape(step);
    });
    always_ = always_ & used;
    shown_.insert(whole ? "whole" : "trick/fraction");
    if (!used.has_any((kTwoSided | kOneSided) - kSums)) shown_.insert("trick/sum");
    for (const Op op : used& kExtra)
      shown_.insert(describe(fact("trick/operator", {operator_of(op).name})));
    for (const std::string& numeral : numerals) {
      if (std::ranges::count(numerals, numeral) > 1)
        shown_.insert({"trick/cancel", "hint/pair: " + numeral});
    }
  }

  const Puzzle& given_;
  Ops always_;
  std::set<std::string> shown_;
  std::set<std::string> idle_;
};

/// Holds a ladder to the plain solver, and counts the kinds of rung in it.
void expect_true_hints(const Puzzle& given, std::map<std::string_view, int>& kinds) {
  const Ladder found = ladder_of(given);
  const std::span<const Fact> rungs = found.rungs;
  if (rungs.empty()) return;
  SCOPED_TRACE(describe(given));
  const Witness witness(given);
  if (!witness.complete) return;  // a few have too many expressions for a quick test
  EXPECT_EQ(rungs[0].code == "hint/need-fraction", witness.needs_fraction());
  ASSERT_EQ(rungs.back().code, "hint/answer");
  const std::string answer = rungs.back().values[0];
  EXPECT_EQ(outcome(given, answer), "correct");

  std::set<std::string_view> said;
  for (const Fact& rung : rungs.first(rungs.size() - 1)) {
    SCOPED_TRACE(describe(rung) + " for " + answer);
    ++kinds[rung.code];
    EXPECT_TRUE(said.insert(rung.code).second);
    EXPECT_TRUE(witness.bears_out(rung));
    if (rung.code != "hint/aim" && rung.code != "hint/start") continue;
    EXPECT_FALSE(witness.is_idle(rung.values[0]));
    EXPECT_NE(outcome(given, rung.values[0]), "correct");
  }
}

TEST(Hints, AreTrueUnderRandomRules) {
  std::map<std::string_view, int> kinds;
  RandomPuzzles puzzles(11);
  for (int round = 0; round < 1500; ++round) expect_true_hints(puzzles.next(), kinds);
  each_hand(0, 9, [&](const Numbers& digits) { expect_true_hints(puzzle(digits, 10), kinds); });
  expect_true_hints(puzzle({1, 1, 9, 9}, 10, "+-*/j"), kinds);
  expect_true_hints(puzzle({1, 1, 5, 8}, 10, "+-*/^"), kinds);
  EXPECT_GT(kinds["hint/need"], 50);
  EXPECT_EQ(kinds.size(), 17) << "every kind of rung was put to the test";
}

TEST(Hints, DoNotWaitLongForAProof) {
  const Puzzle given = puzzle({7, 1, 0, 8, 9, 2, 6, 4}, 495'169, "+-*/^r.d");
  Budget solving(Limits{kStandardBudget / 2});
  Budget hinting(Limits{kStandardBudget / 2});
  ASSERT_EQ(solve(given, 1, solving).verdict, Verdict::kSolved);
  EXPECT_EQ(ladder(given, hinting).rungs[0].code, "trick/operator");
  EXPECT_LT(hinting.spent(), solving.spent() + hinting.total() / 8);
}

}  // namespace
}  // namespace make10
