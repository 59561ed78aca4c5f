#include "text/tokens.hpp"

#include <algorithm>
#include <utility>

#include "rules/games.hpp"

namespace make10 {
namespace {

using enum Token::Kind;

class Tokenizer {
 public:
  Tokenizer(const Typed& typed, Choices& choices) : typed_(typed), choices_(choices) {}

  std::vector<Token> run() && {
    while (at_ < typed_.size()) take_next();
    add({kEnd, {at_, at_}});
    return std::move(tokens_);
  }

 private:
  void take_next() {
    if (is_one_of(typed_[at_], U" '")) return pass(at_ + 1, Gap::kSpace);
    if (typed_[at_] == '\n') return pass(at_ + 1, Gap::kLine);
    if (const std::size_t end = item_number_end()) return pass(end, Gap::kPunctuation);
    if (at_number()) return add(with_denominator(number_at(at_)));
    if (at_bullet() || at_punctuation()) return pass(at_ + 1, Gap::kPunctuation);
    // After a calculation, "to 53" and "で53" state its result.
    if (typed_[at_] == kTargetWord && between_operands() && !after_lone_number()) {
      return add({kEquals, {at_, at_ + 1}});
    }
    const Token exponent = number_at(typed_.match(at_, U"⁻"), kRaisedDigits);
    if (exponent.span.size() == 0) return add(sign_at(at_));
    const Span whole{at_, exponent.span.end};
    add({kOperator, whole, Op::kPower});
    if (whole.start < exponent.span.start) add({kOperator, whole, Op::kSubtract});
    add(exponent);
  }

  void pass(std::size_t end, Gap gap) {
    gap_ = std::max(gap_, gap);
    at_ = end;
  }

  void add(const Token& token) {
    tokens_.emplace_back(token).gap = std::exchange(gap_, Gap::kNone);
    at_ = token.span.end;
  }

  [[nodiscard]] const Token& last() const { return tokens_.back(); }
  [[nodiscard]] const Token& second_last() const {
    return tokens_.size() > 1 ? tokens_.end()[-2] : last();
  }
  [[nodiscard]] bool after_word() const {
    return last().is(kWord) || (last().is(kClose) && second_last().is(kWord));
  }
  [[nodiscard]] bool after_operand() const { return last().ends_operand() && !after_word(); }
  /// A lone number is a stated result, a heading, or part of some prose.
  [[nodiscard]] bool after_lone_number() const {
    return last().is(kNumber) && !second_last().is(kOperator) && !second_last().is(kOpen);
  }
  /// The matcher checks that such a number is the target, as in "424: 50+3=53".
  [[nodiscard]] bool after_heading() const { return last().is(kNumber) && tokens_.size() == 2; }
  [[nodiscard]] bool before_blank() const { return is_one_of(typed_[at_ + 1], U" \n"); }
  [[nodiscard]] std::size_t after_marks() const { return typed_.skip(at_, U" \n-!"); }
  [[nodiscard]] bool before_word() const { return is_prose(typed_[after_marks()]); }
  [[nodiscard]] bool operand_at(std::size_t start) const {
    const std::size_t at = typed_.skip(start, U" ⁑-");
    return is_figure(typed_[typed_.match(at, U".|,")]) || sign_at(at).starts_operand();
  }
  [[nodiscard]] bool before_operator(std::size_t start) const {
    return is_one_of(typed_[typed_.skip(start, U" \n")], U"+-*X·/:^!=)");
  }
  [[nodiscard]] bool between_operands() const { return after_operand() && operand_at(at_ + 1); }
  [[nodiscard]] char32_t next_line() const {
    return typed_[typed_.skip(typed_.seek(at_, U"\n"), U" \n(")];
  }

  /// A list's first bullet could be a sign, as in "- 3", so the next line must have one too.
  bool at_bullet() {
    const char32_t sign = typed_[at_];
    if (gap_ < Gap::kLine || typed_.match(at_, U"- |* |+ |·|・") == at_) return false;
    const bool listed = next_line() == sign || (last().is(kEnd) && sign != '-');
    if (listed && choices_.either(true, at_, kListMarker)) bullet_ = sign;
    return sign == bullet_;
  }

