#pragma once

#include <optional>

#include "rules/puzzle.hpp"
#include "search/budget.hpp"

namespace make10 {

struct Nearest {
  std::optional<Int> value;
  bool proven = false;  // nothing nearer can be made
};

/// The whole number nearest the target that can be made, the lower one on a tie.
Nearest nearest(const Puzzle& puzzle, Budget& budget);

}  // namespace make10
