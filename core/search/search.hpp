#pragma once

#include "search/budget.hpp"
#include "search/derivation.hpp"

namespace make10 {

/// From so many numbers, a search cannot afford every spelling. It tries whole steps first: they
/// are far fewer, and often enough.
constexpr int kManyNumbers = 8;

/// The fast solver.
///
/// A solution's last step joins a value of some of the numbers with a value of the rest. The
/// smaller side has at most half the numbers, so its values can be listed. For each of them the
/// search undoes each operator, which leaves one question: can the larger side make this value?
/// That is the first question again, with fewer numbers. A table answers it where there is one;
/// elsewhere the search recurses and remembers.
///
/// Most questions end early. A value taller than the group's ceiling cannot be made (see
/// `Fraction::height`), and a group that is asked often fills a sieve with all that it makes.
/// Tables, sieves and memories only save time: without room for them the search is just slower.
///
/// One-sided steps that change nothing (√1, 2!) and double negations are never taken. With those
/// gone every stack of one-sided operators ends, so the search is finite and its "no" is a proof.
///
/// Visitors return true to stop, and the functions that take them say whether they were stopped.
class Search {
 public:
  /// Searches with `operators`, which are some or all of those that the rules allow.
  Search(const Numbers& numbers, const Rules& rules, Ops operators, Budget& budget, Arena& arena,
         Signs signs = Signs::kBoth);

  /// The same with only the signs that the puzzle's target needs.
  Search(const Puzzle& puzzle, Ops operators, Budget& budget, Arena& arena);

  /// What derivations are wanted for. Each needs more of them than the one before.
  enum class Want : std::uint8_t {
    kVerdict,
    kIdeas,      // takes one "anything" for 0 × anything, and one grouping from `kManyNumbers`
    kSpellings,  // takes them all
  };

  /// The chain of + − or of × ÷ that the step just undone belongs to.
  ///
  /// Where its links can be grouped at will, one way of taking it apart is enough: the one whose
  /// small side is as large as they allow. If the other links then part in two, neither part is
  /// larger than that side. One with at most half the numbers would be a larger small side itself,
  /// and beside one with more, the other part could join the small side. So splits with a side of
  /// more than `widest` numbers skip the chain's operators.
  struct OpenChain {
    Ops ops;
    int widest;
  };

  struct Options {
    bool may_negate = true;  // false just under a negation
    Want want = Want::kIdeas;
    OpenChain chain{};
  };

  /// A quick look that is sure only of a "no".
  bool rules_out(Group& group, const Fraction& value);

  bool can_make(const Fraction& target);
  bool can_make(Group& group, const Fraction& value, OpenChain chain = {});

  /// Unless a verdict is wanted, it may now and then offer an operand that has no derivation.
  bool each_derivation(Group& group, const Fraction& value, const Options& options,
                       Callback<bool(const Derivation&)> visit);

  enum class Yield : std::uint8_t { kNothing, kSomething, kEnough };

  /// Has `look` try the group's splits until one yields enough. It skips the runs of them that the
  /// notes say yield nothing for the `question()` in hand, and notes each long run that it finds.
  template <typename Key, typename Look>
  bool each_open_split(Group& group, const Key& question, const Look& look);

  /// Visits all that the group can make, perhaps more than once.
  bool each_value(Group& group, Callback<bool(const Fraction&)> visit);

  /// Visits what two-sided operators make of two values; see `Split`. Where signs are free it wants
  /// only their sizes, and negating its results gives the rest.
  bool each_result(Ops small_left, Ops small_right, const Fraction& small, const Fraction& large,
                   Callback<bool(const Fraction&)> visit);

  /// Visits `value` and all that stacks of the one-sided `ops` make of it. None starts with
  /// `barred`.
  bool each_one_sided(const Fraction& value, Ops ops, Callback<bool(const Fraction&)> visit,
                      Ops barred = {});

  // Each says whether the group has its table afterwards.
  bool build_table(Group& group);
  bool build_table_if_small(Group& group);

  /// Takes a step under the rules, and notes when it was too large to judge.
  Fraction step(Op op, const Fraction& left, const Fraction& right = {});

