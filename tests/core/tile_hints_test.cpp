// Hints for half-played tiles. They are held to a search that tries every move with `merge`.

#include <map>

#include "coach/closest.hpp"
#include "coach/ladder.hpp"
#include "support.hpp"

namespace make10 {
namespace {

using Moves = std::vector<Move>;

const Game& countdown() { return **find_game("countdown"); }

std::vector<Fact> rungs_of(const Puzzle& given, const Moves& moves, const Game& game,
                           Work work = kStandardBudget) {
  Budget budget(Limits{work});
  return ladder(given, game, moves, budget)->rungs;
}

std::vector<std::string> said(const Puzzle& given, const Moves& moves,
                              const Game& game = games()[0]) {
  std::vector<std::string> texts;
  for (const Fact& rung : rungs_of(given, moves, game)) texts.push_back(describe(rung));
  return texts;
}

TEST(TileHints, SayHowFarToUndo) {
  const Puzzle cards = puzzle({8, 10, 4, 2}, 24);
  EXPECT_THAT(said(cards, {{Op::kMultiply, 0, 1}}),
              ElementsAre("hint/undo: 1", "hint/answer: 8 + 10 + 4 + 2, 24"));
  EXPECT_THAT(said(cards, {{Op::kMultiply, 0, 1}, {Op::kAdd, 2, 3}})[0], "hint/undo: 2");
  EXPECT_THAT(said(cards, {{Op::kAdd, 1, 2}, {Op::kMultiply, 0, 3}}),
              ElementsAre("hint/undo: 1", HasSubstr("10 + 4")));
}

TEST(TileHints, LeadOnFromAFractionOrJoinedDigits) {
  const Puzzle carriage = puzzle({1, 1, 5, 8}, 10);
  Moves moves{{Op::kDivide, 0, 2}};
  EXPECT_THAT(said(carriage, moves), ElementsAre("hint/moves: 2, 10", "hint/aim: 8 ÷ 4/5",
                                                 "hint/answer: 8 ÷ (1 − 1 ÷ 5), 10"));
  moves.push_back({Op::kSubtract, 1, 4});
  EXPECT_THAT(said(carriage, moves), ElementsAre("hint/moves: 1, 10", HasSubstr("hint/answer")));
  moves.push_back({Op::kDivide, 3, 5});
  EXPECT_THAT(said(carriage, moves), ElementsAre("hint/made: 10", HasSubstr("hint/answer")));

  const Puzzle digits = puzzle({1, 2, 3}, 123, "+j");
  EXPECT_THAT(said(digits, {{Op::kJoin, 0, 1}}),
              ElementsAre("hint/moves: 1, 123", "hint/answer: 123, 123"));
  // 1 + 1 is no digit, so it cannot be joined to the 3.
  EXPECT_EQ(said(puzzle({1, 1, 2, 3}, 23, "+j some"), {{Op::kAdd, 0, 1}, {Op::kAdd, 2, 3}})[0],
            "hint/undo: 1");
}

TEST(TileHints, TakeBackAMinusSignOnlyWhereTheyMust) {
  const Moves negated{{Op::kNegate, 0}};
  EXPECT_EQ(said(puzzle({1, 1}, -2, "+-n in-order"), negated).back(), "hint/answer: −1 − 1, −2");
  EXPECT_THAT(said(puzzle({9, 1}, 4, "+rn"), negated).back(), HasSubstr("√(−(−9))"));
}

TEST(TileHints, LeadToTheClosestNumberWhereNearMissesScore) {
  const Puzzle round{{2, 3, 100}, 304, countdown().rules};
  EXPECT_THAT(said(round, {}), ElementsAre());
  EXPECT_EQ(said(round, {}, countdown()).front(), "hint/closest: 302");
  EXPECT_EQ(said(round, {}, countdown()).back(), "hint/answer: 2 + 3 × 100, 302");
  EXPECT_THAT(said(round, {{Op::kMultiply, 0, 1}}, countdown()),
              ElementsAre("hint/closest: 302", "hint/undo: 1", HasSubstr("hint/answer")));
  // 306 is as close as 302.
  EXPECT_THAT(said(round, {{Op::kAdd, 0, 2}}, countdown()),
              ElementsAre("hint/closest: 306", "hint/moves: 1, 306", HasSubstr("hint/answer")));
}

TEST(TileHints, ClaimNoProofWhereTheSearchRanOut) {
  const Puzzle given = puzzle({1, 2, 3, 4, 5, 6, 7, 1000}, 5'040'001);
  const std::vector<Fact> rungs = rungs_of(given, {{Op::kDivide, 0, 7}}, games()[0], 3'000'000);
  ASSERT_EQ(rungs.size(), 2);
  EXPECT_EQ(describe(rungs[0]), "hint/go-back: 1");
}

/// A legal move, and the line that `merge` writes for it, without its result.
struct Option {
  Move move;
  std::string text;
};

std::vector<Option> options_after(const Puzzle& given, Moves moves) {
  Arena arena;
  const std::span<const Tile> tiles = merge(given, moves, arena)->tiles;
  std::vector<Option> options;
  moves.emplace_back();
  for (const Op op : given.rules.operators) {
    for (const Tile& left : tiles) {
      for (const Tile& right : tiles) {
        moves.back() = {op, left.id, &right == &left ? kNoTile : right.id};
        const Result<Merged> merged = merge(given, moves, arena);
        if (!merged || merged->lines.size() < moves.size()) continue;
        const std::string& line = merged->lines.back();
        options.push_back({moves.back(), line.substr(0, line.find(" = "))});
      }
    }
  }
  return options;
}

Moves with(Moves moves, const Move& move) {
  moves.push_back(move);
  return moves;
}

/// Tries every move, and never the same tiles twice.
class EveryMove {
 public:
  explicit EveryMove(Puzzle given) : given_(std::move(given)) {}

