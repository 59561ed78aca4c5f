#include "text/working.hpp"

#include <algorithm>

#include "rules/rules.hpp"

namespace make10 {
namespace {

using enum Token::Kind;

/// Tighter than any operator, so that only one operand is read.
constexpr int kOneOperand = operator_of(Op::kNumber).precedence;

/// Gives each operator its step's value, and returns the last.
Fraction evaluate(std::span<Token> postfix) {
  std::vector<Fraction> values{Fault::kNoInverse};
  for (Token& token : postfix) {
    const Fraction right = values.back();
    if (token.is(kNumber)) values.push_back(token.value);
    if (kTwoSided.has(token.op)) values.pop_back();
    if (!token.is(kNumber))
      token.value = values.back() = Referee({}).step_or_fault(token.op, values.back(), right);
  }
  return values.back();
}

Fact refusal_of(const Token& token, const Typed& typed) {
  const std::string_view text = typed.original(token.span);
  const char32_t sign = typed[token.span.start];
  if (typed.is_word(token.span.start) || sign == kUnknownWord || token.is(kEquals))
    return fact("syntax/word", {text});
  return text == "." ? fact("syntax/point") : fact("syntax/stray", {text});
}

/// Turns arithmetic into postfix by precedence climbing, one side of an equation at a time.
class Parser {
 public:
  Parser(Tokens tokens, const Typed& typed, Conventions& conventions)
      : tokens_(tokens), next_(&tokens[1]), typed_(typed), conventions_(conventions) {}

  Working run() && {
    while (!next_->is(kEnd) && !failed()) {
      EquationSide& side = working_.sides.emplace_back();
      side.span.start = next_->span.start;
      read(0);
      if (next_->is(kClose)) complain(fact("syntax/unopened"), next_->span);
      side.span.end = next_[-1].span.end;
      side.value = evaluate(side.postfix);
      in_equation_ = take(kEquals) && !next_->is(kEnd);
      side.ends_step = !in_equation_;
    }
    if (working_.sides.empty()) complain(fact("syntax/empty"), {});
    return std::move(working_);
  }

 private:
  [[nodiscard]] bool failed() const { return !working_.complaint.code.empty(); }
  std::vector<Token>& postfix() { return working_.sides.back().postfix; }

  void complain(const Fact& found, Span place) {
    if (failed()) return;
    working_.complaint = found;
    working_.place = place;
  }

  bool take(Token::Kind kind) {
    if (!next_->is(kind)) return false;
    ++next_;
    return true;
  }

  /// Reads an operand, and the operators after it that bind at least as tightly as `least`. They
  /// stand `under` another operator, or none. Returns whether there was an operand.
  bool read(int least, Op under = Op::kNumber) {
    if (++depth_ > kDeepestNesting + 1) complain(fact("syntax/too-deep"), next_[-1].span);
    const std::size_t start = postfix().size();
    const bool found = !failed() && read_operand(least);
    while (!failed() && !starts_step() && read_operator(least, under)) {
    }
    --depth_;
    if (!found) postfix().resize(start);
    return found;
  }

  bool read_operand(int least) {
    const Token& previous = next_[-1];
    const bool cut_off = next_->gap >= Gap::kPunctuation && (depth_ > 1 || in_equation_);
    if (cut_off || next_->is(kEnd) || next_->is(kEquals)) {
      const bool word = !previous.is(kEnd) && typed_.is_word(previous.span.start);
      complain(word ? refusal_of(previous, typed_) : fact("syntax/unfinished"), previous.span);
      return false;
    }
    Token token = *next_++;
    const bool plus_sign = token.op == Op::kAdd && !typed_.is_word(token.span.start);
    if (plus_sign && token.gap < Gap::kPunctuation && !previous.is(kOperator)) {
      return read_operand(least);
    }
    if (token.op == Op::kSubtract) token.op = Op::kNegate;
    if (token.is(kOpen) && token.op == Op::kDivide) {  // \frac
      if (!read(kOneOperand) || !read(kOneOperand)) return false;
    } else if (token.is(kOpen)) {
      const bool found = read(0);
      if (next_->is(kEquals)) complain(refusal_of(*next_, typed_), next_->span);
      if (next_->starts_operand())
        complain(fact("syntax/no-operator"), {next_[-1].span.start, next_->span.end});
      if (!take(kClose)) complain(fact("syntax/unclosed"), token.span);
      return found;
    } else if (token.op == Op::kRoot && next_->is(kOpen)) {  // sqrt(9)! is 3!
      if (!read(kOneOperand)) return false;
    } else if (kPrefix.has(token.op)) {
      if (!read(std::max<int>(least, operator_of(token.op).precedence), token.op)) return false;
    } else if (!token.is(kNumber)) {
      const bool word = typed_.is_word(token.span.start);
      complain(word ? refusal_of(token, typed_) : fact("syntax/no-number"), token.span);
      return false;
    } else if (previous.is(kEquals) || least > operator_of(Op::kMultiply).precedence) {
      take_denominator(token);
    }
    postfix().push_back(token);
    return true;
  }

