#include "text/read.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/clauses.hpp"
#include "text/numbers.hpp"

namespace make10 {
namespace {

/// The one whole number in a trimmed span, or else NaN.
double whole_number(const Typed& typed, Span span) {
  const std::size_t start = typed.skip(typed.match(span.start, U"+|-"), U" ");
  std::size_t end = typed.skip(start, kDigits);
  // Thousands may be set apart, as in 1,000 and 1 000. The comma of "= ,5" is a decimal point.
  if (end == start || typed.match(start - 2, U" ,") == start) return NAN;
  const bool grouped = end <= start + 3 && typed[start] != '0';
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

/// Finds a puzzle's numbers in one of its clauses, and any target in another.
class PuzzleReader {
 public:
  PuzzleReader(const Typed& typed, const Game& game) : typed_(typed), game_(game) {}

  /// The first two clauses are the numbers and the target, in either order, unless the first is a
  /// label. Any others are prose, if a whole hand shows that they hold none of the numbers.
  [[nodiscard]] Result<Reading> read(std::span<const Clause> clauses) const {
    if (clauses.size() == 1) return read_one(clauses[0]);
    const bool target_first = is_target_of(clauses[0], clauses[1]);
    const Clause& hand = clauses[target_first ? 1 : 0];
    const Span goal = clauses[target_first ? 0 : 1].span;
    const bool linked = target_first || is_cued_target(clauses[1]);
    const bool complete = clauses.size() == 2 ||
                          (is_hand(hand) && (clauses[2].cue < Cue::kEquals ||
                                             typed_.signs(clauses[2].span) == typed_.signs(goal)));
    const Span all{clauses[0].span.start, clauses.back().span.end};
    const Fact doubt = clauses[1].cue == Cue::kCaption && complete && is_hand(hand)
                           ? fact("ambiguous/target", {typed_.original(goal)})
                           : fact("ambiguous", {typed_.original(all)});
    Result<Reading> reading = linked && complete ? with_target(hand, goal) : doubt;
    if (reading || (target_first && is_hand(hand))) return reading;
    Result<Reading> rest = read(clauses.subspan(1));
    const bool whole = std::cmp_equal(rest->numbers.size(), game_.count);
    return whole && (rest->target || clauses[0].is_label(typed_)) ? std::move(rest)
                                                                  : std::move(reading);
  }

 private:
  [[nodiscard]] Result<Numbers> numbers_of(const Clause& clause) const {
    Result<Numbers> numbers = numbers_in(typed_, clause, game_);
    // The words before a short hand may be its other cards, as in "Kh Qd 3 8".
    const bool short_hand =
        numbers && game_.card_letters && std::cmp_less(numbers->size(), game_.count);
    return short_hand && clause.after_word
               ? fact("ambiguous", {typed_.original({0, clause.span.end})})
               : numbers;
  }

  [[nodiscard]] bool is_hand(const Clause& clause) const {
    return std::cmp_equal(numbers_of(clause)->size(), game_.count);
  }

  /// A caption may name anything, so its number must be a target that the game deals. A colon may
  /// also stand between the number of a train and that of its carriage.
  [[nodiscard]] bool is_cued_target(const Clause& clause) const {
    const double number = whole_number(typed_, clause.span);
    if (clause.cue == Cue::kCaption) return dealt_targets(game_).has(number);
    const bool carriage = number > 999 && game_.entry == Entry::kDigits;
    return clause.cue > (carriage ? Cue::kColon : Cue::kNone);
  }

  /// A target is first where a word says so, or where a whole hand follows: "24 = 3388".
  [[nodiscard]] bool is_target_of(const Clause& first, const Clause& second) const {
    const double number = whole_number(typed_, first.span);
    if (second.cue == Cue::kFrom) return first.cue == Cue::kTarget || !std::isnan(number);
    if (std::isnan(number) || second.cue == Cue::kTarget) return false;
    if (first.cue == Cue::kTarget) return second.cue != Cue::kEquals || !is_hand(first);
    return second.cue > Cue::kNone && !first.after_word && is_hand(second) &&
           (first.cue == Cue::kCaption ? dealt_targets(game_) : game_.targets).has(number);
  }

  [[nodiscard]] Result<Reading> with_target(const Clause& hand, Span goal) const {
    const Result<Numbers> numbers = numbers_of(hand);
    if (!numbers) return numbers.refusal();
    const Result<std::int64_t> target = target_in(typed_, goal);
    if (!target) return target.refusal();
    return Reading{*numbers, *target};
  }

  [[nodiscard]] Result<Reading> read_one(const Clause& clause) const {
    const auto [start, end] = clause.span;
    // "Target 613 50 75 4 9 2 8", or numbers still to come.
    const Span goal{start, typed_.skip(start, kDigits)};
    if (clause.cue == Cue::kTarget && goal.size() > 0 && goal.size() < 5 && !is_hand(clause)) {
      return goal.end == end ? fact("empty")
                             : with_target({trimmed(typed_, {goal.end, end})}, goal);
    }
    const Result<Numbers> numbers = numbers_of(clause);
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
    const bool carriage = numbers.size() == 2 && numbers[0] > 999;  // 6127 (10)
    if (last_apart ? extra || carriage : extra && odd) {
      return fact("ambiguous/target", {to_text(last)});
    }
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
  const std::vector<Clause> clauses = clauses_of(typed, game);
  Result<Reading> reading = clauses.empty() ? fact("too-few-numbers/none", {typed.original(all)})
                                            : PuzzleReader(typed, game).read(clauses);
  // A shared challenge has its puzzle in the link alone. Its words hold a time and points, which
  // could pass for a few digits and a target. An invitation asks its question on the first line.
  const bool asks = typed[typed.seek(0, U"?\n")] == '?';
  const bool whole = reading->target && (reading->numbers.size() >= 4 || asks);
  return is_one_of(kLink, typed.signs()) && !whole ? fact("not-a-number/link") : std::move(reading);
}

Result<std::int64_t> read_target(std::string_view text) {
  if (is_too_long(text)) return fact("too-long");
  const Typed typed(text);
  return target_in(typed, trimmed(typed, {0, typed.size()}));
}

}  // namespace make10