  bool reaches(const Moves& moves) {
    Arena arena;
    const Result<Merged> merged = merge(given_, moves, arena);
    std::string tiles;
    for (const Tile& tile : merged->tiles)
      tiles += tile.face() + (tile.digits ? "d" : "@") + std::to_string(tile.places) + " ";
    if (merged->answer != nullptr) return true;
    return seen_.insert(tiles).second &&
           std::ranges::any_of(options_after(given_, moves), [&](const Option& option) {
             return reaches(with(moves, option.move));
           });
  }

 private:
  Puzzle given_;
  std::set<std::string> seen_;
};

/// Some `count` more moves that reach the target, with the `first` and `last` if those are given.
std::optional<Moves> follow(const Puzzle& given, const Moves& moves, int count,
                            const std::string& first, const std::string& last) {
  Arena arena;
  if (count == 0) return merge(given, moves, arena)->answer ? std::optional(moves) : std::nullopt;
  for (const auto& [move, text] : options_after(given, moves)) {
    if ((!first.empty() && text != first) || (count == 1 && !last.empty() && text != last))
      continue;
    if (auto found = follow(given, with(moves, move), count - 1, "", last)) return found;
  }
  return std::nullopt;
}

/// Does as the hints say until the target is made, and checks each claim on the way.
void follow_hints(const Puzzle& given, const Game& game, Moves moves,
                  std::map<std::string_view, int>& kinds) {
  for (int turn = 0; !moves.empty(); ++turn) {
    ASSERT_LT(turn, 12);
    const std::vector<Fact> rungs = rungs_of(given, moves, game);
    std::map<std::string_view, std::string> says;
    for (const Fact& rung : rungs) {
      says[rung.code] = rung.values[0];
      ++kinds[rung.code];
    }
    const std::set<Int> values = whole_values_of(given);
    const bool leads = values.contains(given.target) || (game.near_misses && !values.empty());
    ASSERT_EQ(rungs.empty(), !leads);
    if (!leads) return;
    ASSERT_THAT(rungs.size(), testing::AllOf(testing::Ge(2), testing::Le(4)));
    ASSERT_EQ(rungs.back().code, "hint/answer");

    Puzzle aimed = given;
    const Int nearest = nearest_among(values, given.target);
    ASSERT_EQ(rungs[0].code == "hint/closest", nearest != given.target);
    if (nearest != given.target) {
      if (says["hint/closest"] == to_text(nearest))
        aimed.target = nearest;
      else
        aimed.target = 2 * given.target - nearest;
      ASSERT_EQ(says["hint/closest"], to_text(aimed.target));
    }
    ASSERT_EQ(outcome(aimed, says["hint/answer"]), "correct") << says["hint/answer"];
    for (const char* step : {"hint/aim", "hint/start"})
      ASSERT_NE(outcome(aimed, says[step]), "correct");

    if (says.contains("hint/undo")) {
      moves.resize(moves.size() - std::stoi(says["hint/undo"]) + 1);
      ASSERT_FALSE(EveryMove(aimed).reaches(moves));
      moves.pop_back();
      ASSERT_TRUE(EveryMove(aimed).reaches(moves));
      continue;
    }
    const int count = says.contains("hint/made") ? 0 : std::stoi(says.at("hint/moves"));
    const auto finished = follow(aimed, moves, count, says["hint/start"], says["hint/aim"]);
    ASSERT_TRUE(finished);
    if (count == 0) return;
    moves.push_back(finished->at(moves.size()));
  }
}

TEST(TileHints, AreTrueAndLeadToTheTargetFromRandomTiles) {
  std::map<std::string_view, int> kinds;
  RandomPuzzles random(30);
  for (int round = 0; round < 900; ++round) {
    Puzzle given = random.next();
    const Game& game = games()[round % games().size()];
    // A third are played by their game's own rules, with few enough numbers to try every move.
    if (round / games().size() % 3 == 0) {
      given.rules = game.rules;
      given.numbers.resize(game.rules.operators.has_any(kGrowing) ? 2 : 4);
      for (int& number : given.numbers) number = random.between(1, 9);
    }
    if ((given.rules.operators & kOneSided).size() > 1)
      given.numbers.resize(2 + round % 2 * (given.numbers.size() > 2));
    Moves moves;
    for (int more = random.between(1, 3); more > 0; --more) {
      const std::vector<Option> options = options_after(given, moves);
      if (!options.empty()) moves.push_back(options[random.between(0, options.size() - 1)].move);
    }
    SCOPED_TRACE(describe(given) + " in round " + std::to_string(round));
    ASSERT_NO_FATAL_FAILURE(follow_hints(given, game, moves, kinds));
  }
  for (const char* kind : {"hint/undo", "hint/moves", "hint/made", "hint/aim", "hint/closest"})
    EXPECT_GT(kinds[kind], 20) << kind;
  EXPECT_GT(kinds["hint/start"], 0);
}

}  // namespace
}  // namespace make10
