#include "coach/finish.hpp"

#include <algorithm>
#include <bit>
#include <optional>

#include "search/value_set.hpp"

namespace make10 {
namespace {

/// A tile, or a move on the tiles that other ways make.
struct Way {
  Node made;  // its value, its operator and how it is written
  const Way* left = nullptr;
  const Way* right = nullptr;
  int tile = kNoTile;
};

/// Works backwards, as `Search` does: it lists the values of a step's smaller side, and undoes each
/// operator on them. A group is a mask with a bit for each of some tiles.
class TileSearch {
 public:
  /// Searches with `operators`, which are some or all of those that the rules allow.
  TileSearch(std::span<const Tile> tiles, const Rules& rules, Ops operators, bool negates_twice,
             Budget& budget)
      : tiles_(tiles),
        rules_(rules),
        operators_(operators),
        negates_twice_(negates_twice),
        referee_(rules),
        budget_(budget),
        groups_(std::size_t{1} << tiles.size()) {
    for (unsigned mask = 1; mask < groups_.size(); ++mask) {
      groups_[mask].places = groups_[mask & (mask - 1)].places | tile_of(mask).places;
    }
  }

  /// A way that uses as few tiles as the rules allow, or null.
  const Way* find(const Fraction& target) {
    const int all = static_cast<int>(tiles_.size());
    for (int count = rules_.use_all ? all : 1; count <= all; ++count) {
      for (unsigned mask = 1; mask < groups_.size(); ++mask) {
        if (std::popcount(mask) != count) continue;
        if (const Way* way = find(mask, target, true)) return way;
      }
    }
    return nullptr;
  }

  /// Whether what it has not found does not exist.
  [[nodiscard]] bool exhaustive() const { return !stopped() && !(overflowed_ && may_overflow()); }

 private:
  using Visit = Callback<bool(const Way&)>;

  struct Table {
    std::vector<const Way*> ways;  // one for each value
    ValueSet values;
  };

  struct Group {
    unsigned places = 0;
    std::optional<std::vector<const Way*>> numerals;
    std::optional<Table> table;  // once every value has been listed
    ValueSet missed;             // what it cannot make
  };

  const Way* find(unsigned mask, const Fraction& value, bool may_negate) {
    if (stopped()) return nullptr;
    if (std::has_single_bit(mask)) each_way(mask, [](const Way&) { return false; });
    Group& group = groups_[mask];
    if (group.table && !group.table->values.contains(Packed::of(value))) return nullptr;
    for (const Way* way : group.table ? group.table->ways : numerals(mask)) {
      if (way->made.value == value) return way;
    }
    if (referee_.objection(value) != Fault::kNone || group.missed.contains(Packed::of(value)))
      return nullptr;

    const Way* found = nullptr;
    each_split(mask, [&](unsigned small, unsigned large, Side side) {
      return each_way(small, [&](const Way& known) {
        for (const Op op : operators_on(side)) {
          if (found == nullptr) found = undo(op, &known, side, large, value);
        }
        return found != nullptr;
      });
    });
    for (const Op op : operators_& kOneSided) {
      if (found == nullptr && (may_negate || op != Op::kNegate))
        found = undo(op, nullptr, Side::kRight, mask, value);
    }
    if (found == nullptr && may_negate) remember(group.missed, value);
    return found;
  }

  /// A way for `op` to make the value from the group and any `known` operand, which is on `side`.
  const Way* undo(Op op, const Way* known, Side side, unsigned mask, const Fraction& value) {
    using enum Missing::Kind;
    const auto inverse = operator_of(op).undo;
    const Fraction other = known != nullptr ? known->made.value : Fraction{};
    const Missing missing =
        inverse != nullptr ? inverse(value, other, side) : Missing{{}, kUnknown};
    account_for(missing.value);
    const Way* found = nullptr;
    const auto confirm = [&](const Way& operand) {
      const Way way = step(op, side, known, operand);
      if (way.made.value == value) found = arena_.copy(way);
      return found != nullptr;
    };
    const auto is_made = [&](const Fraction& wanted) {
      const bool idle = known == nullptr && wanted == value;
      const Way* operand = wanted.ok() && !idle ? find(mask, wanted, op != Op::kNegate) : nullptr;
      return operand != nullptr && confirm(*operand);
    };
    if (missing.kind >= kAnything) {
      each_way(mask, confirm);
    } else if (!is_made(missing.value) && missing.kind == kEitherSign) {
      is_made(-missing.value);
    }
    return found;
  }

