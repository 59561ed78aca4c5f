#pragma once

#include <span>

#include "rules/numeral.hpp"
#include "text/conventions.hpp"
#include "text/typed.hpp"

namespace make10 {

/// What stands between two tokens, from the weakest sign of a new step to the strongest. A line's
/// number counts as a word.
enum class Gap : std::uint8_t { kNone, kSpace, kLine, kPunctuation, kWord };

struct Token {
  /// LaTeX's \frac is a `kOpen` that divides. A `kStray` is a word or a sign that cannot be read
  /// where it stands. A `kEnd` stands at each end of the text.
  enum Kind : std::uint8_t { kNumber, kOperator, kOpen, kClose, kEquals, kStray, kEnd };
  Kind kind = kNumber;
  Span span;
  Op op = Op::kNumber;
  Gap gap = Gap::kNone;  // before it
  Numeral numeral{};     // its digits as written; a fraction such as 4/5 has none
  Fraction value{};

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool starts_operand() const { return is(kNumber) || is(kOpen) || kPrefix.has(op); }
  [[nodiscard]] bool ends_operand() const { return is(kNumber) || is(kClose) || kPostfix.has(op); }
};

using Tokens = std::span<const Token>;

/// Whether tokens end in a calculation and its result, such as "3 × 8 = 24" or "1 − 5 = −4".
bool states_result(Tokens tokens);

/// An answer's arithmetic. Its layout, punctuation and linking words become the gaps between
/// tokens.
std::vector<Token> tokenize(const Typed& typed, Conventions& conventions);

}  // namespace make10
