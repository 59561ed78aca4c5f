#pragma once

#include <cstdint>
#include <span>

#include "search/search.hpp"

namespace make10 {

/// With more numbers, the tables that a harvest needs may be too large to build.
constexpr int kMostHarvested = 4;

/// Finds which of the undecided targets from `from` up can be made, in one pass over all last
/// steps. It marks those solved, and says whether the pass came to its end.
bool harvest(Search& search, std::int64_t from, std::span<Verdict> verdicts);

}  // namespace make10
