#include "text/read.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "text/numbers.hpp"

namespace make10 {
namespace {

constexpr Signs kPadding = U" \n;,()'";

Span trimmed(const Typed& typed, Span span) {
  span.start = std::min(typed.skip(span.start, kPadding), span.end);
  while (span.size() > 0 && is_one_of(typed[span.end - 1], U" \n;,()'.?!")) --span.end;
  return span;
}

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

/// What may introduce some numbers, from the weakest sign of what they are to the strongest.
enum class Cue : std::uint8_t { kNone, kColon, kEquals, kTarget, kFrom };

/// Numbers, with whatever beside them is not set apart as prose.
struct Clause {
  Span span;
  Cue cue = Cue::kNone;  // the strongest since the clause before
  bool after_word = false;

  /// Whether it could be the number in a name, such as "Heat 3".
  [[nodiscard]] bool is_label() const { return after_word && span.size() <= 2; }
};

/// Cuts a text into clauses, and then finds the numbers in one and any target in another.
class PuzzleReader {
 public:
  PuzzleReader(const Typed& typed, const Game& game) : typed_(typed), game_(game) {}

  /// Whatever follows a question is left out.
  [[nodiscard]] std::vector<Clause> clauses() const {
    std::vector<Clause> found;
    Clause clause;
    for (std::size_t start = 0, at = 0; at <= typed_.size(); at = std::max(at + 1, start)) {
      clause.span = trimmed(typed_, {start, at});
      const std::size_t end = divider_end(at, clause);
      if (end == at && at < typed_.size()) continue;
      const bool lacks_target = end == at && clause.cue == Cue::kEquals && found.size() == 1;
      if (has_numbers(clause.span) || lacks_target) found.push_back(std::exchange(clause, {}));
      if (typed_[at] == '?' && !found.empty()) break;
      clause.cue = std::max(clause.cue, cue_at(at));
      clause.after_word = cue_at(at) == Cue::kNone && typed_[at] != kLabel;
      start = typed_.match(end, U" - ");  // the dash of "Round 3 - " is no minus sign
    }
    return found;
  }

  /// The first two clauses are the numbers and the target, in either order, unless the first is a
  /// label. Any others are prose, if a whole hand shows that they hold none of the numbers.
  [[nodiscard]] Result<Reading> read(std::span<const Clause> clauses) const {
    if (clauses.size() == 1) return read_one(clauses[0]);
    const bool target_first = is_target_of(clauses[0], clauses[1]);
    const Clause& hand = clauses[target_first ? 1 : 0];
    const Span goal = clauses[target_first ? 0 : 1].span;
    // A colon may also stand between the number of a train and that of its carriage.
    const bool carriage = whole_number(typed_, goal) > 999 && game_.entry == Entry::kDigits;
    const bool linked = target_first || clauses[1].cue > (carriage ? Cue::kColon : Cue::kNone);
    const bool complete = clauses.size() == 2 ||
                          (is_hand(hand) && (clauses[2].cue < Cue::kEquals ||
                                             typed_.signs(clauses[2].span) == typed_.signs(goal)));
    const Span all{clauses[0].span.start, clauses.back().span.end};
    Result<Reading> reading =
        linked && complete ? with_target(hand, goal) : fact("ambiguous", {typed_.original(all)});
    if (reading || (target_first && is_hand(hand))) return reading;
    Result<Reading> rest = read(clauses.subspan(1));
    const bool whole = std::cmp_equal(rest->numbers.size(), game_.count);
    return whole && (rest->target || clauses[0].is_label()) ? std::move(rest) : std::move(reading);
  }

 private:
  [[nodiscard]] Cue cue_at(std::size_t at) const {
    if (typed_[at] == kFromWord) return Cue::kFrom;
    if (typed_[at] == kTargetWord) return Cue::kTarget;
    if (!is_one_of(typed_[at], U":=→")) return Cue::kNone;
    return typed_[at] == ':' || typed_.is_word(at) ? Cue::kColon : Cue::kEquals;
  }

  [[nodiscard]] bool has_numbers(Span span) const {
    return typed_.has_any(span, U"0123456789⚠") ||
           (span.size() > 0 && typed_.has_only(span, U"AJQK ;,-/:"));
  }

  /// The colons of 12:34 and 1 : 2 : 3 do not.
  [[nodiscard]] bool colon_divides(std::size_t at, const Clause& clause) const {
    const std::size_t next = typed_.skip(typed_.skip(at + 1, U" "), U"0123456789AJQK");
    const bool in_list = typed_.has_any(clause.span, U":") || typed_.match(next, U":| :") > next;
    return !has_numbers(clause.span) ||
           (!in_list && (is_one_of(typed_[at + 1], U" \n") || clause.is_label()));
  }

