#pragma once

#include "text/parts.hpp"

namespace make10 {

/// The numbers in a part: a carriage's digits, a hand, or a list.
Result<Numbers> numbers_in(const Typed& typed, const Part& part, const Game& game);

}  // namespace make10
