// Where values are dense, asking for the target's neighbours one by one soon succeeds. Where they
// are sparse, the search runs backwards on a window around the target instead of on one value,
// and the window narrows with each find. Windows are rounded outwards and only choose what to
// look at; every value is still computed exactly.

#include "search/nearest.hpp"

#include <cmath>
#include <limits>

#include "search/search.hpp"
#include "search/signs.hpp"
#include "support/sort.hpp"

namespace make10 {
namespace {

struct Window {
  double low = -std::numeric_limits<double>::infinity();
  double high = std::numeric_limits<double>::infinity();

  [[nodiscard]] bool holds_zero() const { return low <= 0 && high >= 0; }

  /// Between two ends, with room for the rounding of any operands up to `scale`.
  static Window between(double one, double other, double scale = 0) {
    const auto slack = [scale](double end) { return (std::abs(end) + std::abs(scale)) * 1e-14; };
    if (other < one) std::swap(one, other);
    return {one - slack(one), other + slack(other)};
  }
};

/// Where the other operand must lie for a basic `op`, with `known` on `side`, to land in `result`.
Window undo(Op op, const Window& result, double known, Side side) {
  const auto [low, high] = result;
  if (std::isinf(low)) return result;
  if (op == Op::kAdd) return Window::between(low - known, high - known, known);
  if (op == Op::kMultiply) return Window::between(low / known, high / known);
  if (side == Side::kRight) {
    return op == Op::kSubtract ? Window::between(low + known, high + known, known)
                               : Window::between(low * known, high * known);
  }
  if (op == Op::kSubtract) return Window::between(known - low, known - high, known);
  return result.holds_zero() ? Window{} : Window::between(known / low, known / high);
}

class Scan {
 public:
  using Visit = Callback<void(const Fraction&)>;

  Scan(Search& search, const Puzzle& puzzle)
      : target_(puzzle.target),
        search_(search),
        indexes_(search.arena().array<Index>(std::size_t{1} << puzzle.numbers.size())),
        whole_steps_(puzzle.rules.steps != Steps::kAny) {}

  std::optional<Int> run(bool by_window) {
    const auto consider = [&](const Fraction& value) {
      if (value.is_whole() && (!best_ || rank(value.num()) < rank(*best_))) {
        best_ = value.num();
        const auto distance = static_cast<double>((value - target_).abs().num());
        const auto target = static_cast<double>(target_);
        window_ = Window::between(target - distance, target + distance, distance);
        ++narrowings_;
      }
    };
    for (Group* goal : search_.groups().goals()) {
      if (by_window) {
        within(*goal, [&] { return window_; }, consider);
      } else {
        search_.each_value(*goal, [&](const Fraction& value) { return consider(value), false; });
      }
    }
    return best_;
  }

 private:
  struct Ranked {
    double value;
    std::size_t place;
  };

  /// A table, arranged for questions about windows.
  struct Index {
    std::span<Ranked> sorted;
    Sieve coarse;
  };
  static constexpr int kCoarseBits = 14;

  [[nodiscard]] Int rank(Int value) const {
    return value > target_ ? 2 * (value - target_) + 1 : 2 * (target_ - value);
  }

  [[nodiscard]] bool out_of_reach(const Group& group, const Window& window) const {
    if (whole_steps_ && std::ceil(window.low) > window.high) return true;
    if (window.holds_zero()) return false;
    const auto [near, far] = window.low > 0 ? window : Window{-window.high, -window.low};
    if (const Index& index = indexes_[group.mask]; !index.sorted.empty()) {
      // Whatever lies in so narrow a window shares its coarse bit with one of the ends.
      const bool narrow = (far - near) * (4 << kCoarseBits) < near;
      return narrow && (index.coarse.has_bit(near) | index.coarse.has_bit(far)) == 0;
    }
    const auto ceiling = static_cast<double>(group.ceiling + 1);
    return group.ceiling < kSafeHeight && (near > ceiling || far * ceiling < 1);
  }

