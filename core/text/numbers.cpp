#include "text/numbers.hpp"

#include <algorithm>
#include <utility>

namespace make10 {
namespace {

constexpr Signs kSeparators = U" \n;&()-.,/:'·・";

Signs figures_of(const Game& game) { return game.card_letters ? U"0123456789AJQK" : kDigits; }

/// A run of signs between separators.
struct Group {
  Span span;
  Span gap;  // before it, without its minus sign
  bool negative = false;
};
using Groups = std::vector<Group>;

Groups groups_in(const Typed& typed, Span span) {
  Groups groups;
  for (std::size_t at = span.start; at < span.end; at = groups.back().span.end) {
    const std::size_t start = std::min(typed.skip(at, kSeparators), span.end);
    const std::size_t end = std::min(typed.seek(start, kSeparators), span.end);
    // A dash is a minus sign when it touches its number and not the one before.
    const bool negative = start > at + (groups.empty() ? 0 : 1) && typed[start - 1] == '-';
    groups.push_back({{start, end}, {at, start - (negative ? 1 : 0)}, negative});
  }
  return groups;
}

/// Whether a group is surely a number of its own. A mark that could be inside a number, as in 1.5,
/// 1,000, 1/2 and 6-1, parts numbers only if it parts them all alike.
bool stands_apart(const Typed& typed, const Group& group, const Groups& groups, const Game& game) {
  const auto rest = std::span(groups).subspan(1);
  // In "a 3, a 4, a 5 and a 6" there is no ace.
  if (std::cmp_greater(groups.size(), game.count) && typed.original(group.span) == "a")
    return false;
  if (&group == groups.data()) return group.gap.size() == 0 && !(group.negative && rest.empty());
  const Signs gap = typed.signs(group.gap);
  const bool thousands = gap.size() == 1 && group.span.size() == 3 && !group.negative;
  if (group.span.size() == 0 || (thousands && typed[group.span.start] == '0')) return false;
  if (!typed.any(group.gap, U"-/:") && !is_one_of(typed[group.span.start - 1], U".,'·・"))
    return true;

  const auto alike =
      std::ranges::count(rest, gap, [&](const Group& each) { return typed.signs(each.gap); });
  const bool all_alike = std::cmp_equal(alike, rest.size());
  if (typed.any(group.gap, U"-"))
    return all_alike && !std::ranges::any_of(groups, &Group::negative);
  if (gap != U",") return all_alike && rest.size() > 1;
  // Commas may be spaced unevenly, unless the tight ones could be inside numbers: 1,5, 2, 3, 4.
  if (thousands && game.entry == Entry::kDigits) return all_alike && rest.size() > 1;
  const auto has_comma = [&](const Group& each) { return typed.any(each.gap, U",&"); };
  return std::ranges::all_of(rest, has_comma) &&
         std::cmp_not_equal(groups.size() - alike, game.count);
}

/// One number for each group.
Result<Numbers> listed(const Typed& typed, const Groups& groups, const Game& game) {
  std::vector<double> numbers;
  for (const auto& [figures, gap, negative] : groups) {
    if (!typed.only(figures, figures.size() == 1 ? figures_of(game) : kDigits)) {
      // It names the one odd character, or else the whole group.
      const std::size_t odd = typed.skip(figures.start, figures_of(game));
      const bool one = odd < figures.end && typed.only({odd + 1, figures.end}, figures_of(game));
      return fact("not-a-number/typed", {one ? typed.original(odd) : typed.original(figures)});
    }
    const double size = card_value(typed[figures.start]) + value_of(typed.signs(figures));
    numbers.push_back(negative ? -size : size);
  }
  for (std::size_t start = groups[0].gap.start; const Group& group : groups) {
    if (!stands_apart(typed, group, groups, game)) {
      return fact("ambiguous", {typed.original({start, group.span.end})});
    }
    start = group.span.start;
  }
  return to_numbers(numbers);
}

/// One number for each digit or card.
Result<Numbers> one_by_one(const Typed& typed, Span span, const Game& game) {
  const Numbers pool = pool_of(game);
  std::vector<double> numbers;
  bool could_pair = false;
  for (std::size_t at = span.start; at < span.end; at = typed.seek(at + 1, figures_of(game))) {
    const double pair = is_figure(typed[at + 1]) ? value_of(typed.signs({at, at + 2})) : 0;
    const bool ten = game.card_letters && pair == 10;
    could_pair = could_pair || (!ten && pair > 9 && std::ranges::count(pool, pair) > 0);
    numbers.push_back(ten ? 10 : card_value(typed[at]) + value_of(typed.signs({at, at + 1})));
    if (ten) ++at;
  }
  // Where a deck has numbers of two digits, only a whole hand of single ones is beyond doubt.
  const bool whole =
      std::cmp_equal(numbers.size(), game.count) && std::ranges::count(numbers, 0) == 0;
  return could_pair && !whole ? fact("ambiguous", {typed.original(span)}) : to_numbers(numbers);
}

}  // namespace

Result<Numbers> numbers_in(const Typed& typed, const Clause& clause, const Game& game) {
  const auto [span, cue, after_word] = clause;
  // In "3388一共", the last digit starts a word.
  const auto length = std::ranges::count_if(typed.signs(span), is_figure);
  const auto in_ascii = std::ranges::count_if(typed.original(span), is_figure);
  if (in_ascii > 0 && in_ascii < length) return fact("ambiguous", {typed.original(span)});
  // "25," is Countdown's first tile, not a 2 and a 5.
  const bool first_tile = game.entry != Entry::kDigits && typed[span.end] == ',' && span.size() < 4;
  if (typed.only(span, figures_of(game)) && !first_tile) return one_by_one(typed, span, game);
  const Groups groups = groups_in(typed, span);
  const bool in_parts = game.entry == Entry::kDigits && typed.only(span, U"0123456789 \n-./") &&
                        !std::ranges::any_of(groups, &Group::negative) &&
                        is_figure(typed[span.start]);
  // A ticket is too long to take in at a glance, so it is grouped in any way.
  if (in_parts && game.count > 4 && length == game.count) return one_by_one(typed, span, game);
  if (!in_parts || groups.size() != 2 || length < 4 || typed.any(span, U"\n./")) {
    const Result<Numbers> numbers = listed(typed, groups, game);
    // With a number too many, the first may belong to a label: "Day 3 1 1 5 8".
    const auto is_tile = [&](int number) { return !is_surely_target(game, number); };
    const bool labelled =
        after_word && cue == Cue::kNone && std::ranges::count_if(*numbers, is_tile) > game.count;
    return labelled ? fact("ambiguous/label", {typed.original(groups[0].span)}) : numbers;
  }
  // Two groups are the halves of a carriage's number. After a class, groups of unlike size may be
  // two numbers: Coach 5 6127, EF65 501. So may those of a Japanese carriage: クハ205-123.
  const auto [shorter, longer] = std::minmax({groups[0].span.size(), groups[1].span.size()});
  const char32_t before = typed[span.start - 1];
  const bool japanese = before == kProse && typed.any(span, U"-");
  const bool halves = longer - shorter <= (before == ' ' ? 1 : 0) && !japanese;
  if (length <= 6 && shorter > 0 && (halves || !after_word)) return one_by_one(typed, span, game);
  if (after_word || shorter > 1) return fact("ambiguous/carriage", {typed.original(span)});
  return listed(typed, groups, game);
}

}  // namespace make10