  /// Visits a way for each value of the group, until `visit` returns true or the search must stop.
  bool each_way(unsigned mask, Visit visit) {
    std::optional<Table>& listed = groups_[mask].table;
    if (listed) {
      return std::ranges::any_of(listed->ways,
                                 [&](const Way* way) { return stopped() || visit(*way); });
    }
    Table table;
    const bool ended =
        (std::has_single_bit(mask) && add(table, way_of(tile_of(mask)), visit)) ||
        std::ranges::any_of(numerals(mask),
                            [&](const Way* way) { return add(table, *way, visit); }) ||
        each_split(mask, [&](unsigned small, unsigned large, Side side) {
          return each_way(small, [&](const Way& known) {
            return each_way(large, [&](const Way& other) {
              for (const Op op : operators_on(side)) {
                if (add(table, step(op, side, &known, other), visit)) return true;
              }
              return false;
            });
          });
        });
    if (!ended && !listed) listed = std::move(table);
    return ended;
  }

  /// Lists and visits a way if its value is new, and then the one-sided steps from it.
  bool add(Table& table, const Way& way, Visit visit) {
    if (stopped()) return true;
    if (!way.made.value.ok() || table.values.contains(Packed::of(way.made.value))) return false;
    const Way* kept = table.ways.emplace_back(arena_.copy(way));
    remember(table.values, way.made.value);
    if (visit(*kept)) return true;
    const bool keeps_sign = !negates_twice_ && kept->made.op == Op::kNegate;
    for (const Op op : (operators_ & kOneSided) - (keeps_sign ? Ops{Op::kNegate} : Ops{})) {
      if (add(table, step(op, Side::kRight, nullptr, *kept), visit)) return true;
    }
    return false;
  }

  /// The ways to write the group's tiles as one number, which needs given digits.
  const std::vector<const Way*>& numerals(unsigned mask) {
    if (groups_[mask].numerals) return *groups_[mask].numerals;
    std::vector<const Way*> ways;
    const auto write = [&](Op op, const Way* left, const Way* right) {
      Way way{{}, left, right};
      budget_.spend(kSpellWork);
      if (!operators_.has(op) || stopped()) return;
      if (!write_as_one(op, left->made, right != nullptr ? &right->made : nullptr, way.made)
               .code.empty())
        return;
      way.made.op = op;
      ways.push_back(arena_.copy(way));
    };
    if (std::has_single_bit(mask) && tile_of(mask).digits) {
      ways.push_back(arena_.copy(way_of(tile_of(mask))));
      write(Op::kDecimal, ways[0], nullptr);
    }
    // Every longer number is a shorter one, and then one tile with or without a point before it.
    for (unsigned last = 1; last < mask && operators_.has(Op::kJoin); last *= 2) {
      if ((mask & last) == 0 || !may_follow(mask - last, last)) continue;
      for (const Way* right : numerals(last)) {
        for (const Way* left : numerals(mask - last)) write(Op::kJoin, left, right);
      }
    }
    return groups_[mask].numerals.emplace(std::move(ways));
  }

  /// Visits the ways to part a group for its last step, with the side that the smaller part is on.
  bool each_split(unsigned mask, Callback<bool(unsigned, unsigned, Side)> visit) const {
    const int count = std::popcount(mask);
    for (int size = 1; 2 * size <= count; ++size) {
      for (unsigned small = mask; small != 0; small = (small - 1) & mask) {
        const unsigned large = mask - small;
        if (std::popcount(small) != size || (2 * size == count && small > large)) continue;
        if (may_follow(large, small) && visit(small, large, Side::kRight)) return true;
        if (may_follow(small, large) && visit(small, large, Side::kLeft)) return true;
      }
    }
    return false;
  }

  /// Unless order is kept, a sum or a product need be tried only one way round.
  [[nodiscard]] Ops operators_on(Side side) const {
    const bool repeats = side == Side::kLeft && !rules_.in_order;
    return (operators_ & kTwoSided) - (repeats ? kCommutative : Ops{});
  }

  [[nodiscard]] bool may_follow(unsigned first, unsigned second) const {
    return !rules_.in_order || follows(groups_[first].places, groups_[second].places, rules_);
  }

