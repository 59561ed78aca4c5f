#pragma once

#include "rules/games.hpp"
#include "text/typed.hpp"

namespace make10 {

/// What may introduce some numbers, from the weakest sign of what they are to the strongest.
enum class Cue : std::uint8_t { kNone, kColon, kEquals, kTarget, kFrom };

/// What stands between a puzzle's words: its numbers, or its target.
struct Part {
  Span span;
  Cue cue = Cue::kNone;
  bool worded = false;  // beside it is a class, or a word that is no cue, such as "carriage"
};

/// "Make 24 from 3388" has two parts. A last = with no target after it gets an empty one.
/// It refuses any word that has no place in a puzzle.
Result<std::vector<Part>> parts_of(const Typed& typed, const Game& game);

/// A span without the spaces and punctuation at its ends.
Span trimmed(const Typed& typed, Span span);

}  // namespace make10