  /// The end of an item's number, such as "1.", "(2)" or "a)", or else 0. Items count up from 1. A
  /// first that looks like arithmetic, as in "1.5" and "(1)-2", needs a second on the next line.
  std::size_t item_number_end() {
    const std::size_t number = typed_.match(at_, U"(");
    const bool first = item_ == '1';
    const bool counts = first ? is_one_of(typed_[number], U"1A")
                              : typed_[number] == item_ && count(tokens_, kNumber) > 0;
    const bool in_line = last().is(kWord) || (!first && last().ends_operand());
    if (!counts || gap_ < (in_line ? Gap::kSpace : Gap::kLine)) return 0;
    const bool listed = !first || next_line() == '2';
    const Signs marks = listed ? U")|.|;|:| " : U")|. |;";
    const std::size_t end = typed_.match(number + 1, number > at_ ? U")" : marks);
    const bool is_operand = (!listed || typed_[number + 1] == ' ') && before_operator(end);
    if (end == number + 1 || is_operand || !choices_.either(true, at_, kListMarker)) return 0;
    ++item_;
    return end;
  }

  /// Prose borrows several signs of arithmetic. One that lacks its operands is punctuation.
  bool at_punctuation() {
    switch (typed_[at_]) {
      case '=':  // but "= about 54" is a claim, and is refused
        return typed_.is_word(at_) ? !between_operands() : !after_operand();
      case U'⁑':  // Markdown's bold
        return !between_operands() || gap_ >= Gap::kLine;
      case U'→':
        return !between_operands() || arrow_parts_steps();
      case ':':
        return !between_operands() || colon_ends_label();
      case '!':
        return !after_operand() || gap_ >= Gap::kLine || is_cheer();
      case '-':
        return !typed_.is_word(at_) && is_dash();
      case '.':
        return is_full_stop();
      case ')':  // "b)" and "Way 2)"
        return (after_word() || second_last().is(kWord)) &&
               count(tokens_, kOpen) == count(tokens_, kClose);
      default:
        return is_one_of(typed_[at_], U",&;?");
    }
  }

  /// Otherwise it stands for =.
  bool arrow_parts_steps() {
    return (after_lone_number() || count(tokens_, kEquals) > 0) && choices_.either(true, at_);
  }

  /// "Way 2: 4+6" and 別解2:4+6 have labels, and "10:4+6" may have a heading.
  bool colon_ends_label() {
    const bool named = second_last().is(kWord) && last().gap == Gap::kNone;
    const bool label = after_lone_number() && gap_ == Gap::kNone && (before_blank() || named);
    return after_heading() ? choices_.either(label, at_) : label;
  }

  /// "= 10!" may also be a factorial, and is one if arithmetic goes on from it.
  bool is_cheer() {
    const bool goes_on = before_operator(typed_.skip(at_, U" !")) || typed_[at_ + 1] == '(';
    return after_lone_number() && !after_heading() && (before_word() || !goes_on) &&
           choices_.either(true, at_);
  }

  /// "4+6 - easy", "Easy - 4+6" and "10 - 4+6" have dashes. "4+6-y", "8-2つ" and "then - 2" do not.
  bool is_dash() {
    if (before_word() && after_operand() && typed_.starts_with_digit(after_marks())) return false;
    const bool tight = gap_ == Gap::kNone && typed_[at_ + 1] == kLetters;
    if (before_word()) return !tight || after_word() || after_lone_number();
    if (!operand_at(at_) && (!after_operand() || gap_ >= Gap::kLine)) return true;
    const bool leads = after_heading() || (after_word() && count(tokens_, kNumber) == 0);
    return leads && before_blank() && choices_.either(after_word(), at_);
  }

  /// The points of "4./4", "4/.(4)" and ". 4" are refused.
  [[nodiscard]] bool is_full_stop() const {
    if (after_word() || typed_.original(at_) != ".") return true;
    return at_ == 0 ? !before_blank() : gap_ > Gap::kNone || !sign_at(at_ + 1).is_arithmetic();
  }

