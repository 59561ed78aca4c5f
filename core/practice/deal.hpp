#pragma once

#include <optional>
#include <string>
#include <vector>

#include "practice/difficulty.hpp"

namespace make10 {

/// What to deal. Whatever is left out is left to chance.
struct DealOptions {
  Rules rules;
  std::uint32_t seed = 0;
  std::optional<Level> level{};
  std::optional<std::int64_t> target{};
  std::optional<int> large{};          // how many of its numbers are large
  std::optional<std::string> trick{};  // the code of the trick of its simplest answer
};

struct Deal {
  Puzzle puzzle;
  Level level = Level::kEasy;
};

/// `count` different solvable puzzles. With fewer, either the game has no more or the budget says
/// why it stopped. A larger `count` only adds to the end of the list.
std::vector<Deal> deals(const Game& game, const DealOptions& options, std::size_t count,
                        Budget& budget);

/// The first of `deals`. If that has none, the first puzzle at the nearest level.
std::optional<Deal> deal(const Game& game, const DealOptions& options, Budget& budget);

}  // namespace make10
