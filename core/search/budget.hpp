#pragma once

#include <algorithm>
#include <cstdint>

#include "search/notes.hpp"
#include "support/callback.hpp"

namespace make10 {

/// Work is counted, not timed, so that a puzzle has the same answer on every machine.
using Work = std::int64_t;

// Each kind of work counts in proportion to the time it takes.
constexpr Work kSieveWork = 1;   // one value against a sieve, or one step in machine integers
constexpr Work kScreenWork = 2;  // every operator undone in doubles, against a sieve
constexpr Work kStepWork = 4;    // one exact operation on small numbers, and its look-up
constexpr Work kSpellWork = 30;  // one expression built and filed
constexpr Work kStandardBudget = 300'000'000;

using Progress = Callback<void(double share)>;

/// What a searching call may spend, and whom it tells how far it has got.
struct Limits {
  Work work = kStandardBudget;
  const Progress* progress = nullptr;
};

/// Why a searching call ended. Where several apply, it is the last of them.
enum class Stop : std::uint8_t { kDone, kStepTooLarge, kMemory, kBudget };

/// One call's account against its limits. Every search within that call spends from it.
class Budget {
 public:
  explicit Budget(const Limits& limits = {})
      : total_(limits.work), limit_(limits.work), progress_(limits.progress) {}

  /// Records that the call's result falls short, and why.
  void note(Stop reason) { stop_ = std::max(stop_, reason); }
  /// The last word of a call that has made up for the searches within it that fell short.
  void conclude(Stop reason) { stop_ = reason; }
  [[nodiscard]] Stop stop() const { return exhausted() ? Stop::kBudget : stop_; }

  /// How far the call's long searches got. A later call that is given these goes on from there.
  Notes& notes() { return notes_; }

  [[nodiscard]] Work total() const { return total_; }
  [[nodiscard]] Work spent() const { return spent_; }
  [[nodiscard]] Work left() const { return std::max<Work>(limit_ - spent_, 0); }
  [[nodiscard]] bool exhausted() const { return spent_ >= limit_; }

  [[nodiscard]] bool overspent_by(Work work) const { return spent_ >= limit_ + work; }

  void spend(Work work) {
    spent_ += work;
    if (spent_ >= next_report_) report();
  }

  /// While this lives, only `work` more may be spent.
  class Allowance {
   public:
    Allowance(Budget& budget, Work work) : budget_(budget), limit_(budget.limit_) {
      budget.limit_ = std::min(limit_, budget.spent_ + work);
    }
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;
    ~Allowance() { budget_.limit_ = limit_; }

   private:
    Budget& budget_;
    Work limit_;
  };

  /// While this lives, a little more may be spent than is left, to write out what has been found.
  class Overdraft : Allowance {
   public:
    explicit Overdraft(Budget& budget) : Allowance(budget, budget.left()) {
      budget.limit_ = std::max(budget.limit_, budget.spent_ + 1'000'000 + budget.total_ / 16);
    }
  };

 private:
  static constexpr Work kReportEvery = 2'000'000;

  void report() {
    next_report_ = spent_ + kReportEvery;
    if (progress_ == nullptr) return;
    (*progress_)(std::min(1.0, static_cast<double>(spent_) / static_cast<double>(total_)));
  }

  Work total_;
  Work limit_;
  Work spent_ = 0;
  Work next_report_ = kReportEvery;
  const Progress* progress_;
  Stop stop_ = Stop::kDone;
  Notes notes_;
};

}  // namespace make10
