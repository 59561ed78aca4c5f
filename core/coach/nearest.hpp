#pragma once

#include <optional>

#include "search/search.hpp"

namespace make10 {

/// Replaces `best` with the nearest whole number to the target that the search can find, the lower
/// one on a tie, if that is nearer. `search.stop()` then says whether a nearer one might exist.
/// It records its progress in the budget's notes, so `best` must come from `Notes::nearest_for`.
void improve(std::optional<Nearest>& best, const Puzzle& puzzle, Search& search);

}  // namespace make10
