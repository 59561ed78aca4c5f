#include "text/prose.hpp"

#include <algorithm>

namespace make10 {
namespace {

using enum Token::Kind;

/// Removes the tokens from `start` to `end`, which leaves a gap.
void remove(std::vector<Token>& tokens, std::size_t start, std::size_t end, Gap gap) {
  tokens[end].gap = std::max({tokens[end].gap, tokens[start].gap, gap});
  tokens.erase(tokens.begin() + start, tokens.begin() + end);
}

/// Removes the bracket at `open` if it holds a remark, such as (1 away), or a list of tiles, such
/// as {53, 6, 8}. Neither has an operator, but for the sign of a tile in (left: -5 2).
void remove_remark(std::vector<Token>& tokens, std::size_t open, const Typed& typed,
                   Choices& choices) {
  const auto close = std::find_if(tokens.begin() + open + 1, tokens.end(), [&](const Token& token) {
    const bool sign = token.op == Op::kSubtract && !typed.is_word(token.span.start) &&
                      typed.any({tokens[open].span.end, token.span.start}, U":");
    return !token.is(kWord) && !token.is(kNumber) && !sign;
  });
  if (!close->is(kClose)) return;
  const Tokens inside{tokens.begin() + open + 1, close};
  const Span span{tokens[open].span.start, close->span.start};
  // (2) may be a factor and (1,5) a decimal, unless the step has ended in its result.
  const bool list = count(inside, kNumber) > (typed.any(span, U" ") ? 1 : 2) ||
                    (states_result(Tokens(tokens).first(open)) && tokens[open].gap > Gap::kNone &&
                     choices.either(true, span.start));
  if (list || count(inside, kWord) > 0) remove(tokens, open, open + inside.size() + 2, Gap::kLine);
}

/// Whether two neighbours belong to one calculation.
bool are_joined(const Token& left, const Token& right) {
  if (!left.is_arithmetic() || !right.is_arithmetic()) return false;
  if (!left.ends_operand() || !right.starts_operand()) return true;
  return right.gap < (left.is(kNumber) && right.is(kNumber) ? Gap::kSpace : Gap::kLine);
}

/// Whether a token is a word, or a number in no calculation. An only number is the answer.
bool is_loose(Tokens tokens, std::size_t at) {
  if (!tokens[at].is(kNumber)) return tokens[at].is(kWord);
  return !are_joined(tokens[at - 1], tokens[at]) && !are_joined(tokens[at], tokens[at + 1]) &&
         count(tokens, kNumber) > 1;
}

/// Whether the token after a calculation is part of it, as in "8 squish", "8 2" and "424 thousand".
/// A space is enough only after a stated result, or before a word that leads to another step.
bool runs_on(Tokens before, const Token& first, bool ends_text, const Typed& typed) {
  const Token& last = before.back();
  if (!last.ends_operand()) return last.is_arithmetic() && !typed.is_word(last.span.start);
  if (first.gap >= Gap::kLine) return false;
  const char32_t sign = typed[first.span.start];
  if (states_result(before)) return sign == kNumberWord;
  const bool in_letters = sign == kLetters || sign == kFromWord;
  return first.is(kNumber) || (in_letters && (ends_text || first.gap == Gap::kNone));
}

/// Whether the token before a calculation is part of it, as in "f(2+8)" and "4,2+8".
bool leads_in(const Token& last, const Token& next, const Typed& typed) {
  if (last.is(kNumber))
    return next.is(kNumber) && typed.only({last.span.end, next.span.start}, U",.");
  return typed[last.span.start] == kLetters && next.gap == Gap::kNone && next.starts_operand();
}

}  // namespace

void remove_prose(std::vector<Token>& tokens, const Typed& typed, Choices& choices) {
  for (std::size_t at = tokens.size(); at-- > 0;) {
    if (tokens[at].is(kOpen)) remove_remark(tokens, at, typed, choices);
  }
  for (std::size_t start = 1; start < tokens.size(); ++start) {
    std::size_t end = start;
    while (is_loose(tokens, end)) ++end;
    const Tokens before = Tokens(tokens).first(start);
    const Tokens loose = Tokens(tokens).subspan(start, end - start);
    const bool lists_tiles = states_result(before) && loose.size() > 1;
    if (count(loose, kWord) == 0 && !lists_tiles) {
      start = end;
      continue;
    }
    if (runs_on(before, loose.front(), tokens[end].is(kEnd), typed)) ++start;
    if (leads_in(loose.back(), tokens[end], typed)) --end;
    if (start < end) remove(tokens, start, end, Gap::kPunctuation);
  }
}

}  // namespace make10
