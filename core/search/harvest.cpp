// Hardly any last step leads to a target that is still open. So a sieve holds the sizes that would,
// each step is taken in doubles first, and only what passes is computed exactly.

#include "search/harvest.hpp"

#include "search/screen.hpp"

namespace make10 {
namespace {

using Entry = ValueSet::Entry;

/// The power, unless it is certainly not whole, or past the bound, whatever the exponent's sign.
[[gnu::always_inline]] inline Ops raising(const Entry& base, const Entry& exponent) {
  const std::int64_t top = std::abs(base.num);
  const std::int64_t times = std::abs(exponent.num);
  const int bits = 63 - std::countl_zero(static_cast<std::uint64_t>(top | base.den));
  if (bits == 0 || times == 0) return {Op::kPower};  // a base of 0 or ±1, or anything^0
  const bool may_have_root = exponent.den <= bits;
  const bool fits = may_have_root && times < kBoundBits && bits * times < kBoundBits * exponent.den;
  // Only a whole number, or 1 over one, has a whole power.
  return fits && (base.den == 1 || top == 1) ? Ops{Op::kPower} : Ops{};
}

/// A bit for each whole number that may be small enough to have a factorial, and none for the rest.
std::uint64_t bit_for(double whole) {
  return whole >= 0 && whole <= kBoundBits ? std::uint64_t{1} << static_cast<int>(whole) : 0;
}

class Harvest {
 public:
  Harvest(Search& search, std::int64_t from, std::span<Verdict> verdicts)
      : search_(search), from_(static_cast<double>(from)), verdicts_(verdicts) {}

  bool run() {
    const auto take = [this](const Fraction& value) { return this->take(value); };
    Groups& groups = search_.groups();
    Group& all = *groups.goals().back();
    for (const Split& split : groups.splits(all)) {
      if (!search_.build_table(*split.small) || !search_.build_table(*split.large)) return false;
      sieve_what_is_wanted();
      for (const Entry& small : split.small->made.entries()) join(split, small, take);
    }
    for (Group* goal : groups.goals()) {
      static_cast<void>(goal == &all ? groups.each_numeral_value(all, take)
                                     : search_.each_value(*goal, take));
    }
    return search_.exhaustive();
  }

 private:
  /// One-sided operators keep a size, or take its root, or else take only small whole numbers.
  void sieve_what_is_wanted() {
    wanted_.open(2 * verdicts_.size() + 256, search_.arena());
    const auto want = [this](double size) {
      for (wanted_.add(size); size > 1 && size < 0x1p64;) wanted_.add(size *= size);
    };
    for (int size = 0; size <= kBoundBits; ++size) {
      if ((taken_ >> size & 1) == 0) want(size);
    }
    for (double target = from_; const Verdict verdict : verdicts_) {
      if (verdict == Verdict::kUndecided) want(std::abs(target));
      ++target;
    }
  }

  /// Takes the steps that join one value of the small side with any of the large side.
  void join(const Split& split, const Entry& small, Callback<bool(const Fraction&)> take) {
    const Fraction one = small.exact();
    if (search_.budget().exhausted() || (search_.free_signs() && one.is_negative())) return;
    const std::span<const Entry> larges = split.large->made.entries();
    search_.budget().spend(2 * kScreenWork * static_cast<Work>(larges.size()));
    const bool powers = search_.operators().has(Op::kPower);
    // A step and its inverse are in one chain, so the screen serves forwards too.
    Screen screen(small, false, true);
    const Entry* end = larges.data() + larges.size();
    const Entry* passed = screen.next(larges.data(), end, wanted_);
    for (const Entry& large : larges) {
      Ops chains;
      if (&large == passed) {
        for (const Op op : screen.on_left() | screen.on_right()) chains = chains | chain_of(op);
        passed = screen.next(passed + 1, end, wanted_);
      }
      // Powers bring the bound, so both parts of each entry fit.
      const Ops left = powers ? chains | raising(small, large) : chains;
      const Ops right = powers ? chains | raising(large, small) : chains;
      if ((left | right).empty()) continue;
      search_.each_result(split.small_left & left, split.small_right & right, one, large.exact(),
                          take);
    }
  }

  bool take(const Fraction& value) {
    if (!value.is_whole()) return false;
    const double near = value.approximate();
    if (!wanted_.passes(near) || (taken_ & bit_for(near)) != 0) return false;
    return search_.each_one_sided(value, kOneSided, [this](const Fraction& made) {
      const double whole = made.approximate();
      const double place = whole - from_;
      if (place >= 0 && place < static_cast<double>(verdicts_.size()))
        verdicts_[static_cast<std::size_t>(place)] = Verdict::kSolved;
      taken_ |= bit_for(whole);
      return false;
    });
  }

  Search& search_;
  double from_;
  std::span<Verdict> verdicts_;
  Sieve wanted_{INFINITY, false};
  std::uint64_t taken_ = 0;  // the bits of those that have had their one-sided steps
};

}  // namespace

bool harvest(Search& search, std::int64_t from, std::span<Verdict> verdicts) {
  return Harvest(search, from, verdicts).run();
}

}  // namespace make10
