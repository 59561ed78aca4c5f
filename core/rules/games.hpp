#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "rules/puzzle.hpp"

namespace make10 {

/// Numbers from `first` to `last` in strides, each of which one puzzle may hold `copies` times.
struct Run {
  std::uint8_t first = 1;
  std::uint8_t last = 0;
  std::uint8_t copies = 0;
  std::uint8_t stride = 1;
};

/// How a player gives the numbers: any digits, typed, or picked from the deck.
enum class Entry : std::uint8_t { kDigits, kCards, kTiles };

enum class TargetChoice : std::uint8_t {
  kFixed,
  kTyped,  // each round has its own, given after the numbers
  kCard,   // each round has its own, one more card of the deck
  kFree,   // the player's choice
};

/// Whole numbers, with both ends.
struct Range {
  int from = 0;
  int to = 100;

  [[nodiscard]] constexpr int size() const { return to - from + 1; }
  [[nodiscard]] constexpr bool has(double number) const { return number >= from && number <= to; }
};

struct CardLetter {
  int number;
  char letter;
};
constexpr std::array<CardLetter, 4> kCardLetters{{{1, 'A'}, {11, 'J'}, {12, 'Q'}, {13, 'K'}}};

/// The number of a card's letter, or else 0.
constexpr int card_value(char32_t sign) {
  for (const auto [number, letter] : kCardLetters) {
    if (sign == static_cast<char32_t>(letter)) return number;
  }
  return 0;
}

constexpr bool is_large(int number) { return number > 10; }

/// The difficulties from which a puzzle is medium, and hard.
struct Levels {
  float medium = 0;
  float hard = 0;
};

/// All that is known of a game.
struct Game {
  std::string_view id;
  int count = 4;
  std::array<Run, 4> deck{};
  int most_large = 0;  // how many large numbers a deal can be asked for
  Entry entry = Entry::kDigits;
  TargetChoice target_choice = TargetChoice::kFixed;
  int target = 10;  // the one to start with
  Range targets{};  // those worth listing, and those dealt unless the target is fixed
  Rules rules{};
  Levels levels{};
  int clock_seconds = 0;      // how long a round lasts, where the game has a clock
  Ops offered = kEveryOp;     // the operators that players might agree to allow
  bool card_letters = false;  // A J Q K are numbers, and an unseparated 10 is one card
  bool ordered = false;       // the numbers come in an order, which an answer might keep
  bool mapped = false;        // its puzzles are the 10,000 carriages
  bool near_misses = false;   // a value near the target scores
  bool by_lines = false;      // answers are given as a working, a line a step
};

std::span<const Game> games();
Result<const Game*> find_game(std::string_view id);

/// Every number of the deck, ascending.
Numbers pool_of(const Game& game);

/// The numbers that a game starts with: its whole deck, where that is one hand, or else none.
Numbers opening_of(const Game& game);

/// The range that targets are dealt from.
constexpr Range dealt_targets(const Game& game) {
  return game.target_choice == TargetChoice::kFixed ? Range{game.target, game.target}
                                                    : game.targets;
}

/// Whether a number that is typed among the tiles can only be the round's target.
bool is_surely_target(const Game& game, int number);

/// What an answer scores at `distance` from the target, as on Countdown.
int points(const Game& game, double distance);

}  // namespace make10
