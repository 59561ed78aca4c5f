#include "text/tokens.hpp"

#include <algorithm>
#include <utility>

#include "rules/games.hpp"

namespace make10 {
namespace {

using enum Token::Kind;

/// Whether tokens end in a number that no operator takes.
bool ends_in_lone_number(Tokens tokens) {
  if (!tokens.back().is(kNumber)) return false;
  const Token& before = tokens[tokens.size() - 2];
  return !before.is(kOperator) || before.ends_operand();
}

class Tokenizer {
 public:
  Tokenizer(const Typed& typed, Conventions& conventions)
      : typed_(typed), conventions_(conventions) {}

  std::vector<Token> run() && {
    while (at_ < typed_.size()) take_next();
    // Only a second line proves that a doubtful first number was a line's.
    if (doubtful_item_ && item_ == '2') add({kStray, {0, 1}});
    add({kEnd, {typed_.size(), typed_.size()}});
    return std::move(tokens_);
  }

 private:
  void take_next() {
    const bool bold = typed_[at_] == U'⁑' && (gap_ >= Gap::kLine || !between_operands());
    if (bold || is_one_of(typed_[at_], U" '")) return pass(at_ + 1, Gap::kSpace);
    if (typed_[at_] == '\n') return pass(at_ + 1, Gap::kLine);
    if (const std::size_t end = item_number_end()) return pass(end, Gap::kWord);
    if (at_number()) return add(number_at(at_));
    if (at_bullet() || at_punctuation())
      return pass(at_ + 1, typed_.is_word(at_) ? Gap::kWord : Gap::kPunctuation);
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
    in_equation_ = token.is(kEquals) || (in_equation_ && gap_ < Gap::kLine);
    tokens_.emplace_back(token).gap = std::exchange(gap_, Gap::kNone);
    at_ = token.span.end;
  }

  [[nodiscard]] const Token& last() const { return tokens_.back(); }
  [[nodiscard]] bool between_operands() const {
    const std::size_t next = typed_.skip(at_ + 1, U" -");
    return last().ends_operand() &&
           (is_figure(typed_[typed_.match(next, U".")]) || sign_at(next).starts_operand());
  }

  /// A list's first bullet comes before any arithmetic. A dash could be a sign, as in "- 3", so the
  /// next line must have one too.
  bool at_bullet() {
    if (gap_ < Gap::kLine || typed_.match(at_, U"- |* |+ |·|・") == at_ || typed_.is_word(at_))
      return false;
    const char32_t next_line = typed_[typed_.skip(typed_.seek(at_, U"\n"), U" \n")];
    if (last().is(kEnd) && (typed_[at_] != '-' || next_line == '-')) bullet_ = typed_[at_];
    return typed_[at_] == bullet_;
  }

  /// The end of a line's number, such as "1.", "(2)", "③" or "Step 4", or else 0. Lines count up.
  std::size_t item_number_end() {
    const bool first = item_ == '1';
    const bool named = typed_[at_] == kStepWord;
    const std::size_t digit = named ? typed_.skip(at_ + 1, U" ") : typed_.match(at_, U"(");
    const bool between_steps = first ? last().is(kEnd) : last().ends_operand() && gap_ > Gap::kNone;
    if (typed_[digit] != item_ || !between_steps) return 0;
    const std::string_view figure = typed_.original(digit);
    const bool framed = (figure >= "①" && figure <= "⑨") || figure.ends_with("\u20E3");
    const std::size_t end = typed_.match(digit + 1, named ? U")|.|:| - " : U")|.|:|;");
    if (named ? is_figure(typed_[digit + 1]) : end == digit + 1 && !framed) return 0;
    if (first && !named && typed_.match(at_, U"1)|1. |1;") == at_) {
      if (!conventions_.follows(kNumberedList)) return 0;
      doubtful_item_ = true;
    }
    ++item_;
    return end;
  }