  /// A fraction that the working has made is one number, as in "1 − 1/5 = 4/5, 8 ÷ 4/5".
  void take_denominator(Token& number) {
    const Span slash{number.span.end, number.span.end + 1};
    if (typed_[slash.start] != '/' || typed_.original(slash) == "÷") return;
    if (!next_[1].is(kNumber) || next_[1].span.start != slash.end) return;
    const Fraction value = Referee({}).step_or_fault(Op::kDivide, number.value, next_[1].value);
    const auto has_value = [&](const auto& made) { return made.value.abs() == value; };
    const std::vector<EquationSide>& sides = working_.sides;
    const bool made = std::any_of(sides.begin(), sides.end() - 1, has_value) ||
                      (in_equation_ && std::ranges::any_of(sides.end()[-2].postfix, has_value));
    if (!made || value.den() <= 1) return;
    number = {.span = {number.span.start, next_[1].span.end}, .numeral = {0, 0}, .value = value};
    next_ += 2;
  }

  /// Reads the next operator and any right operand, unless it binds less tightly than `least`.
  bool read_operator(int least, Op under) {
    const Token& previous = next_[-1];
    const bool implied = next_->starts_operand();
    const Token token =
        implied ? Token{kOperator, {previous.span.start, next_->span.end}, Op::kMultiply} : *next_;
    if (!token.is(kOperator)) return false;
    const bool power = token.op == Op::kPower;
    const bool postfixed = kPostfix.has(token.op);
    if (previous.is(kNumber) && next_->is(kNumber))
      complain(fact("syntax/no-operator"), token.span);
    if (postfixed && kPostfix.has(previous.op)) {
      complain(fact("syntax/factorials"), {previous.span.start, token.span.end});
    }
    working_.sides.back().doubtful |= (implied && under == Op::kDivide) ||
                                      (postfixed && Ops{Op::kRoot, Op::kPower}.has(under)) ||
                                      (power && Ops{Op::kNegate, Op::kPower}.has(under));
    // "50+4, times 9" goes on from the whole sum.
    const int precedence = operator_of(token.op).precedence;
    if ((token.gap >= Gap::kPunctuation ? 0 : precedence) < least) return false;
    if (!implied) ++next_;
    // A superscript is the whole of its exponent: 2³! is (2³)!.
    const bool raised = power && token.span.end > next_->span.start;
    const int binding = raised ? kOneOperand : precedence + (power ? 0 : 1);
    if (postfixed || read(binding, raised ? Op::kNumber : token.op)) postfix().push_back(token);
    return true;
  }

  /// Whether what follows an operand starts a new step. Even a space may part two steps after an =,
  /// since a text field turns lines into one.
  bool starts_step() {
    const Token& token = *next_;
    const bool spaced = in_equation_ && token.gap == Gap::kSpace &&
                        (token.is(kNumber) || states_result({tokens_.data(), next_}));
    if (token.gap < Gap::kLine && !spaced) return false;
    const bool negative = token.op == Op::kSubtract && !typed_.is_word(token.span.start) &&
                          typed_[token.span.end] != ' ';
    return token.starts_operand() || (negative && conventions_.follows(kNegativeStep));
  }

  Tokens tokens_;
  const Token* next_;
  const Typed& typed_;
  Conventions& conventions_;
  Working working_;
  std::size_t depth_ = 0;
  bool in_equation_ = false;
};

}  // namespace

Working read_working(const Typed& typed, Conventions& conventions) {
  const std::vector<Token> tokens = tokenize(typed, conventions);
  // An unknown word is named before any sign, which may be out of place only because of it.
  auto stray = std::ranges::find_if(tokens, [&](const Token& token) {
    return token.is(kStray) && typed[token.span.start] == kUnknownWord;
  });
  if (stray == tokens.end()) stray = std::ranges::find(tokens, kStray, &Token::kind);
  if (stray == tokens.end()) return Parser(tokens, typed, conventions).run();
  return {{}, refusal_of(*stray, typed), stray->span};
}

}  // namespace make10
