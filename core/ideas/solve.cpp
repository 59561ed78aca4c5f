#include "ideas/solve.hpp"

#include "ideas/form.hpp"
#include "ideas/speller.hpp"
#include "search/signs.hpp"

namespace make10 {
namespace {

/// With enough ideas in hand, the search still goes on for this long in case of simpler ones.
/// Small puzzles finish well within it.
constexpr Work kPatience = 2'000'000;

/// Solves in stages: the basic operators, then each extra one alone, then all together. Ideas
/// rank in that order, so the wide last search is needed only when the others find too few.
class Solver {
 public:
  Solver(const Puzzle& puzzle, std::size_t limit, Budget& budget)
      : puzzle_(puzzle),
        limit_(limit),
        budget_(budget),
        patience_(budget.spent() + std::min(kPatience, budget.left() / 4)) {}

  Solutions run() && {
    const Ops all = puzzle_.rules.operators;
    const Ops extras = all & kExtra;
    try_whole_steps();
    if (!extras.empty() && !satisfied(found_)) early_stage(all - extras);
    if (extras.size() > 1 && !satisfied(found_)) {
      for (const Op extra : extras) early_stage((all - extras) | Ops{extra});
    }
    const bool exhaustive = !satisfied(found_) && stage(all, puzzle_.rules);
    if (found_ > 0) result_.verdict = Verdict::kSolved;
    if (found_ == 0 && exhaustive) result_.verdict = Verdict::kImpossible;
    result_.complete = (exhaustive || (found_ > 0 && one_idea())) && found_ <= limit_;
    if (found_ == 0 || (found_ < limit_ && !result_.complete)) budget_.note(stop_);
    return std::move(result_);
  }

 private:
  /// Whatever makes 0 is just 0.
  [[nodiscard]] bool one_idea() const { return puzzle_.target == 0; }

  /// One idea past the limit shows that the list is not complete. Whoever asks for a single idea
  /// wants it soon, and is not kept waiting for that.
  [[nodiscard]] std::size_t wanted() const { return limit_ == 1 || one_idea() ? 1 : limit_ + 1; }

  [[nodiscard]] bool satisfied(std::size_t found) const {
    return found >= wanted() || (found > 0 && found == limit_ && budget_.spent() >= patience_);
  }

  void try_whole_steps() {
    Rules rules = puzzle_.rules;
    if (std::ssize(puzzle_.numbers) < kManyNumbers || rules.steps != Steps::kAny || !rules.use_all)
      return;
    rules.steps = Steps::kWhole;
    const Budget::Allowance allowance(budget_, budget_.left() / 16);
    stage(rules.operators & kBasic, rules);
  }

  void early_stage(Ops operators) {
    const Budget::Allowance allowance(budget_, budget_.left() / 16);
    if (limit_ > 0 || found_ == 0) stage(operators, puzzle_.rules);
  }

  /// Says whether it found all that these operators offer.
  bool stage(Ops operators, const Rules& rules) {
    Arena arena;
    Search search(puzzle_.numbers, rules, operators, budget_, arena,
                  signs_needed(puzzle_, operators));
    if (limit_ == 0) {
      found_ = search.can_make(puzzle_.target) ? 1 : 0;
      result_.sufficient = operators;
      stop_ = search.stop();
      return search.exhaustive();
    }
    Shortlist shortlist(result_.ideas, arena);
    const bool whole_lists = collect(search, rules, shortlist);
    found_ = std::max(found_, shortlist.size());
    result_.ideas = shortlist.cheapest(limit_, Referee(puzzle_.rules));
    return whole_lists && search.exhaustive();
  }

  /// Many expressions may turn out to be one idea, so lists that ended early are tried longer.
  bool collect(Search& search, const Rules& rules, Shortlist& shortlist) {
    const bool basic = !search.operators().has_any(kExtra);
    // The basic operators keep every path, as their spellings in order are picked from those.
    const bool by_sizes = sizes_suffice(puzzle_, search.operators()) && !basic;
    for (std::size_t enough = one_idea() ? 1 : limit_;; enough *= 4) {
      Speller speller(search, {.enough = enough, .patience = patience_, .sizes_suffice = by_sizes});
      const bool whole_lists =
          speller.each_solution(puzzle_.target, [&](const Node& node, const Cost& cost) {
            shortlist.offer(form_of(node, search.arena()).key, node, cost);
            most_numbers_ = std::max(most_numbers_, cost.numbers);
            // Without extra operators, no idea with more numbers can rank above one with fewer.
            if (basic && shortlist.size() >= wanted()) speller.stop_after(cost.numbers);
          });
      stop_ = std::max(search.stop(), speller.crowded() ? Stop::kMemory : Stop::kDone);
      if (!whole_lists && !satisfied(shortlist.size()) && stop_ < Stop::kMemory) continue;
      if (shortlist.has_news() && !rules.in_order) respell(search, speller, rules, shortlist);
      return whole_lists;
    }
  }

  /// It spends nothing of the budget, so that the order as typed cannot change which ideas are
  /// found.
  void respell(const Search& any_order, Speller& speller, Rules rules, Shortlist& shortlist) const {
    Arena& arena = any_order.arena();
    const auto offer = [&](const Node& node, const Cost& cost) {
      shortlist.offer_in_order(form_of(node, arena).key, node, cost);
    };
    if (speller.knows_every_order())
      return speller.each_in_order(puzzle_.numbers, puzzle_.target, offer);
    const Ops operators = any_order.operators();
    const Work work = std::min(kPatience, budget_.total() / 4);
    Budget budget(Limits{work});
    rules.in_order = true;
    // Where no idea needs a negative step, no spelling that takes one would be shown.
    Search search(puzzle_.numbers, rules, operators, budget, arena,
                  signs_needed(puzzle_, operators));
    Speller(search, {1, work, false, most_numbers_}).each_solution(puzzle_.target, offer);
  }

  const Puzzle& puzzle_;
  std::size_t limit_;
  Budget& budget_;
  Work patience_;
  std::size_t found_ = 0;
  int most_numbers_ = 0;     // in any expression found
  Stop stop_ = Stop::kDone;  // of the latest stage
  Solutions result_;
};

}  // namespace

Solutions solve(const Puzzle& puzzle, std::size_t limit, Budget& budget) {
  return Solver(puzzle, limit, budget).run();
}

}  // namespace make10
