#include "coach/targets.hpp"

#include "search/harvest.hpp"
#include "search/search.hpp"
#include "search/signs.hpp"
#include "search/sweep.hpp"

namespace make10 {
namespace {

/// Settles what it can of the undecided targets, all with one search and its tables.
class Settler {
 public:
  Settler(const Puzzle& first, Ops operators, Budget& budget, std::vector<Verdict>& verdicts)
      : from_(static_cast<std::int64_t>(first.target)),
        last_word_(operators == first.rules.operators),
        budget_(budget),
        verdicts_(verdicts),
        // Whatever makes 0 does so with no negative step too.
        search_(first.numbers, first.rules, operators, budget, arena_,
                signs_needed({first.numbers, from_ < 0 ? from_ : 1, first.rules}, operators)) {}

  void run() {
    if (by_sweep() || by_harvest()) return;
    // A hard target must not starve the easy ones, so its share of what is left starts small. Small
    // shares may be too small for any, so each round leaves half for the next.
    Stop stop = Stop::kBudget;
    for (const Work shares : {256, 16, 1}) {
      if (stop == Stop::kBudget)
        stop = ask_each(shares > 1 ? budget_.left() / 2 : budget_.left(), shares);
    }
    if (last_word_) budget_.note(stop);
  }

 private:
  /// A "no" counts only if these are all the operators allowed.
  [[nodiscard]] Verdict unmade() const {
    return last_word_ ? Verdict::kImpossible : Verdict::kUndecided;
  }

  bool by_sweep() {
    const std::span<const std::uint8_t> made = sweep(search_, from_, verdicts_.size());
    for (std::size_t place = 0; place < made.size(); ++place) {
      verdicts_[place] = made[place] != 0 ? Verdict::kSolved : unmade();
    }
    return !made.empty();
  }

  /// Questions come first, as a few easy ones cost far less than the pass.
  bool by_harvest() {
    constexpr Work kForQuestions = 500'000;
    if (std::ssize(search_.groups().numbers()) > kMostHarvested) return false;
    if (ask_each(kForQuestions, 1) == Stop::kDone) return true;
    if (!harvest(search_, from_, verdicts_)) return false;
    for (Verdict& verdict : verdicts_) {
      if (verdict == Verdict::kUndecided) verdict = unmade();
    }
    return true;
  }

  /// Spends at most `work`, and on each target at most one of so many shares of what is left.
  Stop ask_each(Work work, Work shares) {
    const Budget::Allowance round(budget_, work);
    Work waiting = 0;
    for (const Verdict verdict : verdicts_) waiting += verdict == Verdict::kUndecided ? 1 : 0;
    Stop stop = Stop::kDone;
    for (std::int64_t next = from_; Verdict& verdict : verdicts_) {
      const std::int64_t target = next++;
      if (verdict != Verdict::kUndecided) continue;
      if (budget_.exhausted()) return Stop::kBudget;
      const Budget::Allowance allowance(budget_, budget_.left() / std::min(waiting--, shares));
      if (search_.can_make(target)) {
        verdict = Verdict::kSolved;
      } else if (search_.exhaustive()) {
        verdict = unmade();
      } else {
        stop = std::max(stop, search_.stop());
      }
    }
    return stop;
  }

  std::int64_t from_;
  bool last_word_;
  Budget& budget_;
  std::vector<Verdict>& verdicts_;
  Arena arena_;
  Search search_;
};

}  // namespace

Result<std::vector<Verdict>> targets(const Numbers& numbers, const Rules& rules, std::int64_t from,
                                     std::int64_t to, Budget& budget) {
  if (to < from || to - from >= kMostTargets) return fact("bad-option/targets");
  std::vector<Verdict> verdicts(to - from + 1, Verdict::kUndecided);
  const Puzzle first{numbers, from, rules};
  if (rules.operators.has_any(kExtra)) {
    const Budget::Allowance allowance(budget, budget.left() / 4);
    Settler(first, rules.operators & kBasic, budget, verdicts).run();
  }
  Settler(first, rules.operators, budget, verdicts).run();
  return verdicts;
}

}  // namespace make10
