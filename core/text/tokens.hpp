#pragma once

#include <span>

#include "rules/numeral.hpp"
#include "text/choices.hpp"

namespace make10 {

/// What stands between two tokens, from the weakest sign of a new step to the strongest.
enum class Gap : std::uint8_t { kNone, kSpace, kLine, kPunctuation };

struct Token {
  /// LaTeX's \frac is a `kOpen` that divides. A `kEnd` stands at each end of the text.
  enum Kind : std::uint8_t { kNumber, kOperator, kOpen, kClose, kEquals, kWord, kStray, kEnd };
  Kind kind = kNumber;
  Span span;
  Op op = Op::kNumber;
  Gap gap = Gap::kNone;  // before it
  Numeral numeral{};     // its digits as written; a fraction such as 4/5 has none
  Fraction value{};

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is_arithmetic() const { return !is(kWord) && !is(kStray) && !is(kEnd); }
  [[nodiscard]] bool starts_operand() const { return is(kNumber) || is(kOpen) || kPrefix.has(op); }
  [[nodiscard]] bool ends_operand() const { return is(kNumber) || is(kClose) || kPostfix.has(op); }
};

using Tokens = std::span<const Token>;

std::ptrdiff_t count(Tokens tokens, Token::Kind kind);

/// Whether tokens end in a stated result, such as "= 24" or "= −4".
bool states_result(Tokens tokens);

/// An answer's arithmetic and words. Its layout and punctuation become the gaps between them.
std::vector<Token> tokenize(const Typed& typed, Choices& choices);

}  // namespace make10
