#include "coach/check.hpp"

#include <algorithm>

#include "coach/match.hpp"
#include "expression/print.hpp"
#include "text/postfix.hpp"

namespace make10 {
namespace {

/// The last step taken: the whole answer's, or the first whose value is a fault.
struct Evaluation {
  Node node;
  Span span;
};

Evaluation evaluate(std::span<const Token> postfix, const Referee& referee, Arena& arena) {
  const std::span<const Node*> stack = arena.array<const Node*>(postfix.size());
  std::size_t size = 0;
  Evaluation last;
  for (const Token& token : postfix) {
    Node node{token.number, token.op};
    if (token.kind == Token::Kind::kOperator) {
      if (kTwoSided.has(token.op)) node.right = stack[--size];
      node.left = stack[--size];
      node.value =
          referee.step(token.op, node.left->value, node.right != nullptr ? node.right->value : 0);
    }
    stack[size++] = arena.copy(node);
    last = {node, token.span};
    if (!node.value.ok()) break;
  }
  return last;
}

std::string running_value(const Tokens& infix, Arena& arena) {
  const Postfix postfix = to_postfix(rounded_off(infix.list));
  // A number of more digits than a token keeps has no exact value here.
  const bool exact = std::all_of(postfix.list.begin(), postfix.list.end(),
                                 [](const Token& token) { return token.digits <= 11; });
  if (!postfix.complaint.empty() || !exact) return {};
  const Fraction value = evaluate(postfix.list, Referee({}), arena).node.value;
  return value.ok() ? to_text(value) : std::string();
}

/// Says what is wrong with a step, which is printed just before.
std::string_view complaint_about(const Node& step) {
  switch (step.value.fault()) {
    case Fault::kZeroPower:
      return " is undefined.";
    case Fault::kNegativeBase:
      return " takes a root of a negative number.";
    case Fault::kIrrational:
      return step.op == Op::kRoot
                 ? " isn’t exact. A root may cover a whole product, as in √(2 × 8)."
                 : " isn’t exact.";
    case Fault::kNoFactorial:
      return "  isn’t allowed: factorials need a whole number from 0 up.";
    case Fault::kNotWhole:
      return " makes a fraction, and every step must be whole.";
    case Fault::kNotPositive:
      return " isn’t above zero, and every step must be.";
    default:
      return " is too big: every step must stay within 10^18.";
  }
}

std::string unused_message(const Numbers& unused) {
  std::string message = "You haven’t used ";
  for (std::size_t place = 0; place < unused.size(); ++place) {
    if (place > 0) message += place + 1 == unused.size() ? " or " : ", ";
    message += concat({"the ", to_text(unused[place])});
  }
  return message + ".";
}

std::string unknown_message(const Token& token, std::string_view written, const Numbers& numbers) {
  const auto given = [&](std::int64_t number) {
    return std::find(numbers.begin(), numbers.end(), number) != numbers.end();
  };
  if (token.digits > static_cast<int>(to_text(token.number).size()) && token.digits <= 11) {
    return "A number can’t start with 0.";
  }
  if (given(token.number)) return concat({"You’ve used the ", written, " too often."});
  if (given(-token.number))
    return concat({"Your number is −", written, ": write it as (−", written, ")."});
  return concat({written, " isn’t one of your numbers."});
}

Result<Judgement> judge(const Puzzle& puzzle, const Typed& typed, const Tokens& infix,
                        Arena& arena) {
  const auto refuse = [&](Outcome outcome, std::string message, Span place = {}) {
    return Judgement{outcome, std::move(message), typed.original(place)};
  };
  if (!infix.complaint.empty()) return refuse(Outcome::kSyntax, infix.complaint, infix.place);
  const Postfix postfix = to_postfix(infix.list);
  if (!postfix.complaint.empty()) return refuse(Outcome::kSyntax, postfix.complaint, postfix.place);

  const Match read = match(postfix.list, puzzle);
  if (const Token* token = read.unknown) {
    return refuse(Outcome::kUnknownNumber,
                  unknown_message(*token, typed.original(token->span), puzzle.numbers),
                  token->span);
  }
  for (const Token& token : read.postfix) {
    if (token.op == Op::kNumber || puzzle.rules.operators.has(token.op)) continue;
    return refuse(Outcome::kOperatorNotAllowed,
                  concat({"These rules don’t allow ", operator_of(token.op).noun, "."}),
                  token.span);
  }
  if (const Token* token = read.out_of_order) {
    return refuse(
        Outcome::kOutOfOrder,
        concat({"Keep the order: the ", typed.original(token->span), " is out of place."}),
        token->span);
  }

  const auto [last, span] = evaluate(read.postfix, Referee(puzzle.rules), arena);
  const Fault fault = last.value.fault();
  if (fault == Fault::kTooLarge) {
    return Error{"too-large", "A step is too large to check: the limit is about 10^37."};
  }
  if (fault == Fault::kDividesByZero)
    return refuse(Outcome::kUndefined, "That divides by zero.", span);
  if (fault != Fault::kNone) {
    return refuse(fault == Fault::kZeroPower ? Outcome::kUndefined : Outcome::kStepNotAllowed,
                  concat({print_step(last), complaint_about(last)}), span);
  }
  if (!read.unused.empty()) return refuse(Outcome::kUnusedNumber, unused_message(read.unused));
  const std::string value = to_text(last.value);
  if (last.value == puzzle.target) {
    return Judgement{
        Outcome::kCorrect, concat({"Yes, that makes ", value, "."}), {}, {}, arena.copy(last)};
  }
  return refuse(
      Outcome::kWrongValue,
      concat({"That makes ", value, postfix.doubtful ? ", read as " + print(last) : "", "."}));
}

}  // namespace

Result<Judgement> check(const Puzzle& puzzle, std::string_view answer, Arena& arena) {
  if (longer_than(answer, kLongestAnswer)) {
    return Judgement{Outcome::kSyntax, "That’s too long: the limit is 500 characters."};
  }
  const Typed typed(answer);
  const Tokens infix = tokenize(typed);
  Result<Judgement> result = judge(puzzle, typed, infix, arena);
  if (result) result->value = running_value(infix, arena);
  return result;
}

}  // namespace make10
