#include "text/working.hpp"

#include <algorithm>

#include "rules/rules.hpp"
#include "text/prose.hpp"

namespace make10 {
namespace {

using enum Token::Kind;

/// Tighter than any operator, so that only one operand is read.
constexpr int kOneOperand = operator_of(Op::kNumber).precedence;

Fraction evaluate(Tokens postfix) {
  std::vector<Fraction> values{Fault::kNoInverse};
  for (const Token& token : postfix) {
    const Fraction right = values.back();
    if (token.is(kNumber)) values.push_back(token.value);
    if (kTwoSided.has(token.op)) values.pop_back();
    if (!token.is(kNumber))
      values.back() = Referee({}).step_or_fault(token.op, values.back(), right);
  }
  return values.back();
}

Fact refusal_of(const Token& token, const Typed& typed) {
  const std::string_view text = typed.original(token.span);
  if (token.is(kWord)) return fact("syntax/remark", {text});
  if (typed.is_word(token.span.start) || typed[token.span.start] == kValueWord)
    return fact("syntax/word", {text});
  return text == "." ? fact("syntax/point") : fact("syntax/stray", {text});
}

/// Turns arithmetic into postfix by precedence climbing, one side of an equation at a time.
class Parser {
 public:
  Parser(Tokens tokens, const Typed& typed, Choices& choices)
      : next_(&tokens[1]), typed_(typed), choices_(choices) {}

  Working run() && {
    for (take(kEquals); !next_->is(kEnd) && !failed();) {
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
    const Token* const first = next_;
    const std::size_t start = postfix().size();
    const bool found = !failed() && read_operand(least);
    const bool in_brackets = first[-1].is(kOpen) && least == 0;
    while (!failed() && !starts_step()) {
      if (in_brackets && take(kEquals)) {
        check_result({first->span.start, next_[-2].span.end}, start);
      } else if (!read_operator(least, under)) {
        break;
      }
    }
    --depth_;
    if (!found) postfix().resize(start);
    return found;
  }

  bool read_operand(int least) {
    const Token& previous = next_[-1];
    const bool cut_off = next_->gap == Gap::kPunctuation && depth_ > 1;
    if (cut_off || next_->is(kEnd) || next_->is(kEquals)) {
      const bool word = previous.is(kOperator) && typed_.is_word(previous.span.start);
      complain(word ? refusal_of(previous, typed_) : fact("syntax/unfinished"), previous.span);
      return false;
    }
    Token token = *next_++;
    if (token.op == Op::kAdd && token.gap < Gap::kPunctuation && !previous.is(kOperator)) {
      return read_operand(least);
    }
    if (token.op == Op::kSubtract) token.op = Op::kNegate;
    if (token.is(kOpen) && token.op == Op::kDivide) {  // \frac
      if (!read(kOneOperand) || !read(kOneOperand)) return false;
    } else if (token.is(kOpen)) {
      const bool found = read(0);
      if (!take(kClose)) complain(fact("syntax/unclosed"), token.span);
      return found;
    } else if (token.op == Op::kRoot && next_->is(kOpen)) {  // sqrt(9)! is 3!
      if (!read(kOneOperand)) return false;
    } else if (kPrefix.has(token.op)) {
      if (!read(std::max<int>(least, operator_of(token.op).precedence), token.op)) return false;
    } else if (!token.is(kNumber)) {
      complain(fact("syntax/no-number"), token.span);
      return false;
    }
    postfix().push_back(token);
    return true;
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
    if ((token.gap == Gap::kPunctuation ? 0 : precedence) < least) return false;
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
    if (token.gap < (in_equation_ ? Gap::kSpace : Gap::kLine)) return false;
    const bool minus = token.op == Op::kSubtract && !typed_.is_word(token.span.start);
    const bool negative = minus && typed_[token.span.end] != ' ';
    if (token.gap == Gap::kSpace && !token.is(kNumber)) {
      return (token.starts_operand() || negative) &&
             choices_.either(false, token.span.start, kNewStep);
    }
    return token.starts_operand() ||
           (minus && choices_.either(negative, token.span.start, kNewStep));
  }

  /// Checks a result that is stated inside brackets, as in (50+3=53)×8. It uses no numbers.
  void check_result(Span work, std::size_t start) {
    const Fraction value = evaluate(Tokens(postfix()).subspan(start));
    const std::size_t end = postfix().size();
    const std::size_t from = next_->span.start;
    read(kOneOperand);
    const Span stated{from, std::max(from, next_[-1].span.end)};
    if (value.ok() && value != evaluate(Tokens(postfix()).subspan(end))) {
      complain(fact("wrong-value/step",
                    {typed_.original(work), to_text(value), typed_.original(stated)}),
               {work.start, stated.end});
    }
    postfix().resize(end);
  }

  const Token* next_;
  const Typed& typed_;
  Choices& choices_;
  Working working_;
  std::size_t depth_ = 0;
  bool in_equation_ = false;
};

}  // namespace

Working read_working(const Typed& typed, Choices& choices) {
  std::vector<Token> tokens = tokenize(typed, choices);
  remove_prose(tokens, typed, choices);
  // A stray may be a word that changes the value, so it is named before any other word.
  auto refused = std::ranges::find(tokens, kStray, &Token::kind);
  if (refused == tokens.end()) {
    refused = std::ranges::find_if(tokens, [&](const Token& token) {
      return token.is(kWord) || (token.is(kNumber) && typed[token.span.start] == kNumberWord);
    });
  }
  if (refused == tokens.end()) return Parser(tokens, typed, choices).run();
  return {{}, refusal_of(*refused, typed), refused->span};
}

}  // namespace make10
