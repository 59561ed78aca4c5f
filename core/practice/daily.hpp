#pragma once

#include "practice/deal.hpp"

namespace make10 {

/// The puzzle at `level` for `day`, which is 0 on 1 January 2000. A budget that runs out gives
/// none, and never another one. docs/difficulty.md explains how it is chosen.
std::optional<Deal> daily(const Game& game, int day, Level level, Budget& budget);

}  // namespace make10
