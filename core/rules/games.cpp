#include "rules/games.hpp"

#include <utility>

namespace make10 {
namespace {

constexpr auto kGames = std::to_array<Game>({
    {.id = "make10", .deck = {{{0, 9, 4}}}, .levels = {5, 10}, .ordered = true, .mapped = true},
    {.id = "24",
     .deck = {{{1, 13, 4}}},
     .most_large = 4,
     .entry = Entry::kCards,
     .target = 24,
     .levels = {8.5, 14},
     .card_letters = true},
    {.id = "countdown",
     .count = 6,
     .deck = {{{1, 10, 2}, {25, 100, 1, 25}}},
     .most_large = 4,
     .entry = Entry::kTiles,
     .target_choice = TargetChoice::kTyped,
     .target = 952,
     .targets = {100, 999},
     .rules = {.use_all = false, .steps = Steps::kPositive},
     .levels = {20, 40},
     .clock_seconds = 30,
     .offered = kBasic,
     .near_misses = true,
     .by_lines = true},
    {.id = "krypto",
     .count = 5,
     .deck = {{{1, 6, 3}, {7, 10, 4}, {11, 17, 2}, {18, 25, 1}}},
     .entry = Entry::kCards,
     .target_choice = TargetChoice::kCard,
     .targets = {1, 25},
     .rules = {.steps = Steps::kNonNegative},
     .levels = {7, 13}},
    {.id = "ticket100",
     .count = 6,
     .deck = {{{0, 9, 6}}},
     .target = 100,
     .rules = {.operators = kBasic | Ops{Op::kJoin, Op::kNegate}, .in_order = true},
     .levels = {12, 25},
     .ordered = true},
    {.id = "fourfours",
     .deck = {{{4, 4, 4}}},
     .target_choice = TargetChoice::kFree,
     .rules = {.operators = kBasic | Ops{Op::kPower, Op::kRoot, Op::kFactorial, Op::kNegate,
                                         Op::kJoin, Op::kDecimal, Op::kDoubleFactorial}},
     .levels = {20, 150}},
});

}  // namespace

std::span<const Game> games() { return kGames; }

Result<const Game*> find_game(std::string_view id) {
  for (const Game& game : kGames) {
    if (game.id == id) return &game;
  }
  return fact("unknown-game", {id});
}

Numbers pool_of(const Game& game) {
  Numbers pool;
  for (const Run& run : game.deck) {
    for (int number = run.first; number <= run.last; number += run.stride) {
      for (int copy = 0; copy < run.copies; ++copy) pool.push_back(number);
    }
  }
  return pool;
}

Numbers opening_of(const Game& game) {
  Numbers pool = pool_of(game);
  if (std::cmp_greater(pool.size(), game.count)) pool.clear();
  return pool;
}

bool is_surely_target(const Game& game, int number) {
  return game.target_choice == TargetChoice::kTyped && game.targets.has(number) &&
         number > pool_of(game).back();
}

int points(const Game& game, double distance) {
  if (distance == 0) return 10;
  if (!game.near_misses || distance > 10) return 0;
  return distance > 5 ? 5 : 7;
}

}  // namespace make10
