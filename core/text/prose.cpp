#include "text/prose.hpp"

#include <algorithm>

namespace make10 {
namespace {

using enum Token::Kind;

std::ptrdiff_t count(Tokens tokens, Token::Kind kind) {
  return std::ranges::count(tokens, kind, &Token::kind);
}

/// "(54)(9)" and "8 = 8" are calculations. So is a fraction such as 4/5, though it is one token.
bool is_calculation(Tokens run) {
  if (count(run, kOperator) > 0 || run[0].numeral.count == 0) return count(run, kNumber) > 0;
  return count(run, kNumber) > 1 && count(run, kOpen) + count(run, kEquals) > 0;
}

/// Marks some tokens as prose, but for what prose may not hide: an operator that is a word, such as
/// "minus", or that would act on the answer, as in "then +2". A tile may be negative: "left: -5".
void mark_as_prose(std::span<Token> prose, Gap gap_after, const Typed& typed) {
  for (Token& token : prose) {
    const Token& before = (&token)[-1];
    const bool has_left = before.ends_operand() || (before.is(kWord) && (&token)[1].is(kWord));
    const bool negative_tile =
        token.op == Op::kSubtract && (count(prose, kNumber) > 1 || typed[before.span.end] == ':');
    const bool acts =
        typed.is_word(token.span.start) || kPrefix.has(token.op) || !(has_left || negative_tile);
    if (token.is(kOperator) && acts) token.kind = kUnreadable;
    token.is_prose = !token.is(kUnreadable);
  }
  prose.end()->gap = std::max(prose.end()->gap, gap_after);
}

/// Whether brackets hold a remark, such as (1 away), or a list of tiles, such as {53, 6, 8}.
bool is_remark(Tokens before, Tokens brackets, const Typed& typed, Choices& choices) {
  const auto word = std::ranges::find(brackets, kWord, &Token::kind);
  if (word != brackets.end()) return !is_calculation({brackets.begin() + 1, word + 1});
  const Span inside{brackets.front().span.end, brackets.back().span.start};
  if (!typed.has_only(inside, U"0123456789 ,;/-")) return false;
  // One number may be a factor, and "1,5" a decimal, unless the step is over.
  const std::ptrdiff_t operators = count(brackets, kOperator);
  return count(brackets, kNumber) - operators > (typed.has_any(inside, U" ") ? 1 : 2) ||
         (states_result(before) && operators == 0 && brackets[0].gap > Gap::kNone &&
          !choices.other(brackets[0].span.start));
}

/// Removes remarks in brackets, the innermost first, and the brackets of LaTeX's \boxed{}.
void remove_remarks(std::vector<Token>& tokens, const Typed& typed, Choices& choices) {
  for (std::size_t open = tokens.size(); open-- > 0;) {
    if (!tokens[open].is(kOpen)) continue;
    int depth = 0;
    const auto close = std::find_if(tokens.begin() + open, tokens.end(), [&](const Token& token) {
      return (depth += token.is(kOpen) - token.is(kClose)) == 0;
    });
    if (close == tokens.end()) continue;
    const std::span<Token> brackets{tokens.begin() + open, close + 1};
    if (typed[tokens[open].span.start] == kBox) {
      mark_as_prose(brackets.first(1), tokens[open].gap, typed);
      close->is_prose = true;
    } else if (is_remark(Tokens(tokens).first(open), brackets, typed, choices)) {
      mark_as_prose(brackets, std::max(tokens[open].gap, Gap::kLine), typed);
    }
    std::erase_if(tokens, [](const Token& token) { return token.is_prose; });
  }
}

/// The arithmetic that `tokens` start with, or else their first. It ends where an operand starts
/// afresh, which it does not in "4,2" or "424 thousand". The bracket of "b)" starts none.
Tokens first_run(Tokens tokens, const Typed& typed) {
  if (tokens.size() == 1 || tokens[0].is(kClose)) return tokens.first(1);
  const auto last = std::ranges::adjacent_find(tokens, [&](const Token& left, const Token& right) {
    const bool afresh =
        left.is(kNumber) && is_figure(typed[right.span.start])
            ? !typed.has_only({left.span.end, right.span.start}, U",.")
            : left.ends_operand() && right.starts_operand() && right.gap >= Gap::kLine;
    return afresh || !left.is_arithmetic() || !right.is_arithmetic();
  });
  return {tokens.begin(), last + 1};
}

/// Japanese and Chinese need nothing to set them apart. Nor do a label, a link and "to make 24".
bool needs_setting_apart(const Token& token, const Typed& typed) {
  return token.is(kWord) && typed.original(token.span) < "々" &&
         !is_one_of(typed[token.span.start], U"§⌁⌖");
}

/// The tokens between two calculations are prose if they hold a word, or list the tiles that a
/// result leaves. A space sets them apart, except after a last step that states no result.
void mark_between(Tokens before, std::span<Token> between, const Typed& typed) {
  const bool stated = states_result(before);
  if (count(between, kWord) == 0 && !(stated && count(between, kNumber) > 1)) return;
  Token& first = between.front();
  Token& last = between.back();
  const Token& next = *between.end();
  const bool goes_on = first.is(kNumber) || (needs_setting_apart(first, typed) &&
                                             (next.is(kEnd) || first.gap == Gap::kNone));
  const bool leads_in =
      needs_setting_apart(last, typed) && next.gap == Gap::kNone && !next.is(kEnd);
  mark_as_prose(between, Gap::kPunctuation, typed);
  if (goes_on && !stated && first.gap < Gap::kLine) first.is_prose = false;
  if (leads_in) last.is_prose = false;
}

}  // namespace

void remove_prose(std::vector<Token>& tokens, const Typed& typed, Choices& choices) {
  remove_remarks(tokens, typed, choices);
  const std::span<Token> all = tokens;
  for (std::size_t start = 1, at = 1; at < all.size();) {
    const Tokens run = first_run(all.subspan(at), typed);
    const bool whole_answer = run[0].is(kNumber) && count(all, kNumber) == 1;
    if (is_calculation(run) || whole_answer || run[0].is(kEnd)) {
      mark_between(all.first(start), all.subspan(start, at - start), typed);
      start = at + run.size();
    }
    at += run.size();
  }
  std::erase_if(tokens, [](const Token& token) { return token.is_prose; });
}

}  // namespace make10
