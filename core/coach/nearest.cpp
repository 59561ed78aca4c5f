// Where values are dense, asking for the target's neighbours one by one soon succeeds. Where they
// are sparse, the search runs backwards on an interval around the target instead of on one value,
// and the interval narrows with each find. Every value found is still computed exactly.

#include "coach/nearest.hpp"

#include <vector>

#include "expression/print.hpp"
#include "ideas/speller.hpp"

namespace make10 {
namespace {

using Operand = Derivation::Operand;

/// The other operand of a two-sided step.
struct Known : Operand {
  Packed packed;
};

/// An operand that is being looked for, and the step that will take it on towards the target.
struct Gap {
  Gap* outer = nullptr;  // where the step's result goes; null for the whole expression
  Op op = Op::kNumber;
  Side side = Side::kRight;  // of `known`
  const Known* known = nullptr;
  bool negative = false;  // which of two intervals this is, where either sign would do
  Interval interval{};

  /// For the notes.
  [[nodiscard]] Hash key() const {
    if (outer == nullptr) return 0;
    const Hash step = mix(static_cast<Hash>(op), static_cast<Hash>(side));
    return mix(outer->key(), step + (known != nullptr ? known->key(negative) : 0));
  }

  /// Follows the outer interval, which may have narrowed. Says whether the negative would do too.
  bool aim() {
    const Interval& result = outer->interval;
    MissingInterval missing;
    if (op == Op::kNegate) {
      missing.interval = -result;
    } else if (op == Op::kRoot && result.finite()) {
      missing.interval =
          Interval::between(result.least_size() * result.least_size(), result.high * result.high);
    } else if (known != nullptr && result.finite() &&
               operator_of(op).assume.undo_interval != nullptr) {
      missing = operator_of(op).assume.undo_interval(result, known->packed, side);
    }
    interval = negative ? -missing.interval : missing.interval;
    return missing.either_sign;
  }
};

/// A value that no interval leads to, so that it is asked for by name.
struct Landmark {
  double value;
  int operand;
  Op op = Op::kNumber;  // that makes it from the operand, if any
};

class Scan {
 public:
  Scan(std::optional<Nearest>& best, const Puzzle& puzzle, Search& search)
      : best_(best),
        puzzle_(puzzle),
        search_(search),
        plan_(search.plan()),
        tables_(search.tables()),
        budget_(search.budget()),
        speller_(search, {.enough = 1}) {}

  void run() {
    Gap whole;
    if (best_) whole.interval = interval_to_beat(best_->value);
    if (plan_.shortcuts.has(Shortcut::kNeighbours) && ask_neighbours(whole)) return;
    list_landmarks();
    for (Group* goal : search_.groups().goals()) fill(whole, *goal);
  }

 private:
  /// The target is 0, then come 1 below, 1 above, 2 below and so on.
  [[nodiscard]] Int rank(Int value) const {
    return value > puzzle_.target ? 2 * (value - puzzle_.target)
                                  : std::max<Int>(2 * (puzzle_.target - value) - 1, 0);
  }

  [[nodiscard]] Interval interval_to_beat(Int value) const {
    return Interval::between(approximate(puzzle_.target - rank(value) / 2),
                             approximate(puzzle_.target + (rank(value) - 1) / 2));
  }

  /// Says whether that settled it.
  bool ask_neighbours(Gap& whole) {
    constexpr int kNeighbours = 7;
    const Budget::Allowance allowance(budget_, share::kNeighbours);
    for (int turn = 0; turn < kNeighbours && !budget_.exhausted(); ++turn) {
      if (best_ && rank(best_->value) == turn) return true;
      const Int value = puzzle_.target + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
      for (Group* goal : search_.groups().goals()) {
        if (!search_.can_make(*goal, value)) continue;
        offer(whole, {goal, value});
        return best_ && best_->value == value;
      }
    }
    return false;
  }

  /// What 0 × anything and anything^0 give, and every factorial.
  void list_landmarks() {
    landmarks_ = {{0, 0}, {1, 1}, {-1, -1}};
    for (const Op op : plan_.operators& kFewOperands) {
      for (int operand = 0; operand <= operator_of(op).assume.largest_operand; ++operand) {
        const Fraction value = search_.exact().step(op, operand);
        if (value.ok() && value != operand && value != 1)
          landmarks_.push_back({value.approximate(), operand, op});
      }
    }
  }

  /// Offers the gap at least those values of the group that lie in its interval. Unless it is 0 or
  /// ±1, a value has a part of at least 2, and each square root above it squares that `least_part`.
  void fill(Gap& gap, Group& group, double least_part = 2) {
    budget_.spend(kStepWork);
    if (out_of_reach(group, gap.interval) || least_part > group.ceiling + 1) return;
    if (tables_.build_if_small(group) && !tables_.by_size(group).empty()) {
      return offer_each(
          gap, group,
          group.by_size.between(gap.interval.least_size(), gap.interval.greatest_size()));
    }
    const bool endless_roots = std::isinf(group.ceiling) && least_part > kSafeHeight;
    if (plan_.operators.has_any(kOneSided - kKnownOneSided) || endless_roots ||
        !plan_.shortcuts.has(Shortcut::kIntervals)) {
      tables_.each_batch(group, [&](Values values) {
        offer_each(gap, group, values);
        return false;
      });
      return;
    }
    // Steps that cannot go below 0 have only a landmark to offer there.
    if (gap.interval.high <= 0 &&
        (plan_.no_negatives || plan_.rules.steps >= Steps::kNonNegative)) {
      return fill_from_landmarks(gap, group);
    }
    const Work before = budget_.spent();
    const Work asked = group.asked;
    const auto question = [&] { return mix(gap.key(), group.mask); };
    search_.each_open_split(group, question, [&](const Split& split) {
      fill_from_split(gap, split);
      return Search::Yield::kNothing;  // `best_` has all that this split can offer
    });
    fill_from_landmarks(gap, group);
    group.asked = asked + budget_.spent() - before;
    if (plan_.operators.has(Op::kRoot) && gap.interval.high > 0) {
      fill_step({&gap, Op::kRoot}, group, least_part * least_part);
    }
    if (plan_.operators.has(Op::kNegate) && gap.op != Op::kNegate) {
      fill_step({&gap, Op::kNegate}, group, least_part);
    }
  }

