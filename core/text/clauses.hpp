#pragma once

#include "rules/games.hpp"
#include "text/typed.hpp"

namespace make10 {

/// What may introduce some numbers, from the weakest sign of what they are to the strongest.
/// A caption is an unknown word and a colon, such as "Seat:".
enum class Cue : std::uint8_t { kNone, kCaption, kColon, kEquals, kTarget, kFrom };

/// Some of a puzzle's numbers, with whatever beside them is not set apart as prose.
struct Clause {
  Span span;
  Cue cue = Cue::kNone;  // the strongest since the clause before
  bool after_word = false;

  /// Whether it could be a label's number, as in "Heat 3" and "12)".
  [[nodiscard]] bool is_label(const Typed& typed) const {
    return span.size() <= 2 && (after_word || is_one_of(typed[span.end], U")."));
  }
};

/// What a typed puzzle's prose leaves: "Heat 3: make 24 from 3388" has three clauses. Whatever
/// follows a question is left out. A last = with no target after it gets a clause with no numbers.
std::vector<Clause> clauses_of(const Typed& typed, const Game& game);

/// A span without the spaces and punctuation at its ends.
Span trimmed(const Typed& typed, Span span);

}  // namespace make10
