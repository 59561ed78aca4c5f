#include "text/clauses.hpp"

#include <algorithm>
#include <utility>

namespace make10 {
namespace {

Cue cue_at(const Typed& typed, std::size_t at, bool after_word) {
  if (typed[at] == kFromWord) return Cue::kFrom;
  if (typed[at] == kTargetWord) return Cue::kTarget;
  if (!is_one_of(typed[at], U":=→")) return Cue::kNone;
  if (typed[at] != ':' && !typed.is_word(at)) return Cue::kEquals;
  return after_word ? Cue::kCaption : Cue::kColon;
}

/// A word that could change a value counts as a number, so that it is not skipped.
bool has_numbers(const Typed& typed, Span span) {
  const bool cards = span.size() > 0 && typed.only(span, U"AJQK ;,&-/:");
  return cards || typed.any(span, kDigits) || is_one_of(kValueWord, typed.signs(span));
}

/// Whether the letters from `at` to `end` are words or a carriage's class, after `clause` so far.
bool are_prose(const Typed& typed, std::size_t at, std::size_t end, const Clause& clause,
               const Game& game) {
  constexpr std::string_view kMistypedDigits = "OOlloo IIi оОοΟ○◯";
  const std::string_view text = typed.original(at);
  if (kMistypedDigits.find(text) != std::string_view::npos) return false;
  // Words are set apart before the numbers, after punctuation, or by their own colon.
  const bool target = clause.cue == Cue::kTarget && typed.only(clause.span, kDigits);
  const bool leading = target || !has_numbers(typed, clause.span);
  const bool apart = leading || typed.skip(clause.span.end, U" ") < at || typed[at + 1] == ':';
  if (apart && typed[at] == kLetters && text.size() > 1) return true;

  // A class has digits beside it, and enough of them not to be part of a hand or a list.
  const auto digits = [&](std::size_t from) { return typed.skip(from, kDigits) - from; };
  const bool card = typed[at] != kLetters || text == "T";
  const std::size_t after = digits(typed.match(end, U" | - "));
  if (game.entry != Entry::kDigits) return leading && !card && after > 3;  // D6127
  if (leading) return after > (card ? 1 : 0);                              // D 6 1 2 7, K1234
  const std::size_t before = clause.span.end == at ? 2 : 3;                // 61 27T, 247 M
  return clause.span.size() > 2 && digits(clause.span.end - before) == before && text.size() < 5;
}

/// The end of the word or the sign that ends `clause` at a place, or else the place.
std::size_t divider_end(const Typed& typed, std::size_t at, const Clause& clause,
                        const Game& game) {
  const char32_t sign = typed[at];
  if (sign == kLetters || is_one_of(sign, U"AJQKX")) {
    const std::size_t end = typed.skip(typed.skip(at + 1, U"AJQKX"), U"-./");
    return are_prose(typed, at, end, clause, game) ? end : at;
  }
  if (is_prose(sign)) return typed.skip(at + 1, U".");
  if (is_one_of(sign, U"=→?")) return at + 1;
  if (!has_numbers(typed, clause.span)) return typed.match(at, U":");
  // A mark after numbers divides, unless it recurs as in 1 : 2 : 3. That of 12:34 needs a label.
  const std::size_t end = typed.match(at, clause.is_label(typed) ? U":|)|. |\n" : U": |:\n");
  const std::size_t number_end = typed.skip(typed.skip(end, U" ("), U"0123456789AJQK");
  const bool recurs =
      typed[typed.skip(number_end, U" ")] == sign || is_one_of(sign, typed.signs(clause.span));
  return recurs ? at : end;
}

}  // namespace

std::vector<Clause> clauses_of(const Typed& typed, const Game& game) {
  std::vector<Clause> clauses;
  Clause clause;
  for (std::size_t start = 0, at = 0; at <= typed.size(); at = std::max(at + 1, start)) {
    clause.span = trimmed(typed, {start, at});
    const std::size_t end = divider_end(typed, at, clause, game);
    if (end == at && at < typed.size()) continue;
    // A target that is missing or in words is kept, to be refused.
    const bool missing = end == at && clause.cue == Cue::kEquals && clauses.size() == 1;
    const bool in_words =
        clause.cue == Cue::kTarget && !clause.after_word && typed[clause.span.start] == kNumberWord;
    if (has_numbers(typed, clause.span) || missing || in_words)
      clauses.push_back(std::exchange(clause, {}));
    if (typed[at] == '?' && !clauses.empty()) break;
    const Cue cue = cue_at(typed, at, clause.after_word);
    clause.cue = cue == Cue::kTarget ? cue : std::max(clause.cue, cue);  // "with the target 24"
    clause.after_word = cue == Cue::kNone;
    start = clause.after_word ? typed.match(end, U" - ") : end;  // "Round 3 - " has no minus sign
  }
  return clauses;
}

Span trimmed(const Typed& typed, Span span) {
  span.start = std::min(typed.skip(span.start, U" \n;,&()'⁑"), span.end);
  while (span.size() > 0 && is_one_of(typed[span.end - 1], U" \n;,&()'⁑.?!-")) --span.end;
  return span;
}

}  // namespace make10
