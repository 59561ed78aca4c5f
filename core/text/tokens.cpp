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
    if (is_one_of(typed_[at_], U" '`$")) return pass(at_ + 1, Gap::kSpace);
    if (typed_[at_] == '\n') return pass(at_ + 1, Gap::kLine);
    if (at_bold_mark()) return pass(at_ + 2, Gap::kSpace);
    if (const std::size_t end = list_marker_end()) return pass(end, Gap::kPunctuation);
    if (at_number()) return add(with_denominator(number_at(at_)));
    if (at_punctuation()) return pass(at_ + 1, Gap::kPunctuation);
    const Token exponent = number_at(typed_.match(at_, U"⁻"), kRaisedDigits);
    if (exponent.span.size() == 0) return add(token_at(at_));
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

  /// Markdown's ** opens where no power could stand, and the next one closes it.
  bool at_bold_mark() {
    const bool power = !bold_ && tokens_.back().ends_operand() && gap_ < Gap::kLine;
    if (power || typed_.match(at_, U"**") == at_) return false;
    bold_ = !bold_;
    return true;
  }

  /// The end of a list's marker, such as "•", "1.", "(2)" or "③", or else 0. A first marker that
  /// looks like arithmetic, as in "- 3" and "1.5", needs a second on the next line.
  std::size_t list_marker_end() {
    if (is_circled(at_) && is_one_of(typed_[at_ + 1], U"0123456789 (")) {
      return choices_.other(at_, kListMarker) ? 0 : at_ + 1;
    }
    const std::size_t item = typed_.match(at_, U"(");
    const bool numbered = is_one_of(typed_[item] - markers_, U"1A");
    const bool inline_list = states_result(tokens_) || (numbered && tokens_.back().is(kWord));
    if (gap_ < (inline_list ? Gap::kSpace : Gap::kLine)) return 0;
    const std::size_t mark = numbered ? item + 1 : at_;
    const Signs marks = !numbered ? U"- |*|+|·|・" : item > at_ ? U")" : U")|.|;|:| ";
    if (typed_.match(mark, marks) == mark) return 0;
    const char32_t next_line = typed_[typed_.skip(typed_.seek(at_, U"\n"), U" \n(")];
    const bool listed = next_line == typed_[item] + (numbered ? 1 : 0);
    const bool plain = typed_.match(item, U"1)|1;|1. |A)|A. |A: |* |+|·|・") > item &&
                       (numbered || tokens_.size() == 1) && !token_past(mark, U" ").is(kOperator);
    const bool follows = typed_[mark] == typed_[last_mark_] && at_ > last_mark_ + 2;
    if (!(markers_ > 0 ? follows : listed || plain) || choices_.other(at_, kListMarker)) return 0;
    last_mark_ = mark;
    ++markers_;
    return mark + 1;
  }

  /// Prose borrows several signs of arithmetic. They are punctuation beside a word, and may be so
  /// after a lone number, which is a stated result, a heading, or part of some prose.
  bool at_punctuation() {
    const Token& last = tokens_.back();
    const Token& before = tokens_.size() > 1 ? tokens_.end()[-2] : last;
    const bool after_word = last.is(kWord) || (last.is(kClose) && before.is(kWord));
    const bool after_operand = last.ends_operand() && !after_word;
    const bool lone = last.is(kNumber) && (before.kind >= kEquals || last.gap >= Gap::kLine);
    const bool heading = lone && before.is(kEnd);
    const bool before_word = token_past(at_, U" \n-!?,;*").is(kWord);
    const bool before_space = is_one_of(typed_[at_ + 1], U" \n");
    switch (typed_[at_]) {
      case '=':
        return !after_operand || before_word;
      case U'→':  // it stands for =, or points to the next step
        return !after_operand || before_word ||
               ((lone || typed_.has_any({0, at_}, U"=")) && !choices_.other(at_));
      case ':': {  // "Way 2: 4+6", 別解2:4+6 and "10:4+6"
        const bool label = lone && gap_ == Gap::kNone &&
                           (before_space || (before.is(kWord) && last.gap == Gap::kNone));
        return !after_operand || before_word || typed_[at_ + 1] == '\n' ||
               label != (heading && choices_.other(at_));
      }
      case '!':  // "= 10!"
        return !after_operand || gap_ >= Gap::kLine ||
               (lone && last.gap != Gap::kLine && !token_past(at_, U" \n!").is_arithmetic() &&
                !choices_.other(at_));
      case '-': {  // "10 - 4+6", "Easy - 4+6" and "4+6 - 1 away", but not "6-y" or "then - 2"
        const Token next = token_past(at_, U"0123456789№ \n");
        const bool label = (after_word || heading) && next.is_arithmetic();
        if (typed_.is_word(at_)) return false;
        if (before_word) return gap_ > Gap::kNone || !is_letter(typed_[at_ + 1]) || !after_operand;
        return before_space && (typed_[next.span.start] == kUnitWord ||
                                (label && after_word != choices_.other(at_)));
      }
      case '.':  // but not in "4./4", "4/.(4)" or ". 4"
        if (after_word || typed_.original(at_) != ".") return true;
        return at_ == 0 ? !before_space
                        : gap_ > Gap::kNone || !token_past(at_, U"").is_arithmetic();
      default:
        return is_one_of(typed_[at_], U",;?");
    }
  }

  /// The token after a place and any of `skipped`.
  [[nodiscard]] Token token_past(std::size_t at, Signs skipped) const {
    return token_at(typed_.skip(at + 1, skipped));
  }

  /// The word, card or sign at a place. Cards and operators, as in QxK, make no word.
  [[nodiscard]] Token token_at(std::size_t start) const {
    const Span letters{start, typed_.skip(start, kLetters)};
    for (std::size_t at = start; at < letters.end; at = sign_at(at).span.end) {
      if (sign_at(at).is(kUnreadable)) return {kWord, letters};
    }
    return sign_at(start);
  }

  [[nodiscard]] Token sign_at(std::size_t start) const {
    const char32_t sign = typed_[start];
    const Span one{start, start + 1};
    if (is_one_of(sign, kProse)) return {kWord, one};
    if (card_value(sign) > 0 || sign == kNumberWord)
      return {.span = one, .value = card_value(sign)};
    if (is_one_of(sign, U"(□)")) return {sign == ')' ? kClose : kOpen, one};
    if (is_one_of(sign, U"=→")) return {kEquals, one};
    if (sign == kFraction) return {kFrac, one, Op::kDivide};
    // A Japanese keyboard gives ・ for /.
    if (sign == U'・') return {kOperator, one, choices_.other(start) ? Op::kDivide : Op::kMultiply};
    Token token{kUnreadable, {start, sign == '\\' ? typed_.skip(one.end, kLetters) : one.end}};
    for (const Op op : kEveryOp) {
      const std::size_t end = typed_.match(start, operator_of(op).spellings);
      if (end >= token.span.end) token = {kOperator, {start, end}, op};
    }
    return token;
  }

  [[nodiscard]] bool is_circled(std::size_t at) const {
    return is_figure(typed_[at]) && typed_.original(at) >= "①" && typed_.original(at) < "⑩";
  }

  /// A number may start with its point, which may be a comma where no step could have ended.
  [[nodiscard]] bool at_number() const {
    if (!is_figure(typed_[typed_.match(at_, U".|,")])) return false;
    const char32_t before = typed_[at_ - 1];
    if (typed_.original(at_) == ".")
      return !is_letter(before) && !is_one_of(before, U"0123456789).§");
    return is_figure(typed_[at_]) || !(tokens_.back().ends_operand() || tokens_.back().is(kWord));
  }

  /// A comma or a 。 between digits usually parts two steps, but may mark thousands or the point.
  Token number_at(std::size_t start, Signs digits = kDigits) {
    Token token{.span = {start, start}, .numeral = {0, 0}};
    Fraction scale = 1;
    for (std::size_t& end = token.span.end;; ++end) {
      const std::size_t digit = digits.find(typed_[end]);
      if (digit != Signs::npos && (end == start || !is_circled(end))) {
        if (token.value.ok()) token.value = token.value * 10;
        if (token.value.ok()) token.value = token.value + digit;
        if (token.numeral.count < UINT8_MAX) ++token.numeral.count;
        continue;
      }
      const std::size_t places = typed_.skip(end + 1, kDigits) - end - 1;
      if (digits != kDigits || scale != 1 || places == 0 || !is_one_of(typed_[end], U".,")) break;
      if (end > start && typed_.original(end) != "." && !choices_.other(end)) break;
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
    if (typed_[slash] != '/' || !number.value.is_whole()) return number;
    const Token under = number_at(slash + 1);
    const Fraction value = under.value.is_whole() ? number.value / under.value : 0;
    if (value.den() <= 1 || !choices_.other(slash)) return number;
    return {.span = {at_, under.span.end}, .numeral = {0, 0}, .value = value};
  }

  const Typed& typed_;
  Choices& choices_;
  std::vector<Token> tokens_{{kEnd, {}}};
  std::size_t at_ = 0;
  Gap gap_ = Gap::kLine;  // since the last token
  bool bold_ = false;
  char32_t markers_ = 0;  // how many the list has had
  std::size_t last_mark_ = 0;
};

}  // namespace

bool states_result(Tokens tokens) {
  const std::size_t size = tokens.size();
  if (size < 3 || !tokens.back().is(kNumber)) return false;
  return tokens[tokens[size - 2].op == Op::kSubtract ? size - 3 : size - 2].is(kEquals);
}

std::vector<Token> tokenize(const Typed& typed, Choices& choices) {
  return Tokenizer(typed, choices).run();
}

}  // namespace make10
