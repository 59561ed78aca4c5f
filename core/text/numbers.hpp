#pragma once

#include "rules/games.hpp"
#include "text/typed.hpp"

namespace make10 {

/// The numbers in a span with nothing around them: a carriage's digits, a hand, or a list. A word
/// just before them may be the carriage's class.
Result<Numbers> numbers_in(const Typed& typed, Span span, bool after_word, const Game& game);

}  // namespace make10
