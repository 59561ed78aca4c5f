#include "ideas/solve.hpp"

#include "ideas/form.hpp"
#include "ideas/speller.hpp"
#include "search/stages.hpp"

namespace make10 {
namespace {

/// Stages widen in the order that ideas rank in, so a wider one is needed only while those before
/// it have found too few.
class Solver {
 public:
  Solver(const Puzzle& puzzle, std::size_t limit, Budget& budget)
      : puzzle_(puzzle),
        limit_(limit),
        budget_(budget),
        patience_(budget.spent() + std::min(kPatience, budget.left(share::kPatienceAtMost))) {}

  Solutions run() && {
    each_stage(puzzle_, limit_ == 0 ? share::kVerdict : share::kIdeas, budget_,
               [&](const Stage& stage) { return ends_with(stage); });
    if (found_ > 0) result_.verdict = Verdict::kSolved;
    if (found_ == 0 && exhaustive_) result_.verdict = Verdict::kImpossible;
    result_.complete = (exhaustive_ || (found_ > 0 && one_idea())) && found_ <= limit_;
    if (found_ == 0 || (found_ < limit_ && !result_.complete)) budget_.note(stop_);
    return std::move(result_);
  }

 private:
  /// Whatever makes 0 is just 0.
  [[nodiscard]] bool one_idea() const { return puzzle_.target == 0; }

  /// One idea past the limit shows that the list is not complete. A limit of 1 skips that, to be
  /// quick.
  [[nodiscard]] std::size_t wanted() const { return limit_ == 1 || one_idea() ? 1 : limit_ + 1; }

  [[nodiscard]] bool satisfied(std::size_t found) const {
    return found >= wanted() || (found > 0 && found == limit_ && budget_.spent() >= patience_);
  }

  /// Searches one stage, and says whether a wider one could add nothing that is wanted.
  bool ends_with(const Stage& stage) {
    Arena arena;
    Search search(puzzle_.numbers, stage.rules, stage.operators, budget_, arena,
                  signs_needed(puzzle_, stage.operators));
    if (limit_ == 0) {
      found_ = search.can_make(puzzle_.target) ? 1 : 0;
      result_.sufficient = stage.operators;
      stop_ = search.stop();
      exhaustive_ = stage.complete && search.exhaustive();
      return found_ > 0 || exhaustive_;
    }
    Shortlist shortlist(result_.ideas, arena);
    exhaustive_ = collect(search, shortlist) && stage.complete && search.exhaustive();
    found_ = std::max(found_, shortlist.size());
    result_.ideas = shortlist.cheapest(limit_, Referee(puzzle_.rules));
    return satisfied(shortlist.count_up_to(stage.covers));
  }

  /// Says whether no list of expressions ended early. Many expressions may turn out to be one idea,
  /// so lists that did are tried longer.
  bool collect(Search& search, Shortlist& shortlist) {
    const Ops operators = search.plan().operators;
    // The basic operators keep every path, as their spellings in order are picked from those.
    const bool positive_operands = operators.has_any(kExtra) && sizes_suffice(puzzle_, operators) &&
                                   budget_.shortcuts().has(Shortcut::kPositiveOperands);
    for (std::size_t enough = one_idea() ? 1 : limit_;; enough *= 4) {
      Speller speller(
          search,
          {.enough = enough, .patience = patience_, .positive_operands = positive_operands});
      const bool whole_lists =
          speller.each_solution(puzzle_.target, [&](const Node& node, const Cost& cost) {
            shortlist.offer(form_of(node, search.arena()).key, node, cost);
            most_numbers_ = std::max(most_numbers_, cost.numbers);
            // No idea with more numbers can rank above the most familiar ones with fewer.
            if (shortlist.count_up_to(Familiarity::kBasic) >= wanted())
              speller.stop_after(cost.numbers);
          });
      stop_ = std::max(search.stop(), speller.out_of_memory() ? Stop::kMemory : Stop::kDone);
      if (!whole_lists && !satisfied(shortlist.size()) && stop_ < Stop::kMemory) continue;
      if (shortlist.changed() && !puzzle_.rules.in_order) respell(search, speller, shortlist);
      return whole_lists;
    }
  }

  /// Offers spellings in the typed order. It spends nothing of the budget, so that the order cannot
  /// change which ideas are found.
  void respell(const Search& any_order, Speller& speller, Shortlist& shortlist) const {
    Arena& arena = any_order.arena();
    const auto offer = [&](const Node& node, const Cost& cost) {
      shortlist.offer_in_order(form_of(node, arena).key, node, cost);
    };
    if (speller.knows_every_order())
      return speller.each_in_order(puzzle_.numbers, puzzle_.target, offer);
    const Plan& plan = any_order.plan();
    const Work work = std::min(kPatience, budget_.total(share::kPatienceAtMost));
    Budget budget({.work = work, .shortcuts = plan.shortcuts});
    Rules rules = plan.rules;
    rules.in_order = true;
    // Where no idea needs a negative step, no spelling that takes one would be shown.
    Search search(puzzle_.numbers, rules, plan.operators, budget, arena,
                  signs_needed(puzzle_, plan.operators));
    Speller(search, {.enough = 1, .patience = work, .most_numbers = most_numbers_})
        .each_solution(puzzle_.target, offer);
  }

  const Puzzle& puzzle_;
  std::size_t limit_;
  Budget& budget_;
  Work patience_;
  std::size_t found_ = 0;
  int most_numbers_ = 0;  // in any expression found
  // Of the latest stage:
  Stop stop_ = Stop::kDone;
  bool exhaustive_ = false;  // it found all that the puzzle has
  Solutions result_;
};

}  // namespace

Solutions solve(const Puzzle& puzzle, std::size_t limit, Budget& budget) {
  return Solver(puzzle, limit, budget).run();
}

}  // namespace make10
