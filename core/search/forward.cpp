// The search's forward half: from a group to all the values it can make.

#include <bit>

#include "search/search.hpp"

namespace make10 {

namespace {

/// Past 64 bits, each division is done in software.
[[gnu::noinline]] Work surcharge_on(const Fraction& result) {
  if (!result.ok()) return result.fault() == Fault::kTooLarge ? 8 * kStepWork : 0;
  return result.height() >> 63 == 0 ? kStepWork : 8 * kStepWork;
}

}  // namespace

/// A result that is not whole took a gcd, in about as many rounds as its smaller part has bits.
Work Search::spend_on(const Fraction& result) {
  const auto den = static_cast<std::uint64_t>(result.den());
  Work work = kStepWork + std::bit_width(den) / 4;
  if (!result.is_narrow() || den == 0) work += surcharge_on(result);
  budget_.spend(work);
  return work;
}

Fraction Search::step(Op op, const Fraction& left, const Fraction& right) {
  Fraction value = operator_of(op).apply(left, right);
  spend_on(value);
  if (const Fault fault = referee_.objection(value); fault != Fault::kNone) {
    doubt_ = doubt_ || fault == Fault::kTooLarge;
    value = fault;
  }
  return value;
}

bool Search::each_value(Group& group, Callback<bool(const Fraction&)> visit) {
  if (group.has_table()) {
    for (const ValueSet::Entry& entry : group.made.entries()) {
      budget_.spend(kSieveWork);
      if (visit(entry.exact())) return true;
    }
    return false;
  }
  const auto with_one_sided = [&](const Fraction& value) {
    return each_one_sided(value, kOneSided, visit);
  };
  return each_base_value(group, operators_.has_any(kOneSided) ? with_one_sided : visit);
}

/// Visits the numerals of the group, and the results of its two-sided last steps.
bool Search::each_base_value(Group& group, Callback<bool(const Fraction&)> visit) {
  const auto numeral = [&](const Fraction& value) {
    spend_on(value);
    return visit(value) || budget_.exhausted();
  };
  if (groups_.each_numeral_value(group, numeral)) return true;
  for (const Split& split : groups_.splits(group)) {
    if (each_combination(split, visit)) return true;
  }
  return false;
}

bool Search::each_combination(const Split& split, Callback<bool(const Fraction&)> visit) {
  build_table(*split.small);
  const auto visit_steps = [&](Ops ops, const Fraction& left, const Fraction& right) {
    // Where signs are free, negating the results gives all that negative operands would.
    if (free_signs_ && left.is_negative()) return false;
    if (free_signs_ && right.is_negative()) ops = ops & Ops{Op::kPower};
    for (const Op op : ops) {
      const Fraction value = step(op, left, right);
      if (value.ok() && visit(value)) return true;
    }
    return false;
  };
  return each_value(*split.large, [&](const Fraction& large) {
    return budget_.exhausted() || each_value(*split.small, [&](const Fraction& small) {
             return visit_steps(split.small_right, large, small) ||
                    visit_steps(split.small_left, small, large);
           });
  });
}

/// Visits `value` and all that stacks of one-sided operators make of it, starting with `ops`.
bool Search::each_one_sided(const Fraction& value, Ops ops, Callback<bool(const Fraction&)> visit) {
  if (visit(value)) return true;
  // Most values are far from having a factorial within the bound.
  if (!value.is_whole() || value.num() > kBoundBits) ops = ops - kPostfix;
  for (const Op op : ops& operators_) {
    const Fraction next = step(op, value);
    const Ops after = kOneSided - (Ops{op} & Ops{Op::kNegate});
    if (next.ok() && next != value && each_one_sided(next, after, visit)) return true;
  }
  return false;
}

}  // namespace make10
