// The search's backward half: from a value to the steps that make it.

#include "search/open_splits.hpp"
#include "search/screen.hpp"

namespace make10 {
namespace {

using Entry = ValueSet::Entry;

bool sieved_out(const Group& group, const Entry& value) {
  const double near = value.approximate();
  return !(near == 0 ? group.sieve.passes_zero() : group.sieve.passes(near));
}

}  // namespace

struct Search::Question {
  const Fraction& value;
  double height;
  Screen screen;
  Want want;
  OpenChain chain;
  bool sizes_only;    // see `signs_are_free`
  Ops taken_one_way;  // the chains that its operands leave open
  Callback<bool(const Derivation&)> visit;
  bool answered = false;
};

/// A numeral need not be a legal step, so only groups that cannot be one are held to the rules
/// here.
bool Search::plausible(const Group& group, const Fraction& value) const {
  return (Entry::of(value).height() <= group.lower_ceiling + 1 || value.abs() == group.product) &&
         (groups_.has_numerals(group) || referee_.objection(value) == Fault::kNone);
}

bool Search::rules_out(Group& group, const Fraction& value) {
  if (sieved_out(group, Entry::of(value))) return true;
  fill_sieve_if_worth_it(group);
  return group.has_table() && !can_make(group, value);
}

bool Search::can_make(const Fraction& target) {
  for (Group* goal : groups_.goals()) {
    if (!rules_out(*goal, target) && can_make(*goal, target)) return true;
  }
  return false;
}

bool Search::can_make(Group& group, const Fraction& value, OpenChain chain) {
  const bool sizes_only = signs_are_free_in(group);
  if (sizes_only && value.is_negative()) return may_turn(value) && can_make(group, -value, chain);
  const Entry entry = Entry::of(value);
  if (group.has_table()) return group.made.contains(entry);
  if (!plausible(group, value) || (group.sieve.filled() && sieved_out(group, entry))) return false;
  if (group.made.contains(entry)) return true;
  if (group.missed.contains(entry)) return false;

  const Work before = budget_.spent();
  const Work asked = group.asked;
  budget_.spend(2 * kStepWork);
  const bool found = derive(group, value, {!sizes_only, Want::kVerdict, chain},
                            [](const Derivation&) { return true; });
  const Work work = budget_.spent() - before;
  group.asked = asked + work;
  // Memory goes to the answers that were hardest to get, and that hold whoever asks.
  const bool holds = found || (!budget_.exhausted() && chain.ops.empty());
  if (work < 8 * kStepWork || !holds) return found;
  ValueSet& memory = found ? group.made : group.missed;
  if (memory.reserve(1, arena_, work < 1000 * kStepWork ? kSpareForMemories : kSpareForAnswers)) {
    memory.add(value, arena_);
  }
  return found;
}

bool Search::each_derivation(Group& group, const Fraction& value, const Options& options,
                             Callback<bool(const Derivation&)> visit) {
  return plausible(group, value) && derive(group, value, options, visit);
}

bool Search::derive(Group& group, const Fraction& value, const Options& options,
                    Callback<bool(const Derivation&)> visit) {
  if (groups_.has_numerals(group)) {
    const auto visit_numeral = [&](Numeral numeral) {
      return visit({numeral.op(), {}, {}, numeral});
    };
    if (groups_.each_numeral(group, value, visit_numeral)) return true;
    if (referee_.objection(value) != Fault::kNone) return false;
  }
  if (group.count > 1 && derive_from_splits(group, value, options, visit)) return true;
  for (const Op op : operators_& kOneSided) {
    const Fraction operand = operand_of(op, group, value, options);
    if (operand.ok() && visit({op, {&group, operand}})) return true;
  }
  return false;
}

bool Search::derive_from_splits(Group& group, const Fraction& value, const Options& options,
                                Callback<bool(const Derivation&)> visit) {
  const Entry entry = Entry::of(value);
  const bool verdict = options.want == Want::kVerdict;
  const bool one_way = verdict || (options.want == Want::kIdeas && group.count >= kManyNumbers);
  Question question{.value = value,
                    .height = entry.height(),
                    .screen = {entry, operators_.has(Op::kPower), !no_negatives_},
                    .want = options.want,
                    .chain = options.chain,
                    .sizes_only = verdict && free_signs_,
                    // A factor of 0 could not be regrouped below the line.
                    .taken_one_way = one_way && !value.is_zero() ? chains_ : Ops{},
                    .visit = visit};
  const auto key = [&] {
    // Each shortcut changes what a split yields.
    const unsigned shortcuts = question.taken_one_way.bits() << 1 | (question.sizes_only ? 1 : 0);
    return Derivation::Operand{&group, value}.key(false) +
           (shortcuts << 8 | options.chain.ops.bits() << 4 | options.chain.widest);
  };
  return each_open_split(group, key, [&](const Split& split) {
    question.answered = false;
    if (derive_from_split(question, split)) return Yield::kEnough;
    return question.answered ? Yield::kSomething : Yield::kNothing;
  });
}

bool Search::derive_from_split(Question& question, const Split& split) {
  const OpenChain& chain = question.chain;
  question.screen.bar(split.large->count > chain.widest ? chain.ops : Ops{});
  if (!split.large->sieve.filled()) fill_sieve_if_worth_it(*split.large);
  if (!split.small->has_table() && !build_table(*split.small)) {
    return derive_without_table(question, split);
  }
  std::span<const Entry> values = split.small->made.entries();
  if (question.height > 4 * split.large->lower_ceiling && groups_.prunes_by_height())
    values = tall_enough(question, split);
  // Large values, which come with powers too, take longer to screen.
  const Work each = split.small->ceiling > 0x1p36 ? 2 * kScreenWork : kScreenWork;
  budget_.spend(each * static_cast<Work>(values.size() + 1));
  const Entry* end = values.data() + values.size();
  for (const Entry* known = values.data();
       known != end && (known = question.screen.next(known, end, split.large->sieve)) != end;
       ++known) {
    if (budget_.exhausted()) return false;
    if (derive_from_candidate(question, split, *known)) return true;
  }
  return false;
}

[[gnu::cold]] bool Search::derive_without_table(Question& question, const Split& split) {
  bool stopped = false;
  each_value(*split.small, [&](const Fraction& value) {
    const Entry known = Entry::of(value);
    return stopped = question.screen.next(&known, &known + 1, split.large->sieve) == &known &&
                     derive_from_candidate(question, split, known);
  });
  return stopped;
}

/// Heights multiply at most, so a tall value needs a tall operand on the small side too.
std::span<const Entry> Search::tall_enough(Question& question, const Split& split) {
  Group& small = *split.small;
  const Group& large = *split.large;
  if (small.tallest_first.empty() && !order_by_height(small)) return small.made.entries();
  const auto beside = [&](double ceiling) {
    return small.tallest_first.up_to((ceiling + 1) * (1 + 0x1p-40) / question.height);
  };
  const std::span<const Entry> for_any = beside(large.ceiling);
  if (for_any.size() <= 2 || large.lower_ceiling == large.ceiling) return for_any;
  // Only the large side's product is above its lower ceiling, and it is quicker to ask the small
  // side about that.
  if (!small.sieve.filled()) fill_sieve_if_worth_it(small);
  const Entry product{{large.product}, 1};
  budget_.spend(kSieveWork);
  const bool product_may_do = question.screen.next(&product, &product + 1, small.sieve) == &product;
  return product_may_do ? for_any : beside(large.lower_ceiling);
}

/// Tries the operators that the screen has just let through for this value of the small side.
bool Search::derive_from_candidate(Question& question, const Split& split, const Entry& entry) {
  Ops left = question.screen.on_left();
  Ops right = question.screen.on_right();
  // The value goes first, then any twin, for which sums and differences change places.
  const Ops sums = (left | right).has_any(kSums) ? kSums : Ops{};
  for (Fraction known = entry.exact();; known = -known) {
    if (derive_with_each(question, split, left & split.small_left, right & split.small_right,
                         known))
      return true;
    if (!signs_are_free_in(*split.small) || !has_twin(known)) return false;
    left = left | sums;
    right = right | sums;
  }
}

/// Tries `known` on the `left` of some operators, and on the `right` of some.
bool Search::derive_with_each(Question& question, const Split& split, Ops left, Ops right,
                              const Fraction& known) {
  if (question.sizes_only) {
    // k − x is k + x again for the other sign of x, where x may turn as k may.
    if (operators_.has(Op::kAdd) && may_turn(known)) left = left - Ops{Op::kSubtract};
    // Elsewhere the sign of k can move to x, or to the result.
    if (known.is_negative()) {
      left = left & kSums;
      right = right & sign_takers_;
    }
  }
  for (const Op op : left | right) {
    if ((right.has(op) && derive_with(question, split, op, Side::kRight, known)) ||
        (left.has(op) && derive_with(question, split, op, Side::kLeft, known))) {
      return true;
    }
  }
  return false;
}

/// Looks for the value of the large side that `op` needs, with `known` on `side`.
bool Search::derive_with(Question& question, const Split& split, Op op, Side side,
                         const Fraction& known) {
  Group& other = *split.large;
  const Want want = question.want;
  const Missing missing = operator_of(op).undo(question.value, known, side);
  other.asked += spend_on(missing.value);
  if (!missing.value.ok()) {
    doubt_ = doubt_ || missing.value.fault() == Fault::kTooLarge;
    return false;
  }
  // On small numbers, a basic step is undone exactly.
  const bool certain = kBasic.has(op) && missing.kind == Missing::Kind::kValue &&
                       known.is_narrow() && missing.value.is_narrow();
  bool stopped = false;
  const auto offer = [&](const Fraction& value) {
    const Derivation last = side == Side::kLeft
                                ? Derivation{op, {split.small, known}, {&other, value}}
                                : Derivation{op, {&other, value}, {split.small, known}};
    if (!certain && step(op, last.left.value, last.right.value) != question.value) return false;
    question.answered = true;
    stopped = question.visit(last);
    return stopped || want != Want::kSpellings;
  };
  if (missing.kind == Missing::Kind::kMany) {
    // 1^0 is another idea than 1^anything, so 0 is offered on its own, below.
    each_value(other, [&](const Fraction& value) { return !value.is_zero() && offer(value); });
  }
  const OpenChain chain =
      question.taken_one_way.has(op) ? OpenChain{chain_of(op), split.small->count} : OpenChain{};
  // Whoever wants more than a verdict derives the operand next, so three numbers' sieve will do.
  const bool trusted =
      want != Want::kVerdict && other.count == 3 && other.sieve.filled() && !other.has_table();
  const auto offer_if_made = [&](const Fraction& value) {
    if (stopped) return;
    if (trusted ? !sieved_out(other, Entry::of(value)) : can_make(other, value, chain))
      offer(value);
  };
  offer_if_made(missing.value);
  if (missing.kind == Missing::Kind::kEitherSign) offer_if_made(-missing.value);
  return stopped;
}

/// The value of the group that a one-sided `op` turns into `value`, or a fault.
Fraction Search::operand_of(Op op, Group& group, const Fraction& value, const Options& options) {
  if (op == Op::kNegate && !options.may_negate) return Fault::kNoInverse;
  const Fraction operand = operator_of(op).undo(value, {}, Side::kRight).value;
  spend_on(operand);
  // A square too large to hold is past the ceiling too, where there is one.
  doubt_ = doubt_ || (operand.fault() == Fault::kTooLarge && std::isinf(group.ceiling));
  if (!operand.ok() || operand == value) return Fault::kNoInverse;
  // Asking `can_make` for the negative would come straight back to this question.
  const bool asks_back = op == Op::kNegate && !group.has_table() && !signs_are_free_in(group);
  const bool made = asks_back ? each_derivation(group, operand, {false, Want::kVerdict},
                                                [](const Derivation&) { return true; })
                              : can_make(group, operand);
  return made ? operand : Fault::kNoInverse;
}

}  // namespace make10
