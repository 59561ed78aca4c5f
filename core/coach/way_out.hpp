#pragma once

#include <optional>
#include <string>

#include "rules/puzzle.hpp"
#include "search/budget.hpp"

// What to offer after a "no".
namespace make10 {

struct Closest {
  Int value = 0;
  std::string text;
  bool proven = false;
};

std::optional<Closest> closest(const Puzzle& puzzle, Budget& budget);

struct Rescue {
  Rules rules;
  std::string text;
};

/// The fewest changes of rules that make the puzzle possible, the most familiar first.
std::optional<Rescue> rescue(const Puzzle& puzzle, Budget& budget);

}  // namespace make10
