#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>
#include <string>

#include "coach/check.hpp"
#include "ideas/solve.hpp"
#include "search/plain.hpp"

namespace make10 {

using testing::ElementsAre;
using testing::HasSubstr;

inline void PrintTo(const Fraction& value, std::ostream* out) {
  *out << (value.ok() ? to_text(value)
                      : "fault " + std::to_string(static_cast<int>(value.fault())));
}

/// A mark for each operator, and those of all but the last resorts.
constexpr std::string_view kEveryMark = "+-*/^r!nj.d";
constexpr std::string_view kMarks = "+-*/^r!nj";

constexpr Ops kLastResort = kEveryOp - ops_up_to(Familiarity::kAdvanced);

/// Operators' marks, then any of " in-order", " some", " whole", " non-negative" and " positive".
inline Rules rules(std::string_view text) {
  const auto says = [&](std::string_view word) {
    return text.find(word) != std::string_view::npos;
  };
  Rules result{{}, says("in-order"), !says("some"), says("whole") ? Steps::kWhole : Steps::kAny};
  if (says("non-negative")) result.steps = Steps::kNonNegative;
  if (says("positive")) result.steps = Steps::kPositive;
  for (const char mark : text.substr(0, text.find(' '))) {
    result.operators = result.operators | Ops{static_cast<Op>(kEveryMark.find(mark))};
  }
  return result;
}

inline Puzzle puzzle(const Numbers& numbers, Int target, std::string_view text = "+-*/") {
  return {numbers, target, rules(text)};
}

inline std::string describe(const Puzzle& given) {
  std::string text = testing::PrintToString(given.numbers) + " to " + to_text(given.target) + " ";
  for (const Op op : given.rules.operators) {
    const auto place = static_cast<std::size_t>(op);
    text += place < kEveryMark.size() ? kEveryMark.substr(place, 1) : operator_of(op).symbol;
  }
  text += given.rules.in_order ? " in-order" : "";
  text += given.rules.use_all ? "" : " some";
  text += given.rules.steps == Steps::kWhole ? " whole" : "";
  text += given.rules.steps == Steps::kNonNegative ? " non-negative" : "";
  return text + (given.rules.steps == Steps::kPositive ? " positive" : "");
}

inline Solutions solved(const Puzzle& given, std::size_t limit = kMostIdeas) {
  Budget budget;
  return solve(given, limit, budget);
}

inline Verdict verdict(const Puzzle& given) { return solved(given, 0).verdict; }

inline std::vector<std::string> texts(const Solutions& found) {
  std::vector<std::string> result(found.ideas.size());
  std::transform(found.ideas.begin(), found.ideas.end(), result.begin(),
                 [](const Idea& idea) { return idea.text; });
  return result;
}

inline std::vector<Hash> ids(const Solutions& found) {
  std::vector<Hash> result(found.ideas.size());
  std::transform(found.ideas.begin(), found.ideas.end(), result.begin(),
                 [](const Idea& idea) { return idea.id; });
  return result;
}

/// Holds the fast solver's verdict and ideas to the plain solver's, and says whether there are any.
inline bool expect_ideas_of_plain(const Puzzle& given) {
  SCOPED_TRACE(describe(given));
  Budget budget(Limits{10 * kStandardBudget});
  const Solutions plain = solve_plainly(given, kMostIdeas, budget);
  const Solutions fast = solved(given);
  EXPECT_TRUE(plain.complete && fast.complete);
  EXPECT_EQ(verdict(given), plain.verdict);
  EXPECT_EQ(fast.verdict, plain.verdict);
  EXPECT_THAT(ids(fast), testing::UnorderedElementsAreArray(ids(plain)));
  return !plain.ideas.empty();
}

/// All that the plain solver makes of the numbers.
inline std::set<Int> whole_values_of(const Puzzle& given) {
  std::set<Int> values;
  Budget budget;
  EXPECT_TRUE(each_expression(given.numbers, given.rules, budget, [&](const Node& node) {
    if (node.value.is_whole()) values.insert(node.value.num());
  }));
  return values;
}

/// The lower one on a tie.
inline Int nearest_among(const std::set<Int>& values, Int target) {
  return std::ranges::min(values, {},
                          [&](Int value) { return Fraction(value - target).abs().num(); });
}

inline std::string simplest(const Puzzle& given) { return solved(given, 1).ideas.at(0).text; }

inline std::string_view outcome(const Puzzle& given, std::string_view answer) {
  Arena arena;
  return check(given, answer, arena)->fact.kind();
}

/// "code", or "code: value, value".
inline std::string describe(const Fact& said) {
  std::string text(said.code);
  for (const std::string& value : said.values)
    text += (&value == said.values.data() ? ": " : ", ") + value;
  return text;
}

/// Visits every ascending list of four numbers from `low` to `high`.
template <typename Visit>
void each_hand(int low, int high, const Visit& visit) {
  for (int a = low; a <= high; ++a) {
    for (int b = a; b <= high; ++b) {
      for (int c = b; c <= high; ++c) {
        for (int d = c; d <= high; ++d) visit(Numbers{a, b, c, d});
      }
    }
  }
}

/// Seeded puzzles over random rules, small enough for the plain solver.
class RandomPuzzles {
 public:
  explicit RandomPuzzles(unsigned seed) : engine_(seed) {}

  int between(int low, int high) { return low + static_cast<int>(engine_() % (high - low + 1)); }

  Puzzle next() {
    Puzzle result;
    result.rules = {{},
                    between(0, 2) == 0,
                    between(0, 3) != 0,
                    static_cast<Steps>(std::max(between(-3, 3), 0))};
    for (const Op op : kEveryOp) {
      if (between(0, 9) < (kBasic.has(op) ? 8 : kLastResort.has(op) ? 2 : 4))
        result.rules.operators = result.rules.operators | Ops{op};
    }
    const int one_sided = (result.rules.operators & kOneSided).size();
    const int count = between(2, one_sided > 0 && !result.rules.in_order ? 3 : 4);
    const int kind = between(0, 3);
    for (int place = 0; place < count; ++place) {
      result.numbers.push_back(between(kind == 0 ? -9 : 0, kind == 1 ? 2 : 12));
    }
    result.target = between(0, 1) == 0 ? between(-2, 4) : between(-10, 40);
    return result;
  }

 private:
  std::mt19937 engine_;
};

}  // namespace make10