  /// `known` is on `side`, or is null for a one-sided step.
  Way step(Op op, Side side, const Way* known, const Way& other) {
    const Way* left = side == Side::kLeft ? known : &other;
    const Way* right = side == Side::kLeft ? &other : known;
    const Fraction value =
        referee_.step(op, left->made.value, right != nullptr ? right->made.value : Fraction{});
    account_for(value);
    return {{value, op}, left, right};
  }

  void remember(ValueSet& values, const Fraction& value) {
    out_of_memory_ = out_of_memory_ || !values.reserve(1, arena_, kSpareBesideMemo);
    if (!out_of_memory_) values.add(value, arena_);
  }

  void account_for(const Fraction& result) {
    budget_.spend(2 * kStepWork);
    overflowed_ = overflowed_ || result.fault() == Fault::kTooLarge;
  }

  /// Whether a step of a solution could be too large to hold. Without the operators that bring a
  /// bound, heights multiply at most, counting a digit as 20 since it may be joined.
  [[nodiscard]] bool may_overflow() const {
    double height = 1;
    for (const Tile& tile : tiles_) height *= std::max(20.0, tile.node->value.approximate_height());
    return !referee_.bounded() && height > 1e18;
  }

  [[nodiscard]] bool stopped() const {
    return budget_.exhausted() || out_of_memory_ || !Arena::has_room(kSpareBesideMemo);
  }
  [[nodiscard]] const Tile& tile_of(unsigned mask) const { return tiles_[std::countr_zero(mask)]; }
  static Way way_of(const Tile& tile) { return {*tile.node, nullptr, nullptr, tile.id}; }

  std::span<const Tile> tiles_;
  Rules rules_;
  Ops operators_;
  bool negates_twice_;  // it may negate a tile that is a negation
  Referee referee_;
  Budget& budget_;
  Arena arena_;
  std::vector<Group> groups_;
  bool out_of_memory_ = false;
  bool overflowed_ = false;
};

/// Appends a way's moves, and returns the id of its tile. The first new tile has `first_id`.
int play(const Way* way, int first_id, std::vector<Move>& moves) {
  if (way == nullptr || way->left == nullptr) return way != nullptr ? way->tile : kNoTile;
  const int left = play(way->left, first_id, moves);
  const int right = play(way->right, first_id, moves);
  moves.push_back({way->made.op, left, right});
  return first_id + static_cast<int>(moves.size()) - 1;
}

}  // namespace

Finish finish(const Puzzle& puzzle, const Merged& played, Budget& budget) {
  using enum Familiarity;
  struct Stage {
    Familiarity operators;
    Steps steps;
    bool negates_twice = false;  // tried last, or hints could turn one sign to and fro for ever
  };
  constexpr auto kStages = std::to_array<Stage>({{kBasic, Steps::kNonNegative},
                                                 {kBasic, Steps::kWhole},
                                                 {kEveryday, Steps::kWhole},
                                                 {kEveryday, Steps::kAny},
                                                 {kSchool, Steps::kAny},
                                                 {kAdvanced, Steps::kAny},
                                                 {kObscure, Steps::kAny},
                                                 {kObscure, Steps::kAny, true}});
  const bool negated = std::ranges::any_of(
      played.tiles, [](const Tile& tile) { return tile.node->op == Op::kNegate; });
  Finish finish;
  for (const Stage& stage : kStages) {
    Rules rules = puzzle.rules;
    rules.steps = std::max(rules.steps, stage.steps);
    const Ops operators = rules.operators & ops_up_to(stage.operators);
    const bool last =
        rules == puzzle.rules && operators == rules.operators && (stage.negates_twice || !negated);
    const Budget::Allowance allowance(budget, last ? Share{} : Share{1, 4});
    TileSearch search(played.tiles, rules, operators, stage.negates_twice, budget);
    if (const Way* way = search.find(puzzle.target)) {
      play(way, static_cast<int>(puzzle.numbers.size() + played.lines.size()), finish.moves);
      if (played.lines.size() + finish.moves.size() <= kMostMoves)
        finish.verdict = Verdict::kSolved;
      break;
    }
    if (last && search.exhaustive()) finish.verdict = Verdict::kImpossible;
    if (last) break;
  }
  return finish;
}

}  // namespace make10
