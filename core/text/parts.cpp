#include "text/parts.hpp"

#include <algorithm>
#include <utility>

namespace make10 {
namespace {

Cue cue_at(const Typed& typed, std::size_t at) {
  if (typed[at] == kFromWord) return Cue::kFrom;
  if (typed[at] == kTargetWord) return Cue::kTarget;
  if (is_one_of(typed[at], U"=→")) return Cue::kEquals;
  const bool in_number = is_figure(typed[at - 1]) && is_figure(typed[at + 1]);  // 12:34
  return typed[at] == ':' && !in_number ? Cue::kColon : Cue::kNone;
}

/// Past a carriage's class at a place, such as the letters of D-6127 and 45M, or else the place.
std::size_t class_end(const Typed& typed, std::size_t at, const Game& game) {
  constexpr std::string_view kLikeDigits = "OOlloo IIi О";
  constexpr std::string_view kSmall = "abcdefghijklmnopqrstuvwxyz";
  constexpr std::string_view kCapitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЭЮЯ";
  const std::size_t end = typed[at] == kUnknownWord ? at + 1 : typed.skip(at, U"AJQKX");
  const std::string_view text = typed.original({at, end});
  if (kLikeDigits.find(text) != std::string_view::npos) return at;
  const bool touches = is_figure(typed[at - 1]) || is_figure(typed[end]);
  const bool capitals = text.find_first_not_of(kCapitals) == std::string_view::npos;
  const bool small = kSmall.find(text.back()) != std::string_view::npos;
  if (text.size() > (capitals ? 4 : !small ? 0 : touches ? 3 : 1)) return at;

  // A class has digits beside it, and enough of them not to be part of a hand or a list.
  const auto has_digits = [&](std::size_t from, std::size_t count) {
    return from < typed.size() && typed.skip(from, kDigits) - from >= count;
  };
  const std::size_t next = typed.match(end, U" |-| - |.|. |/");
  const bool card = typed[at] != kUnknownWord || text == "T";
  if (game.entry != Entry::kDigits) return !card && has_digits(next, 4) ? next : at;
  if (has_digits(next, card || text.size() > 1 ? 2 : 1)) return next;  // D 6 1 2 7, K1234
  const bool spaced = is_one_of(typed[at - 1], U" -");
  return (spaced ? has_digits(at - 4, 3) : has_digits(at - 2, 2)) ? end : at;
}

}  // namespace

Result<std::vector<Part>> parts_of(const Typed& typed, const Game& game) {
  std::vector<Part> parts;
  Part part;
  for (std::size_t start = 0, at = 0; at <= typed.size(); at = std::max(at + 1, start)) {
    const char32_t sign = typed[at];
    const Cue cue = cue_at(typed, at);
    const bool known = sign == kLinkingWord || sign == kPuzzleWord;
    // "Carriage - " has no minus sign. A target has no class: "= 10k" is not 10.
    const bool may_be_class = part.cue == Cue::kNone || part.cue == Cue::kFrom;
    const std::size_t end = known          ? typed.match(at + 1, U" - ")
                            : may_be_class ? class_end(typed, at, game)
                                           : at;
    const bool word = end > at;
    const bool last = at == typed.size();
    if (cue == Cue::kNone && !word && sign != '?' && !last) {
      if (sign != kUnknownWord && (sign == '&' || !typed.is_word(at))) continue;
      return fact("not-a-number/typed", {typed.original(at)});
    }
    part.span = trimmed(typed, {start, at});
    part.worded = part.worded || word;
    const bool missing = last && part.cue == Cue::kEquals && parts.size() == 1;
    if (part.span.size() > 0 || missing) parts.push_back(std::exchange(part, {}));
    start = std::max(end, at + 1);
    if (word) {  // "from carriage 45" gives numbers, but "to carriage 45" gives no target
      part = {{}, part.cue == Cue::kFrom ? Cue::kFrom : Cue::kNone, true};
    } else if (cue == Cue::kTarget) {  // "with target 24"
      part = {{}, cue};
    } else if (!part.worded || cue == Cue::kFrom || (cue == Cue::kEquals && !typed.is_word(at))) {
      part = {{}, std::max(part.cue, cue)};  // "1655T = 24", but not "Car: 45" or "the car is 45"
    }
  }
  return parts;
}

Span trimmed(const Typed& typed, Span span) {
  span.start = typed.skip(typed.match(span.start, U". |.\n"), U" \n;,&()'⁑!");
  span.start = std::min(span.start, span.end);
  while (span.size() > 0 && is_one_of(typed[span.end - 1], U" \n;,&()'⁑.?!-")) --span.end;
  return span;
}

}  // namespace make10
