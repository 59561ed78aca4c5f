#pragma once

#include <cstdint>

#include "numbers/powers.hpp"
#include "rules/operators.hpp"

namespace make10 {

/// What each operation may give, from the freest to the strictest.
enum class Steps : std::uint8_t { kAny, kWhole, kNonNegative, kPositive };

struct Rules {
  Ops operators = kBasic;
  bool in_order = false;
  bool use_all = true;
  Steps steps = Steps::kAny;

  friend bool operator==(const Rules&, const Rules&) = default;
};

/// Takes single steps under some rules.
class Referee {
 public:
  explicit Referee(const Rules& rules)
      : steps_(rules.steps), bounded_(rules.operators.has_any(kGrowing)) {}

  [[nodiscard]] Steps steps() const { return steps_; }
  [[nodiscard]] bool bounded() const { return bounded_; }

  /// Why an operation may not give `value`.
  [[nodiscard]] Fault objection(const Fraction& value) const {
    if (!value.ok()) {
      return bounded_ && value.fault() == Fault::kTooLarge ? Fault::kPastBound : value.fault();
    }
    if (steps_ != Steps::kAny && !value.is_whole()) return Fault::kNotWhole;
    if (steps_ == Steps::kPositive && value.num() <= 0) return Fault::kNotPositive;
    if (steps_ == Steps::kNonNegative && value.is_negative()) return Fault::kNegative;
    return bounded_ && !within_bound(value) ? Fault::kPastBound : Fault::kNone;
  }

  [[nodiscard]] Fraction step(Op op, const Fraction& left, const Fraction& right = {}) const {
    Fraction value = operator_of(op).apply(left, right);
    if (const Fault fault = objection(value); fault != Fault::kNone) value = fault;
    return value;
  }

  /// The same where an operand may be a fault, which is passed on.
  [[nodiscard]] Fraction step_or_fault(Op op, const Fraction& left, const Fraction& right) const {
    if (!left.ok()) return left;
    return right.ok() ? step(op, left, right) : right;
  }

 private:
  Steps steps_;
  bool bounded_;
};

}  // namespace make10