  /// Why what the search has not found might still exist.
  [[nodiscard]] Stop stop() const {
    if (budget_.exhausted()) return Stop::kBudget;
    return doubt_ ? Stop::kStepTooLarge : Stop::kDone;
  }
  [[nodiscard]] bool exhaustive() const { return stop() == Stop::kDone; }

  [[nodiscard]] Ops operators() const { return operators_; }
  [[nodiscard]] Steps steps() const { return referee_.steps(); }
  /// Whether `each_whole_step` takes just the steps that the search may.
  [[nodiscard]] bool whole_steps() const { return whole_steps_; }
  [[nodiscard]] bool free_signs() const { return free_signs_; }
  /// A lone number is left out, as it may be negative to begin with.
  [[nodiscard]] bool signs_are_free_in(const Group& group) const {
    return free_signs_ && group.count > 1;
  }
  /// Whether a value in such a group's table stands for its negative too.
  [[nodiscard]] bool has_twin(const Fraction& size) const;
  [[nodiscard]] Ops sign_takers() const { return sign_takers_; }
  [[nodiscard]] bool no_negatives() const { return no_negatives_; }
  [[nodiscard]] Groups& groups() { return groups_; }
  [[nodiscard]] Budget& budget() const { return budget_; }
  [[nodiscard]] Arena& arena() const { return arena_; }

 private:
  struct Question;

  // What is left of the arena when each kind of memory stops growing; the last is for answers.
  static constexpr std::size_t kSpareForMemories = Arena::kCap / 2;
  static constexpr std::size_t kSpareForAnswers = Arena::kCap / 4;

  [[nodiscard]] bool plausible(const Group& group, const Fraction& value) const;
  /// Where steps are whole, a number with a point cannot be negated.
  [[nodiscard]] bool may_turn(const Fraction& value) const {
    return steps() == Steps::kAny || value.is_whole();
  }
  bool derive(Group& group, const Fraction& value, const Options& options,
              Callback<bool(const Derivation&)> visit);
  bool derive_from_splits(Group& group, const Fraction& value, const Options& options,
                          Callback<bool(const Derivation&)> visit);
  bool derive_from_split(Question& question, const Split& split);
  std::span<const ValueSet::Entry> tall_enough(Question& question, const Split& split);
  bool derive_without_table(Question& question, const Split& split);
  bool derive_from_candidate(Question& question, const Split& split, const ValueSet::Entry& entry);
  bool derive_with_each(Question& question, const Split& split, Ops left, Ops right,
                        const Fraction& known);
  bool derive_with(Question& question, const Split& split, Op op, Side side, const Fraction& known);
  Fraction operand_of(Op op, Group& group, const Fraction& value, const Options& options);
  std::size_t recall(Hash run);
  void note(Hash run, std::size_t barren, const Group& group, Work work);
  Work spend_on(const Fraction& result);

  bool each_base_value(Group& group, Callback<bool(const Fraction&)> visit);
  bool each_combination(const Split& split, Callback<bool(const Fraction&)> visit);

  [[nodiscard]] std::size_t steps_to_list(Group& group);
  [[nodiscard]] std::size_t steps_worth_taking(Group& group);
  void fill_sieve_if_worth_it(Group& group);
  [[nodiscard]] bool fits_doubles(const Group& group) const;
  bool fill(Sieve& sieve, Group& group);
  bool order_by_height(Group& group);
  bool list_exactly(Group& group, ValueSet& table);

  [[nodiscard]] bool fits_machine(const Group& group) const;
  bool list_by_machine(Group& group, ValueSet& table);
  void add_whole_steps(const Split& split, ValueSet& table) const;
  bool add_fraction_steps(const Split& split, ValueSet& table);

  Budget& budget_;
  Arena& arena_;
  Referee referee_;
  Ops operators_;
  Groups groups_;
  Hash setting_;       // of the numbers and the rules, for the notes
  bool no_negatives_;  // among numbers and steps alike
  bool free_signs_;    // see `signs_are_free`
  bool whole_steps_;
  Ops sign_takers_;     // see `sign_takers_of`
  Ops chains_;          // those whose links may be regrouped at will; see `OpenChain`
  bool doubt_ = false;  // a step was too large to hold
};

}  // namespace make10