  /// Some signs of arithmetic are punctuation too, where they could not be arithmetic.
  [[nodiscard]] bool at_punctuation() const {
    const bool new_line = gap_ >= Gap::kLine;
    const bool leads = gap_ == Gap::kWord || last().is(kEnd);  // "Answer:", "so ="
    switch (typed_[at_]) {
      case ':':
        return leads;
      case '=':
        return leads || (new_line && typed_.is_word(at_));
      case kOpeningWord:
        return last().is(kEnd);
      case kTargetWord:
        return new_line;
      case U'→':  // it stands for the first = of a step, and then leads to the next step
        return leads || in_equation_ || ends_in_lone_number(tokens_);
      case '!':  // "= 10!", but not "= 4! = 24"
        return new_line || (states_result(tokens_) && !goes_on(typed_.skip(at_, U" !")));
      case '.':  // not the points of "4./4", "4/.(4)" and ". 4"
        return typed_.original(at_) != "." || (at_ > 0 && !goes_on(at_ + 1));
      case '&':  // "8 and 2" could be a sum
        return new_line || in_equation_ || !between_operands();
      default:
        return is_one_of(typed_[at_], U",;?") || typed_[at_] == kLinkingWord;
    }
  }

  /// Whether a calculation goes on at a place.
  [[nodiscard]] bool goes_on(std::size_t at) const {
    const Token token = sign_at(at);
    return !token.is(kStray) && !token.is(kNumber) && !kPostfix.has(token.op);
  }

  /// Any token but a number in digits.
  [[nodiscard]] Token sign_at(std::size_t at) const {
    const char32_t sign = typed_[at];
    const Span one{at, at + 1};
    if (card_value(sign) > 0) return {.span = one, .value = card_value(sign)};
    if (is_one_of(sign, U"()")) return {sign == '(' ? kOpen : kClose, one};
    if (is_one_of(sign, U"=→")) return {kEquals, one};
    if (sign == kTargetWord) return {ends_in_lone_number(tokens_) ? kStray : kEquals, one};
    if (sign == kFraction) return {kOpen, one, Op::kDivide};
    if (sign == U'・')
      return {kOperator, one, conventions_.follows(kDotDivides) ? Op::kDivide : Op::kMultiply};
    Token token{kStray, one};
    for (const Op op : kEveryOp) {
      const std::size_t end = typed_.match(at, operator_of(op).spellings);
      if (end >= token.span.end) token = {kOperator, {at, end}, op};
    }
    return token;
  }

  /// A number may start with its point, which may be a comma where no step could have ended.
  [[nodiscard]] bool at_number() const {
    const bool in_step = !last().ends_operand() && gap_ < Gap::kPunctuation;
    return is_figure(typed_[typed_.match(at_, in_step ? U".|," : U".")]);
  }

  /// A comma in a number marks thousands before three digits, and otherwise the point.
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
      if (typed_[end] == ',' && end > start && !conventions_.follows(kCommaInNumbers)) break;
      if (typed_[end] == ',' && places == 3 && !token.value.is_zero()) continue;
      token.numeral.places = places;
      scale = power(10, places);
    }
    if (token.value.ok()) token.value = scale.ok() ? token.value / scale : scale;
    return token;
  }

  const Typed& typed_;
  Conventions& conventions_;
  std::vector<Token> tokens_{{kEnd, {}}};
  std::size_t at_ = 0;
  Gap gap_ = Gap::kLine;      // since the last token
  bool in_equation_ = false;  // the step so far has an =
  char32_t bullet_ = 0;
  char32_t item_ = '1';  // the number of a list's next line
  bool doubtful_item_ = false;
};

}  // namespace

bool states_result(Tokens tokens) {
  if (!tokens.back().is(kNumber)) return false;
  std::size_t equals = tokens.size() - 2;
  if (tokens[equals].op == Op::kSubtract) --equals;
  return tokens[equals].is(kEquals) && !ends_in_lone_number(tokens.first(equals));
}

std::vector<Token> tokenize(const Typed& typed, Conventions& conventions) {
  return Tokenizer(typed, conventions).run();
}

}  // namespace make10
