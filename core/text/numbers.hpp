#pragma once

#include "text/clauses.hpp"

namespace make10 {

/// The numbers in a clause: a carriage's digits, a hand, or a list. A word just before them may be
/// the carriage's class.
Result<Numbers> numbers_in(const Typed& typed, const Clause& clause, const Game& game);

}  // namespace make10
