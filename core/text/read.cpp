#include "text/read.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/numbers.hpp"

namespace make10 {
namespace {

/// The one whole number in a trimmed span, or else NaN.
double whole_number(const Typed& typed, Span span) {
  const std::size_t start = typed.skip(typed.match(span.start, U"+|-"), U" ");
  std::size_t end = typed.skip(start, kDigits);
  // Thousands may be set apart, as in 1,000 and 1 000. The comma of "= ,5" is a decimal point.
  if (end == start || typed.match(start - 2, U" ,") == start) return NAN;
  if (typed[start] == '0' && span.end > start + 1) return NAN;
  const bool grouped = end <= start + 3;
  while (grouped && end < span.end && is_one_of(typed[end], U" ,'") &&
         typed.skip(end + 1, kDigits) == end + 4)
    end += 4;
  const double size = end == span.end ? value_of(typed.signs(span)) : NAN;
  return typed[span.start] == '-' ? 0 - size : size;
}

Result<std::int64_t> target_in(const Typed& typed, Span span) {
  if (span.size() == 0) return fact("empty/target");
  const double target = whole_number(typed, span);
  if (std::isnan(target)) return fact("not-a-number/typed-target", {typed.original(span)});
  return to_target(target);
}

/// Finds a puzzle's numbers in one of its parts, and any target in another.
class PuzzleReader {
 public:
  PuzzleReader(const Typed& typed, const Game& game) : typed_(typed), game_(game) {}

  [[nodiscard]] Result<Reading> read(std::span<const Part> parts) const {
    if (parts.size() == 1) return read_one(parts[0]);
    if (parts.size() == 2 && is_target_first(parts[0], parts[1]))
      return with_target(parts[1], parts[0].span);
    if (parts.size() == 2 && is_target_last(parts[0], parts[1]))
      return with_target(parts[0], parts[1].span);
    const auto spare = std::find_if(parts.begin(), parts.end() - 1, [&](const Part& part) {
      return part.cue < Cue::kEquals && !is_hand(part);
    });
    return fact("ambiguous/label", {typed_.original(spare->span)});
  }

 private:
  [[nodiscard]] bool is_hand(const Part& part) const {
    return std::cmp_equal(numbers_in(typed_, part, game_)->size(), game_.count);
  }

  /// "Make 24 from 3388", or before a whole hand, "24 = 3388". A colon may also follow a label, so
  /// its number must be a target that the game deals.
  [[nodiscard]] bool is_target_first(const Part& first, const Part& second) const {
    if (second.cue == Cue::kTarget) return false;
    if (first.cue == Cue::kTarget)
      return second.cue == Cue::kFrom || (second.cue != Cue::kEquals && !is_hand(first));
    const Range targets = second.cue == Cue::kColon ? dealt_targets(game_) : game_.targets;
    return second.cue != Cue::kNone && !first.worded && is_hand(second) &&
           targets.has(whole_number(typed_, first.span));
  }

  /// "3388 = 24", unless it could be meant the other way round, as "24 make 3388" could.
  [[nodiscard]] bool is_target_last(const Part& first, const Part& second) const {
    if (first.cue == Cue::kTarget && !is_hand(first)) return false;
    if (second.cue == Cue::kColon) return !is_hand(second);
    const bool reversible = is_hand(second) && game_.targets.has(whole_number(typed_, first.span));
    return (second.cue == Cue::kEquals || second.cue == Cue::kTarget) && !reversible;
  }

  [[nodiscard]] Result<Reading> with_target(const Part& hand, Span goal) const {
    const Result<Numbers> numbers = numbers_in(typed_, hand, game_);
    if (!numbers) return numbers.refusal();
    const Result<std::int64_t> target = target_in(typed_, goal);
    if (!target) return target.refusal();
    return Reading{*numbers, *target};
  }

  [[nodiscard]] Result<Reading> read_one(const Part& part) const {
    const auto [start, end] = part.span;
    if (part.cue == Cue::kTarget) {  // "Target 613 50 75 4 9 2 8"
      const std::size_t space = typed_.seek(start, U" \n");
      if (space >= end) return fact("empty");
      const Part hand{trimmed(typed_, {space, end})};
      if (is_hand(hand)) return with_target(hand, trimmed(typed_, {start, space}));
      return fact("ambiguous/label", {typed_.original({start, space})});
    }
    const Result<Numbers> numbers = numbers_in(typed_, part, game_);
    if (!numbers) return numbers.refusal();
    // The last number may stand apart from the others, as in "3 3 8 8 (24)".
    const Span tail = trimmed(typed_, {std::min(typed_.seek(start, U"(;\n"), end), end});
    return with_any_target(*numbers, tail.size() > 0 && typed_.only(tail, kDigits));
  }

  /// With no cue, a target is one number more than the game takes. Unless it is surely one, this
  /// asks about a last number that stands apart, or is an odd one.
  [[nodiscard]] Result<Reading> with_any_target(Numbers numbers, bool last_apart) const {
    const bool extra = std::cmp_equal(numbers.size(), game_.count + 1);
    for (const auto place : {numbers.end() - 1, numbers.begin()}) {
      const int target = *place;
      if (!extra || !is_surely_target(game_, target)) continue;
      numbers.erase(place);
      return Reading{std::move(numbers), target};
    }
    const int last = numbers.back();
    const bool odd =
        game_.entry == Entry::kDigits
            ? !is_digit(last) && game_.target_choice != TargetChoice::kFixed
            : std::ranges::count(pool_of(game_), last) == 0 || dealt_targets(game_).has(last);
    if (extra && (last_apart || odd)) return fact("ambiguous/target", {to_text(last)});
    return Reading{std::move(numbers), {}};
  }

  const Typed& typed_;
  const Game& game_;
};

}  // namespace

Result<Reading> read(std::string_view text, const Game& game) {
  if (is_too_long(text)) return fact("too-long");
  const Typed typed(text);
  const Span all = trimmed(typed, {0, typed.size()});
  if (all.size() == 0) return fact("empty");
  const Result<std::vector<Part>> parts = parts_of(typed, game);
  // One word may be a class, with its digits still to come.
  if (parts ? parts->empty() : all.size() == 1)
    return fact("too-few-numbers/none", {typed.original(all)});
  if (!parts) return parts.refusal();
  return PuzzleReader(typed, game).read(*parts);
}

Result<std::int64_t> read_target(std::string_view text) {
  if (is_too_long(text)) return fact("too-long");
  const Typed typed(text);
  return target_in(typed, trimmed(typed, {0, typed.size()}));
}

}  // namespace make10
