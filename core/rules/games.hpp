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

struct Game {
  std::string_view id;
  int count;
  std::array<Run, 3> deck;
  int target;
  int lowest_target;
  int highest_target;
  Rules rules;
  bool card_letters = false;  // A J Q K are numbers, and an unseparated 10 is one card
};

std::span<const Game> games();
Result<const Game*> find_game(std::string_view id);

/// Every number of the deck, ascending.
Numbers pool_of(const Game& game);

}  // namespace make10
