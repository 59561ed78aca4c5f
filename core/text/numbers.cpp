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

/// Whether a group is surely a number of its own. A mark that could be inside a number or end a
/// label, as in 1.5, 1,000, 1/2, 6-1 and 2), parts numbers only if it parts them all alike.
bool stands_apart(const Typed& typed, const Group& group, const Groups& groups, const Game& game) {
  const auto rest = std::span(groups).subspan(1);
  // In "a 3, a 4, a 5 and a 6" there is no ace.
  if (std::cmp_greater(groups.size(), game.count) && typed.original(group.span) == "a")
    return false;
  if (group.span.size() > 1 && typed[group.span.start] == '0') return false;
  if (&group == groups.data()) return group.gap.size() == 0 && !(group.negative && rest.empty());
  const Signs gap = typed.signs(group.gap);
  if (group.span.size() == 0) return false;
  if (!typed.any(group.gap, U"-/:.)") && !is_one_of(typed[group.span.start - 1], U",'·・"))
    return true;

  if (is_one_of('-', gap) && std::ranges::any_of(groups, &Group::negative)) return false;
  const bool thousands = group.span.size() == 3 && game.entry == Entry::kDigits;
  if (rest.size() == 1) return gap == U"," ? !thousands : is_one_of('-', gap);
  // Only in a whole hand may commas be spaced unevenly: 1,1, 5 and 8.
  const bool uneven = std::cmp_equal(groups.size(), game.count) && gap == U"," && !thousands;
  return std::ranges::all_of(rest, [&](const Group& each) {
    return uneven ? typed.any(each.gap, U",&") : typed.signs(each.gap) == gap;
  });
}

/// One number for each group.
Result<Numbers> listed(const Typed& typed, const Groups& groups, const Game& game) {
  std::vector<double> numbers;
  for (const auto& [figures, gap, negative] : groups) {
    if (!typed.only(figures, figures.size() == 1 ? figures_of(game) : kDigits))
      return fact("not-a-number/typed", {typed.original(figures)});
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

Result<Numbers> numbers_in(const Typed& typed, const Part& part, const Game& game) {
  const Span span = part.span;
  // With digits of two scripts, as in "① 3388", one may be a label or a word.
  const auto length = std::ranges::count_if(typed.signs(span), is_figure);
  const auto in_ascii = std::ranges::count_if(typed.original(span), is_figure);
  if (in_ascii > 0 && in_ascii < length) return fact("ambiguous", {typed.original(span)});
  // "25," is Countdown's first tile, not a 2 and a 5.
  const bool first_tile = game.entry != Entry::kDigits && typed[span.end] == ',' && span.size() < 4;
  if (typed.only(span, figures_of(game)) && !first_tile) return one_by_one(typed, span, game);
  const Groups groups = groups_in(typed, span);
  const bool grouped = game.entry == Entry::kDigits && typed.only(span, U"0123456789 \n-./") &&
                       !std::ranges::any_of(groups, &Group::negative) &&
                       is_figure(typed[span.start]);
  // A ticket is too long to take in at a glance, so it is grouped in any way.
  if (grouped && game.count > 4 && length == game.count) return one_by_one(typed, span, game);
  Result<Numbers> list = listed(typed, groups, game);
  if (groups.size() != 2 || typed.any(span, U",&")) return list;

  // Two groups are the halves of a carriage's number, unless one could be a whole carriage, as in
  // 6127 24. Beside a word, groups of unlike size may be two numbers, as in EF65 501, and so may
  // those of a Japanese carriage: クハ205-123.
  const auto [shorter, longer] = std::minmax({groups[0].span.size(), groups[1].span.size()});
  const bool has_whole = (list || grouped) && std::cmp_equal(longer, game.count);
  const bool split =
      grouped && length >= 4 && (longer < 6 || shorter > 1) && !typed.any(span, U"\n./");
  if (!has_whole && !split) return list;
  const std::string_view before = span.start > 0 ? typed.original(span.start - 1) : "";
  const bool japanese = before >= "々" && typed.any(span, U"-");
  const bool halves = !part.worded || (longer - shorter <= (before == " " ? 1 : 0) && !japanese);
  if (!has_whole && length <= 6 && halves) return one_by_one(typed, span, game);
  return fact("ambiguous/carriage", {typed.original(span)});
}

}  // namespace make10
