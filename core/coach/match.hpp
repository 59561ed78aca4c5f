#pragma once

#include <span>

#include "rules/puzzle.hpp"
#include "text/tokens.hpp"

namespace make10 {

/// An answer's numbers, accounted for by the puzzle's. "12" may be a given 12 or a 1 joined to a
/// 2, and "−8" a given −8 or a negation; this is the reading that breaks the fewest rules.
struct Match {
  std::vector<Token> postfix{};    // with joins marked, and given negative numbers as one token
  const Token* unknown = nullptr;  // no reading accounts for this number
  const Token* out_of_order = nullptr;  // the first number that should have come earlier
  Numbers unused{};
};

Match match(std::span<const Token> postfix, const Puzzle& puzzle);

}  // namespace make10