  /// The end of the word or the sign that ends `clause` at a place, or else the place.
  [[nodiscard]] std::size_t divider_end(std::size_t at, const Clause& clause) const {
    if (is_one_of(typed_[at], U"=→?") || is_one_of(typed_[at], kProse))
      return typed_.skip(at + 1, U".");
    if (typed_[at] == ':') return colon_divides(at, clause) ? at + 1 : at;
    const bool target = clause.cue == Cue::kTarget && typed_.has_only(clause.span, kDigits);
    const bool leads = target || !has_numbers(clause.span);
    const std::size_t start = typed_.skip(at, U" \n;,.!(-");
    const Span letters{start, typed_.skip(start, kLetters)};
    const std::size_t end = typed_.skip(letters.end, U"-./");
    if (typed_.has_only(letters, U"OI")) return at;  // they may be mistyped digits
    // After numbers, a word must be set apart by punctuation, or by its own colon.
    const bool cards = typed_.has_only(letters, U"AJQKT");
    const bool apart = leads || typed_.skip(at, U" ") < start || typed_[letters.end] == ':';
    if (letters.size() > 1 && !cards && apart) return end;
    // Other letters may be a carriage's class, unless they could be one of a hand's cards.
    const auto digits = [&](std::size_t from) { return typed_.skip(from, kDigits) - from; };
    const std::size_t after = digits(typed_.match(end, U" | - "));
    if (game_.entry != Entry::kDigits) return leads && !cards && after > 3 ? end : at;  // D6127
    if (leads) return after > (cards ? 1 : 0) ? end : at;  // D 6 1 2 7, K1234
    return clause.span.size() > 2 && digits(at - 2) == 2 && letters.size() < 5 ? end : at;  // 1655T
  }

  [[nodiscard]] Result<Numbers> numbers_of(const Clause& clause) const {
    return numbers_in(typed_, clause.span, clause.after_word, game_);
  }

  [[nodiscard]] bool is_hand(const Clause& clause) const {
    return std::cmp_equal(numbers_of(clause)->size(), game_.count);
  }

  /// A target is first where a word says so, or where a whole hand follows: "24 = 3388".
  [[nodiscard]] bool is_target_of(const Clause& first, const Clause& second) const {
    const double number = whole_number(typed_, first.span);
    if (std::isnan(number) || second.cue == Cue::kTarget) return false;
    if (second.cue == Cue::kFrom) return true;
    if (first.cue == Cue::kTarget) return second.cue != Cue::kEquals || !is_hand(first);
    return second.cue > Cue::kNone && !first.after_word && is_hand(second) &&
           game_.targets.has(number);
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
    const std::size_t mark = typed_.seek(start, U"(;\n");
    return with_any_target(*numbers,
                           mark < end && typed_.skip(typed_.skip(mark, kPadding), kDigits) == end);
  }

  /// With no cue, a target is one number more than the game takes. Only a number that the deck
  /// cannot give is surely one. It asks about a last number that stands apart, or is no usual one.
  [[nodiscard]] Result<Reading> with_any_target(Numbers numbers, bool last_apart) const {
    const bool extra = std::cmp_equal(numbers.size(), game_.count + 1);
    const bool dealt =
        game_.target_choice == TargetChoice::kTyped || game_.target_choice == TargetChoice::kCard;
    const int largest = std::max(pool_of(game_).back(), 9);
    for (const auto place : {numbers.end() - 1, numbers.begin()}) {
      const int target = *place;
      if (!extra || !dealt || target <= largest || !game_.targets.has(target)) continue;
      numbers.erase(place);
      return Reading{std::move(numbers), target};
    }
    const int last = numbers.back();
    const bool any_list =
        game_.entry == Entry::kDigits && game_.target_choice == TargetChoice::kFixed;
    const bool unusual = dealt ? last > 10 || game_.targets.has(last) : last > largest && !any_list;
    const bool carriage = numbers.size() == 2 && numbers[0] > 999;  // 6127 (10)
    if (last_apart ? extra || carriage : extra && unusual)
      return fact("ambiguous/target", {to_text(last)});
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
  const PuzzleReader reader(typed, game);
  const std::vector<Clause> clauses = reader.clauses();
  Result<Reading> reading =
      clauses.empty() ? fact("too-few-numbers/none", {typed.original(all)}) : reader.read(clauses);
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