  /// Any token but a number in digits.
  [[nodiscard]] Token sign_at(std::size_t at) const {
    const char32_t sign = typed_[at];
    const Span one{at, at + 1};
    if (is_prose(sign)) return {kWord, one};
    const bool label = is_figure(typed_[at + 1]) || (at == 0 && typed_.match(1, U": ") > 1);
    if (card_value(sign) > 0 && label) return {kWord, one};  // "Q1." and "A: "
    if (card_value(sign) > 0 || sign == kNumberWord)
      return {.span = one, .value = card_value(sign)};
    if (is_one_of(sign, U"()")) return {sign == '(' ? kOpen : kClose, one};
    if (is_one_of(sign, U"=→")) return {kEquals, one};
    if (sign == kFraction) return {kOpen, one, Op::kDivide};
    // A Japanese keyboard gives ・ for /.
    if (sign == U'・')
      return {kOperator, one, choices_.either(true, at) ? Op::kMultiply : Op::kDivide};
    Token token{kStray, one};
    for (const Op op : kEveryOp) {
      const std::size_t end = typed_.match(at, operator_of(op).spellings);
      if (end >= token.span.end) token = {kOperator, {at, end}, op};
    }
    return token;
  }

  /// A number may start with its point, which may be a comma where no step could have ended.
  [[nodiscard]] bool at_number() const {
    if (!is_figure(typed_[typed_.match(at_, U".|,")])) return false;
    const char32_t before = typed_[at_ - 1];
    if (typed_.original(at_) == ".")
      return before != kLetters && !is_one_of(before, U"0123456789).");
    return is_figure(typed_[at_]) || !(last().ends_operand() || last().is(kWord));
  }

  /// A comma or a 。 between digits usually parts two steps, but may mark thousands or the point.
  Token number_at(std::size_t start, Signs digits = kDigits) {
    Token token{.span = {start, start}, .numeral = {0, 0}};
    Fraction scale = 1;
    for (std::size_t& end = token.span.end;; ++end) {
      if (const std::size_t digit = digits.find(typed_[end]); digit != Signs::npos) {
        if (token.value.ok()) token.value = token.value * 10;
        if (token.value.ok()) token.value = token.value + digit;
        if (token.numeral.count < UINT8_MAX) ++token.numeral.count;
        continue;
      }
      const std::size_t places = typed_.skip(end + 1, kDigits) - end - 1;
      if (!is_one_of(typed_[end], U".,") || digits != kDigits || scale != 1 || places == 0) break;
      if (end > start && typed_.original(end) != "." && choices_.either(true, end)) break;
      if (typed_[end] == ',' && places == 3 && !token.value.is_zero()) continue;
      token.numeral.places = places;
      scale = power(10, places);
    }
    if (token.value.ok()) token.value = scale.ok() ? token.value / scale : scale;
    return token;
  }

  /// A fraction that a step made may be used as one number, as in "8÷4/5".
  Token with_denominator(const Token& number) {
    const std::size_t slash = number.span.end;
    const bool awaited = last().is_arithmetic() && !last().ends_operand();
    if (typed_[slash] != '/' || !number.value.is_whole() || !awaited) return number;
    const Token under = number_at(slash + 1);
    const Fraction value = under.value.is_whole() ? number.value / under.value : 0;
    if (value.den() <= 1 || !choices_.either(false, slash)) return number;
    return {.span = {at_, under.span.end}, .numeral = {0, 0}, .value = value};
  }

  const Typed& typed_;
  Choices& choices_;
  std::vector<Token> tokens_{{kEnd, {}}};
  std::size_t at_ = 0;
  Gap gap_ = Gap::kLine;  // since the last token
  char32_t bullet_ = 0;
  char32_t item_ = '1';  // the number of a list's next item
};

}  // namespace

std::ptrdiff_t count(Tokens tokens, Token::Kind kind) {
  return std::ranges::count(tokens, kind, &Token::kind);
}

bool states_result(Tokens tokens) {
  const std::size_t size = tokens.size();
  if (size < 3 || !tokens.back().is(kNumber)) return false;
  return tokens[tokens[size - 2].op == Op::kSubtract ? size - 3 : size - 2].is(kEquals);
}

std::vector<Token> tokenize(const Typed& typed, Choices& choices) {
  return Tokenizer(typed, choices).run();
}

}  // namespace make10
