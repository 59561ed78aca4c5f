#pragma once

#include <span>

#include "text/tokens.hpp"

namespace make10 {

/// The most brackets and operators that may be open at once. It bounds all later recursion.
constexpr std::size_t kDeepestNesting = 50;

struct Postfix : Tokens {
  bool doubtful = false;  // readers disagree about something in it, such as 8 ÷ 2(1 + 1)
};

/// Reorders an answer's tokens by the shunting-yard algorithm.
Postfix to_postfix(std::span<const Token> infix);

/// An answer still being written, without what dangles at its end and with its brackets closed.
std::vector<Token> rounded_off(std::vector<Token> infix);

}  // namespace make10