  void fill_step(Gap gap, Group& group, double least_part = 2) {
    budget_.spend(kScreenWork);
    const bool either_sign = gap.aim();
    if (gap.interval.empty()) return;
    fill(gap, group, least_part);
    // Where signs are free, a negation above the step gives what a negative left operand would.
    if (!either_sign || (plan_.free_signs && gap.side == Side::kRight)) return;
    gap.negative = true;
    gap.aim();
    fill(gap, group, least_part);
  }

  void fill_from_split(Gap& outer, const Split& split) {
    tables_.build(*split.small);
    tables_.each_value(*split.small, [&](const Fraction& value) {
      const Known known{{split.small, value}, Packed::of(value)};
      const bool twin = plan_.free_signs && value.is_negative();
      const Ops left = twin ? Ops{} : split.small_left;
      const Ops right = twin ? split.small_right & plan_.signed_right : split.small_right;
      // The order counts if the budget runs out. Values are densest well below the ceiling, so
      // products come first while the interval is high for the numbers that are left.
      const double middle = (outer.interval.low + outer.interval.high) / 2;
      const Ops first = middle * middle > split.large->ceiling ? kProducts : kSums;
      for (const Op op : right& first) fill_step({&outer, op, Side::kRight, &known}, *split.large);
      for (const Op op : right - first) fill_step({&outer, op, Side::kRight, &known}, *split.large);
      for (const Op op : left) fill_step({&outer, op, Side::kLeft, &known}, *split.large);
      return budget_.exhausted();
    });
  }

  /// Numerals count as landmarks too.
  void fill_from_landmarks(Gap& gap, Group& group) {
    budget_.spend(static_cast<Work>(landmarks_.size() / 4));
    for (const auto& [value, operand, op] : landmarks_) {
      if (!gap.interval.holds(value) || !search_.can_make(group, operand)) continue;
      Gap under{&gap, op};
      offer(op == Op::kNumber ? gap : under, {&group, operand});
    }
    static_cast<void>(search_.groups().each_numeral_value(group, [&](const Fraction& value) {
      budget_.spend(kStepWork);
      if (gap.interval.holds(value.approximate())) offer(gap, {&group, value});
      return budget_.exhausted();
    }));
  }

  [[nodiscard]] bool out_of_reach(const Group& group, const Interval& interval) const {
    const double ceiling = group.ceiling + 1;
    if (interval.least_size() > ceiling) return true;
    if (!interval.holds(0) && interval.greatest_size() * ceiling < 1) return true;
    if (search_.groups().has_numerals(group)) return false;
    return (plan_.no_negatives && interval.high < 0) ||
           (plan_.rules.steps != Steps::kAny && std::ceil(interval.low) > interval.high);
  }

  void offer_each(Gap& gap, Group& group, Values values) {
    for (const Packed& value : values) {
      budget_.spend(kSieveWork);
      const double near = value.approximate();
      if (gap.interval.holds(near)) offer(gap, {&group, value.exact()});
      if (group.sizes_only && gap.interval.holds(-near) && plan_.has_twin(value.exact())) {
        offer(gap, {&group, -value.exact()});
      }
    }
  }

  /// Takes the steps that wait on the gap. A new best is written out at once, so it cannot be lost.
  void offer(Gap& gap, const Operand& operand) {
    Fraction value = operand.value;
    for (const Gap* step = &gap; step->outer != nullptr && value.ok(); step = step->outer) {
      const Fraction known = step->known != nullptr ? step->known->value : 0;
      value = step->side == Side::kRight ? search_.exact().step(step->op, value, known)
                                         : search_.exact().step(step->op, known, value);
    }
    if (!value.is_whole() || (best_ && rank(value.num()) >= rank(best_->value))) return;
    const Budget::Overdraft overdraft(budget_, kOverdraft + budget_.total(share::kWritingClosest));
    if (const Node* found = speller_.first(operand)) finish(gap, *found);
  }

  /// Builds the rest of the expression around `node`, and narrows each interval on the way back.
  void finish(Gap& gap, const Node& node) {
    if (gap.outer == nullptr) {
      best_ = {node.value.num(),
               print(*without_idle_brackets(&node, plan_.referee, search_.arena()))};
      gap.interval = interval_to_beat(best_->value);
      return;
    }
    Node next{{}, gap.op, &node};
    if (gap.known != nullptr) {
      next.right = speller_.first(*gap.known);
      if (next.right == nullptr) return;
    }
    if (gap.side == Side::kLeft) std::swap(next.left, next.right);
    next.value =
        plan_.referee.step(gap.op, next.left->value, next.right != nullptr ? next.right->value : 0);
    finish(*gap.outer, next);
    gap.aim();
  }

  std::optional<Nearest>& best_;
  const Puzzle& puzzle_;
  Search& search_;
  const Plan& plan_;
  Tables& tables_;
  Budget& budget_;
  Speller speller_;
  std::vector<Landmark> landmarks_;
};

}  // namespace

void improve(std::optional<Nearest>& best, const Puzzle& puzzle, Search& search) {
  Scan(best, puzzle, search).run();
}

}  // namespace make10
