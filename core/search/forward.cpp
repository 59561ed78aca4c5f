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

[[gnu::noinline]] bool Search::has_twin(const Fraction& size) const {
  return free_signs_ && size.num() > 0 && may_turn(size);
}

bool Search::each_value(Group& group, Callback<bool(const Fraction&)> visit) {
  if (group.has_table()) {
    for (const ValueSet::Entry& entry : group.made.entries()) {
      budget_.spend(kSieveWork);
      const Fraction value = entry.exact();
      if (visit(value) || (signs_are_free_in(group) && has_twin(value) && visit(-value)))
        return true;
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
  return each_value(*split.large, [&](const Fraction& large) {
    if (free_signs_ && large.is_negative()) return false;
    return budget_.exhausted() || each_value(*split.small, [&](const Fraction& small) {
             return each_result(split.small_left, split.small_right, small, large, visit);
           });
  });
}

bool Search::each_result(Ops small_left, Ops small_right, const Fraction& small,
                         const Fraction& large, Callback<bool(const Fraction&)> visit) {
  if (free_signs_) {
    if (small.is_negative()) return false;
    // A difference has the same size either way round.
    small_left = small_left - (small_right & kSums);
  }
  // First with `right`, and then with its twin where that gives new sizes.
  const auto take = [&](Ops ops, const Fraction& left, Fraction right) {
    for (;; right = -right) {
      for (const Op op : ops) {
        const Fraction value = step(op, left, right);
        if (value.ok() && visit(value)) return true;
        // A power that fails would fail upside down too.
        if (op == Op::kPower && !value.ok() && steps() == Steps::kAny) ops = ops - Ops{op};
      }
      ops = ops & sign_takers_;
      if (ops.empty() || !has_twin(right)) return false;
    }
  };
  return take(small_right, large, small) || take(small_left, small, large);
}

bool Search::each_one_sided(const Fraction& value, Ops ops, Callback<bool(const Fraction&)> visit,
                            Ops barred) {
  if (visit(value)) return true;
  // Most values are far from having a factorial within the bound.
  if (!value.is_whole() || value.num() > kBoundBits) barred = barred | kPostfix;
  for (const Op op : (ops & operators_) - barred) {
    const Fraction next = step(op, value);
    if (next.ok() && next != value && each_one_sided(next, ops, visit, Ops{op} & Ops{Op::kNegate}))
      return true;
  }
  return false;
}

}  // namespace make10