  /// Visits at least those values of the group that lie in the window, which may narrow meanwhile.
  void within(Group& group, Callback<Window()> window_now, Visit visit) {
    search_.budget().spend(kStepWork);
    if (group.count <= 4 && search_.require_table(group)) return in_table(group, window_now, visit);
    Window window = window_now();
    int seen = narrowings_;
    const auto current = [&] {
      if (std::exchange(seen, narrowings_) != narrowings_) window = window_now();
      return window;
    };
    for (const Split& split : search_.groups().splits(group)) {
      if (search_.budget().exhausted() || !search_.require_table(*split.small)) continue;
      // Products first: they get near a far target soonest, which counts if the budget runs out.
      const std::array<std::pair<Ops, Side>, 3> moves{
          {{split.small_right & kProducts, Side::kRight},
           {split.small_right & kSums, Side::kRight},
           {split.small_left, Side::kLeft}}};
      for (const ValueSet::Entry& known : split.small->made.entries()) {
        for (const std::pair<Ops, Side>& move : moves) {
          const Side side = move.second;
          for (const Op op : move.first) {
            const auto take_step = [&](const Fraction& other) {
              const Fraction value = side == Side::kRight ? search_.step(op, other, known.exact())
                                                          : search_.step(op, known.exact(), other);
              if (value.ok()) visit(value);
              return value.ok();
            };
            search_.budget().spend(kSieveWork);
            if (known.num == 0 && kProducts.has(op)) {
              // This makes 0 or nothing, so one operand that works is enough.
              const bool legal =
                  (op == Op::kMultiply || side == Side::kLeft) && search_.step(op, 0, 1).ok();
              if (legal) search_.each_value(*split.large, take_step);
              continue;
            }
            const auto inner = [&] { return undo(op, current(), known.approximate(), side); };
            if (!out_of_reach(*split.large, inner())) {
              within(*split.large, inner, [&](const Fraction& other) { take_step(other); });
            }
          }
        }
      }
    }
  }

  void in_table(const Group& group, Callback<Window()> window_now, Visit visit) {
    const auto less = [](const Ranked& a, const Ranked& b) { return a.value < b.value; };
    const std::span<const ValueSet::Entry> entries = group.made.entries();
    std::span<Ranked>& sorted = indexes_[group.mask].sorted;
    if (sorted.empty()) {
      sorted = search_.arena().array<Ranked>(entries.size());
      for (std::size_t place = 0; place < entries.size(); ++place) {
        sorted[place] = {entries[place].approximate(), place};
      }
      sort_all(sorted, less);
      indexes_[group.mask].coarse = Sieve(group.made, search_.arena(), kCoarseBits);
    }
    const Window window = window_now();
    for (auto next = std::lower_bound(sorted.begin(), sorted.end(), Ranked{window.low, 0}, less);
         next != sorted.end() && next->value <= window.high; ++next) {
      visit(entries[next->place].exact());
    }
  }

  Int target_;
  std::optional<Int> best_;
  Search& search_;
  std::span<Index> indexes_;  // by mask
  Window window_;
  int narrowings_ = 0;
  bool whole_steps_;
};

std::optional<Int> first_neighbour(Search& search, Int target, int neighbours) {
  Budget& budget = search.budget();
  const Budget::Allowance allowance(budget, budget.left() / 3);
  for (int turn = 0; turn < neighbours && !budget.exhausted(); ++turn) {
    const Int value = target + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
    if (search.can_make(value)) return value;
  }
  return std::nullopt;
}

}  // namespace

Nearest nearest(const Puzzle& puzzle, Budget& budget) {
  Arena arena;
  const Ops operators = puzzle.rules.operators;
  Search search(puzzle.numbers, puzzle.rules, operators, budget, arena,
                signs_needed(puzzle, operators));
  // Windows pass through the basic operators only. With others the scan visits every value, so
  // it pays to ask more neighbours first.
  const bool by_window = (operators & kExtra).empty();
  Nearest found;
  found.value = first_neighbour(search, puzzle.target, by_window ? 5 : 200);
  if (!found.value) found.value = Scan(search, puzzle).run(by_window);
  found.proven = search.exhaustive();
  return found;  // NOLINT(clang-analyzer-core.StackAddressEscape): it holds only numbers
}

}  // namespace make10
