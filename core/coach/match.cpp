#include "coach/match.hpp"

#include <algorithm>
#include <utility>

#include "coach/objection.hpp"
#include "expression/print.hpp"

namespace make10 {

/// A step, with what ties it to the text and to the puzzle.
struct Matcher::Made : Node {
  Span span{};
  unsigned places = 0;  // a bit for each given number in it
  std::size_t depth = 0;
  Hash key = 0;                 // see `key_of`
  const Made* below = nullptr;  // on the stack of operands
};

struct Matcher::State {
  std::array<const Made*, kMostNumbers> free{};  // results, newest first, then given numbers
  const EquationSide* first = nullptr;           // of this step
  const EquationSide* work = nullptr;            // its side that takes numbers; the rest restate it
  std::size_t next = 0;                          // in that side's postfix
  const Made* top = nullptr;                     // between steps, the last result
  const Made* forbidden = nullptr;               // the first step with such an operator
  const Made* faulty = nullptr;                  // the first whose value is a fault
  bool false_goal = false;  // the one expression is said to equal the target, but does not

  [[nodiscard]] const Token& token() const { return work->postfix[next]; }
};

namespace {

/// One expression may be about twice as deep as its nesting. This holds a working to the like, and
/// so bounds all later recursion.
constexpr std::size_t kDeepestStep = 3 * kDeepestNesting;

/// Whether a number starts with a 0 that adds nothing, as in 05.
bool is_padded(const Token& number, const Typed& typed) {
  return typed[number.span.start] == '0' && is_figure(typed[number.span.start + 1]);
}

bool is_negated(Tokens postfix, std::size_t number) {
  return number + 1 < postfix.size() && postfix[number + 1].op == Op::kNegate &&
         !postfix[number].value.is_zero();
}

/// Whether a side does no arithmetic: 24, or −4.
bool is_value(const EquationSide& side) {
  return side.postfix.size() == (is_negated(side.postfix, 0) ? 2U : 1U);
}

/// Whether a side goes on from a result, as 54×9 does in 50+4=54×9.
bool runs_on(const EquationSide& side, const Fraction& result) {
  return !is_value(side) &&
         side.postfix[0].value == (is_negated(side.postfix, 0) ? -result : result);
}

/// The given numbers that a numeral is written with.
Numbers numbers_in(const Node& numeral) {
  if (numeral.op == Op::kNumber) return {static_cast<int>(numeral.value.num())};
  Numbers digits;
  for (const char letter : numeral.numeral.text(numeral.value)) {
    if (letter != '.') digits.push_back(letter - '0');
  }
  return digits;
}

}  // namespace

Matcher::Matcher(const Puzzle& puzzle, const Typed& typed, Arena& arena)
    : puzzle_(puzzle), typed_(typed), arena_(arena) {}

void Matcher::match(const Working& working) {
  sides_ = working.sides;
  if (!working.complaint.code.empty()) {
    judge({.work = sides_.empty() ? nullptr : &sides_.back()}, Stage::kSyntax, working.complaint,
          working.place);
    return;
  }
  int calculations = 0;
  for (const EquationSide* side = sides_.data(); side <= &sides_.back(); ++side) {
    const bool goes_on = side == sides_.data() || side[-1].ends_step || is_value(side[-1])
                             ? !is_value(*side)
                             : runs_on(*side, side[-1].value);
    calculations += goes_on ? 1 : 0;
  }
  in_steps_ = calculations > 1;
  tried_ = {};
  legal_ = false;
  begin_step(start(), sides_.data());
}

Matcher::State Matcher::start() {
  State state;
  for (std::size_t place = 0; place < puzzle_.numbers.size(); ++place) {
    Made given{{puzzle_.numbers[place]}, {}, 1U << place};
    given.key = key_of(given);
    state.free[place] = arena_.copy(given);
  }
  return state;
}

void Matcher::begin_step(State state, const EquationSide* side) {
  // A number with no calculation must be the whole answer, or the last result said again.
  for (; side->ends_step && is_value(*side) && sides_.size() > 1; ++side) {
    if (state.top == nullptr || side->value != state.top->value) {
      judge({.first = side, .work = side}, Stage::kSyntax,
            fact("syntax/lone-number", {typed_.original(side->span)}), side->span);
      return;
    }
    if (side == &sides_.back()) return end_working(state);
  }

  // The work is in the first side that does any, or in a later one that is no shorter.
  state.first = side;
  for (std::size_t longest = 0;; ++side) {
    const std::size_t size = side->postfix.size();
    const bool leads =
        !side->ends_step && is_value(*side) && (size == 1 || side[1].postfix.size() > size);
    if (!leads && size >= longest) read_on({state.free, state.first, side});
    longest = std::max(longest, size);
    if (side->ends_step || (!leads && side[1].value != side->value)) return;
  }
}

// NOLINTBEGIN(clang-analyzer-core.*): a side's postfix starts with a number.
void Matcher::read_on(const State& state) {
  if (!is_new(state)) return;
  if (state.next == state.work->postfix.size()) return end_work(state, *state.top);
  const Op op = state.token().op;
  if (op == Op::kNumber) return read_number(state);
  State taken = state;
  const Made& right = *std::exchange(taken.top, state.top->below);
  if (!kTwoSided.has(op)) return read_operator(taken, right, nullptr);
  const Made& left = *std::exchange(taken.top, right.below->below);
  read_operator(taken, left, &right);
  // As with tiles, a step may name a sum or a product either way round: 99 + 1 for 1 + 99.
  if (puzzle_.rules.in_order && in_steps_ && kCommutative.has(op))
    read_operator(taken, right, &left);
}
// NOLINTEND(clang-analyzer-core.*)

/// What the rest of a working can tell about a number: its value, whether it may be joined, and
/// where order is kept, the given numbers in it.
Hash Matcher::key_of(const Made& made) const {
  Hash key = 0;
  const auto add = [&](Int part) {
    key = mix(mix(key, static_cast<Hash>(part)), static_cast<Hash>(part >> 64));
  };
  add(made.value.num());
  add(made.value.den());
  add(made.op == Op::kNumber ? 1 : 0);
  if (puzzle_.rules.in_order) {
    each_step(made, [&](const Node& step) {
      if (step.left == nullptr) std::ranges::for_each(numbers_in(step), add);
    });
  }
  return key;
}

/// Many ways to match the numbers lead to the same state, as in nine steps of 1×1=1. Going on from
/// each only once keeps the search small.
bool Matcher::is_new(const State& state) {
  Hash key = 0;
  for (const Made* made : state.free) key += made != nullptr ? made->key : 0;
  for (const Made* made = state.top; made != nullptr; made = made->below) key = mix(key, made->key);
  key = mix(mix(mix(key, state.first - sides_.data()), state.work - sides_.data()), state.next);
  key = mix(key, state.forbidden != nullptr || state.faulty != nullptr ? 1 : 0);
  return std::exchange(tried_.at(key, arena_), state.work) == nullptr;
}

/// Puts a number or a step on the stack, and reads on past the tokens that made it.
void Matcher::push(State state, Made made, std::size_t tokens) {
  if (legal_ || ++work_ > kMostWork) return;
  made.span = state.token().span;
  made.below = state.top;
  made.key = key_of(made);
  state.top = arena_.copy(made);
  state.next += tokens;
  if (state.faulty == nullptr && !made.value.ok()) state.faulty = state.top;
  if (state.forbidden == nullptr && !(made.operators() - puzzle_.rules.operators).empty()) {
    state.forbidden = state.top;
  }
  read_on(state);
}

void Matcher::read_operator(const State& state, const Made& left, const Made* right) {
  const Op op = state.token().op;
  const Made& last = right != nullptr ? *right : left;
  push(state, {{Referee(puzzle_.rules).step_or_fault(op, left.value, last.value), op, &left, right},
               {},
               left.places | last.places,
               std::max(left.depth, last.depth) + 1});
}

void Matcher::read_number(const State& state) {
  const Token& token = state.token();
  const Tokens rest = Tokens(state.work->postfix).subspan(state.next);
  if (!is_padded(token, typed_) && token.value.ok()) {
    // −8 and (4)/(5) are tried as one number first, since a step is held to the rules.
    if (is_negated(rest, 0)) read_as_free(state, -token.value, 2);
    if (rest.size() > 2 && rest[1].op == Op::kNumber && rest[2].op == Op::kDivide) {
      const Fraction quotient = Referee({}).step_or_fault(Op::kDivide, token.value, rest[1].value);
      if (quotient.den() > 1) read_as_free(state, quotient, 3);
    }
    read_as_free(state, token.value, 1);
    // 0.4 may use a given 0, or stand for .4.
    Numeral numeral = token.numeral;
    bool found = numeral.op() != Op::kNumber && read_as_digits(state, numeral);
    if (typed_[token.span.start] == '0' && numeral.places > 0) {
      --numeral.count;
      found = read_as_digits(state, numeral) || found;
    }
    if (found) return;
  }
  judge(state, Stage::kNumbers, unknown(state, token), token.span);
}

/// Tries each free number of a value: a given one, or the result of a step.
void Matcher::read_as_free(const State& state, const Fraction& value, std::size_t tokens) {
  for (std::size_t slot = 0; slot < state.free.size(); ++slot) {
    const Made* made = state.free[slot];
    if (made == nullptr || made->value != value) continue;
    if (made->op == Op::kNumber && state.token().numeral.places > 0) continue;
    State after = state;
    after.free[slot] = nullptr;
    push(after, *made, tokens);
  }
}

/// Tries the number at hand as given digits, and says whether those are free.
bool Matcher::read_as_digits(State state, Numeral numeral) {
  if (numeral.count > kMostNumbers) return false;
  Made written{Node::of(state.token().value, numeral)};
  for (const int digit : numbers_in(written)) {
    const auto slot = std::ranges::find_if(state.free, [&](const Made* made) {
      return made != nullptr && made->op == Op::kNumber && made->value == digit;
    });
    if (slot == state.free.end()) return false;
    written.places |= std::exchange(*slot, nullptr)->places;
  }
  push(state, written);
  return true;
}

Fact Matcher::unknown(const State& state, const Token& token) const {
  const std::string_view written = typed_.original(token.span);
  if (is_padded(token, typed_)) return fact("unknown-number/leading-zero");
  bool known = false;
  bool negative = false;

  for (const int number : puzzle_.numbers) {
    known = known || (token.value == number && token.numeral.places == 0);
    negative = negative || (token.value == -number && token.numeral.places == 0);
  }
  for (const EquationSide* side = sides_.data(); side < state.first; ++side) {
    known = known || side->value == token.value;
  }
  if (known) return fact("unknown-number/too-often", {written});
  // It was meant as a heading, as in "424: 50+3=53", and not to be divided.
  const bool heads = state.next == 0 && typed_[token.span.end] == ':';
  if (heads && (token.value == puzzle_.target || token.value == sides_.back().value))
    return fact("syntax/lone-number", {written});
  if (negative) return fact("unknown-number/negative", {written});

  return fact("unknown-number", {written});
}

/// Null if the numbers keep their order. Otherwise the one without which they keep it for longest.
const Matcher::Made* Matcher::misplaced(const Made& made) const {
  std::array<const Node*, kMostNumbers> numerals{};
  std::size_t count = 0;
  each_step(made, [&](const Node& step) {
    if (step.left == nullptr) numerals[count++] = &step;
  });
  const auto in_order_without = [&](std::size_t left_out) {
    std::size_t place = 0;
    for (std::size_t index = 0; index < count; ++index) {
      if (index == left_out) continue;
      for (const int number : numbers_in(*numerals[index])) {
        while (place < puzzle_.numbers.size() && puzzle_.numbers[place] != number) ++place;
        if (place++ >= puzzle_.numbers.size()) return index;
      }
    }
    return count;
  };
  const std::size_t first_wrong = in_order_without(count);
  if (first_wrong == count) return nullptr;
  std::size_t culprit = first_wrong;
  for (std::size_t index = first_wrong; index-- > 0;) {
    if (in_order_without(index) > in_order_without(culprit)) culprit = index;
  }
  return static_cast<const Made*>(numerals[culprit]);
}

void Matcher::end_work(State state, const Made& made) {
  const EquationSide& work = *state.work;
  const auto object = [&](Stage stage, const Fact& found, const Made& step) {
    judge(state, stage, found, step.span);
  };
  if (made.depth > kDeepestStep) return object(Stage::kSteps, fact("syntax/too-deep"), made);
  if (const Made* step = state.forbidden) {
    const Ops allowed = puzzle_.rules.operators;
    const bool meant_two = step->op == Op::kDoubleFactorial && allowed.has(Op::kFactorial);
    const Ops forbidden = allowed.has(step->op) ? Ops{Op::kJoin} : Ops{step->op};
    return object(
        Stage::kOperators,
        meant_two ? fact("operator-not-allowed/double-factorial") : objection_to(forbidden), *step);
  }
  if (const Made* step = puzzle_.rules.in_order ? misplaced(made) : nullptr) {
    return object(Stage::kOrder, fact("out-of-order", {typed_.original(step->span)}), *step);
  }
  if (const Made* step = state.faulty) return object(Stage::kSteps, objection_to(*step), *step);

  // The step took at least one number, whose slot makes room for its result.
  const Made* moved = &made;
  for (std::size_t slot = 0; moved != nullptr; ++slot) std::swap(moved, state.free[slot]);

  for (const EquationSide* side = state.first;; ++side) {
    if (side > &work && runs_on(*side, made.value)) read_on({state.free, side, side});
    // The "= 10" beside a single expression is judged with its value, after its unused numbers.
    const bool goal = sides_.size() == 2 && is_value(*side) && side->value == puzzle_.target;
    const bool is_false = side != &work && side->value != made.value;
    if (is_false && goal) state.false_goal = true;
    if (is_false && !goal) {
      judge(state, Stage::kEquals,
            fact("wrong-value/step",
                 {typed_.original(work.span), to_text(made.value), typed_.original(side->span)}),
            {std::min(side, &work)->span.start, std::max(side, &work)->span.end});
      return;
    }
    if (side == &sides_.back()) return end_working(state);
    if (!side->ends_step) continue;
    begin_step(state, side + 1);
    // Once the target is made, the text may start again, to sum up or to give another way.
    if (made.value == puzzle_.target && !is_value(side[1])) begin_step(start(), side + 1);
    return;
  }
}

void Matcher::end_working(const State& state) {
  const Made& made = *state.top;
  Fact unused = fact("unused-number");
  for (std::size_t place = 0; puzzle_.rules.use_all && place < puzzle_.numbers.size(); ++place) {
    if ((made.places >> place & 1U) == 0) unused.values.push_back(to_text(puzzle_.numbers[place]));
  }
  if (!unused.values.empty()) {
    judge(state, Stage::kUnused, unused, {});
    return;
  }
  const std::string value = to_text(made.value);
  const bool correct = made.value == puzzle_.target;
  const Fact found = correct                ? fact("correct", {value})
                     : state.work->doubtful ? fact("wrong-value/read-as", {value, print(made)})
                                            : fact("wrong-value", {value});
  if (correct) furthest_ = 0;
  legal_ = !state.false_goal;

  if (judge(state, Stage::kValue, found, {}) && !state.false_goal) best_.expression = &made;
}

/// Keeps a judgement if its reading got further than any before: by step, by stage, then by token.
bool Matcher::judge(const State& state, Stage stage, const Fact& found, Span place) {
  constexpr std::size_t kPastAnyPlace = 2 * kLongestText;
  const std::size_t step = stage >= Stage::kUnused  ? kPastAnyPlace
                           : state.first != nullptr ? state.first->span.start
                                                    : 0;
  const std::size_t reached = (8 * step + static_cast<std::size_t>(stage)) * kPastAnyPlace +
                              (stage == Stage::kNumbers ? state.next : 0) + 1;
  if (reached <= furthest_ || best_.correct()) return false;
  furthest_ = reached;
  const bool valued = state.work != nullptr && state.work->value.ok();
  best_ = {found, typed_.original(place), valued ? to_text(state.work->value) : std::string()};
  return true;
}

}  // namespace make10
