#include "coach/ladder.hpp"

#include <algorithm>
#include <utility>

#include "coach/check.hpp"
#include "coach/closest.hpp"
#include "coach/finish.hpp"
#include "coach/trick.hpp"
#include "expression/print.hpp"
#include "ideas/solve.hpp"

namespace make10 {
namespace {

constexpr std::size_t kMostRungs = 4;

/// The least familiar of some operators, and of those the last in the table.
Op least_familiar(Ops ops) {
  Op least = *ops;
  for (const Op op : ops) {
    if (operator_of(op).familiarity >= operator_of(least).familiarity) least = op;
  }
  return least;
}

/// Whether a step that a hint shows would be an answer by itself, as 2 ÷ (−1) is for 1 2 2 to −2
/// with numbers left out. Its minus sign reads as one that the player may write.
bool is_answer(const std::string& step, Puzzle puzzle) {
  puzzle.rules.operators = puzzle.rules.operators | Ops{Op::kNegate};
  Arena arena;
  return check(puzzle, step, arena)->correct();
}

/// Writes the rungs that come before the answer, where no move has been made.
class Hinter {
 public:
  Hinter(const Puzzle& puzzle, const Anatomy& answer, Budget& budget, Ladder& ladder)
      : puzzle_(puzzle),
        whole_(answer.whole),
        essential_(answer.essential),
        budget_(budget),
        ladder_(ladder) {}

  void run() {
    // Where one operator makes the target from all the numbers, any hint is the answer.
    const bool uses_all = std::cmp_equal(whole_.numbers, puzzle_.numbers.size());
    if (uses_all && whole_.steps < 2 && (whole_.operators - Ops{Op::kNumber}).size() < 2) return;

    if (whole_.has_fraction && impossible(Steps::kWhole, {})) {
      add(fact("hint/need-fraction"));
    } else {
      name_operator();
      name_trick();
    }
    // The steps of an answer run through a pair that cancels, so they would only mislead.
    if (!may_show_step() || is("trick/cancel")) return;
    const bool hides_aim = aim_is_answer();
    if (!is("trick/factors") && essential_.last.op != Op::kNegate && !hides_aim)
      add(fact("hint/aim", {print_step(essential_.last)}));
    if (may_show_start() || hides_aim) add(fact("hint/start", {print_step(*essential_.first)}));
  }

 private:
  /// An operator is needed only if a search proves that no solution does without it. Nobody should
  /// wait long for that, since a weaker hint will do.
  void name_operator() {
    const Budget::Allowance allowance(budget_, share::kProvingAHint);
    for (Ops left = whole_.operators & kExtra; !left.empty();) {
      const Op op = least_familiar(left);
      if (impossible(puzzle_.rules.steps, {op}))
        return add(fact("hint/need", {operator_of(op).name}));
      left = left - Ops{op};
    }
    if (const Ops extras = essential_.operators & kExtra; !extras.empty()) {
      add(fact("trick/operator", {operator_of(least_familiar(extras)).name}));
    }
  }

  void name_trick() {
    if (trick_says_nothing()) return;
    add(ladder_.trick);
    if (!whole_.numbers_differ) return;
    if (is("trick/cancel")) add(fact("hint/pair", {print(*whole_.cancelled)}));
    if (loses_numbers() && essential_.numbers < whole_.numbers && essential_.numerals > 1) {
      Fact numbers = fact("hint/numbers");
      each_step(essential_.last, [&](const Node& step) {
        if (step.left == nullptr) numbers.values.push_back(print(step));
      });
      add(std::move(numbers));
    }
  }

  [[nodiscard]] bool trick_says_nothing() const {
    if (is("trick/cancel") || loses_numbers()) return false;
    if (is("trick/factors")) return !may_show_step() || aim_is_answer();
    if (is("trick/negative") && puzzle_.target < 0) return true;
    if (is("trick/sum") && !puzzle_.rules.operators.has_any(kProducts)) return true;
    // The rung before has said it. Or the aim will, and the start needs the room.
    return !ladder_.rungs.empty() &&
           (is("trick/operator") || (may_show_start() && !is("trick/fraction")));
  }

  [[nodiscard]] bool loses_numbers() const { return is("trick/zero") || is("trick/spare"); }

  /// In anything smaller, a step would leave nothing to find.
  [[nodiscard]] bool may_show_step() const { return essential_.numerals + essential_.steps > 4; }
  [[nodiscard]] bool aim_is_answer() const {
    return is_answer(print_step(essential_.last), puzzle_);
  }
  /// A sum can start anywhere.
  [[nodiscard]] bool may_show_start() const { return essential_.steps > 2 && !is("trick/sum"); }

  [[nodiscard]] bool is(const char* trick) const { return ladder_.trick.code == trick; }

  [[nodiscard]] bool impossible(Steps steps, Ops without) const {
    Puzzle stricter = puzzle_;
    stricter.rules.steps = steps;
    stricter.rules.operators = stricter.rules.operators - without;
    return solve(stricter, 0, budget_).verdict == Verdict::kImpossible;
  }

  void add(Fact rung) { ladder_.rungs.push_back(std::move(rung)); }

  const Puzzle& puzzle_;
  const Outline& whole_;
  const Outline& essential_;
  Budget& budget_;
  Ladder& ladder_;
};

Ladder from_the_start(const Puzzle& puzzle, const std::string& text, Budget& budget) {
  Arena arena;
  const Anatomy answer(*check(puzzle, text, arena)->expression, arena);
  Ladder ladder{{}, trick_of(puzzle, answer)};
  Hinter(puzzle, answer, budget, ladder).run();
  ladder.rungs.push_back(fact("hint/answer", {text, to_text(puzzle.target)}));
  return ladder;
}

/// The last of some legal moves, as a hint shows it: "8 + 1", or "44".
std::string last_move(const Puzzle& puzzle, std::span<const Move> moves) {
  Arena arena;
  const std::string line = merge(puzzle, moves, arena)->lines.back();
  return line.substr(0, line.find(" = "));
}

/// The rungs that lead through `moves` to the target, from the tiles that the first `played` leave.
std::vector<Fact> lead_on(const Puzzle& puzzle, std::span<const Move> moves, std::size_t played) {
  const std::size_t left = moves.size() - played;
  if (left == 0) return {fact("hint/made", {to_text(puzzle.target)})};
  std::vector rungs{fact("hint/moves", {to_text(left), to_text(puzzle.target)})};
  const auto add = [&](Fact rung) {
    if (!is_answer(rung.values[0], puzzle)) rungs.push_back(std::move(rung));
  };
  // A last move that writes digits or a minus sign would show only the target.
  if (left > 1 && ((kTwoSided | kOneSided) - Ops{Op::kNegate}).has(moves.back().op))
    add(fact("hint/aim", {last_move(puzzle, moves)}));
  if (left > 2) add(fact("hint/start", {last_move(puzzle, moves.first(played + 1))}));
  return rungs;
}

/// The moves that were played, less any that must be undone, and then more that reach a value.
struct Route {
  std::vector<Move> moves;
  std::size_t kept = 0;  // of those that were played
  Int value = 0;
  bool proven = true;  // that no more could be kept
};

/// Takes moves back until the tiles can make one of the values. With none kept, it has no moves.
Route route_to(const std::vector<Int>& values, Puzzle puzzle, std::span<const Move> played,
               Budget& budget) {
  Route route{{played.begin(), played.end()}, played.size(), values[0]};
  for (; route.kept > 0; route.moves.resize(--route.kept)) {
    Arena arena;
    const Result<Merged> tiles = merge(puzzle, route.moves, arena);
    bool impossible = true;
    for (const Int value : values) {
      puzzle.target = value;
      const Budget::Allowance allowance(budget, share::kProvingAHint);
      const Finish found = finish(puzzle, *tiles, budget);
      impossible = impossible && found.verdict == Verdict::kImpossible;
      if (found.verdict != Verdict::kSolved) continue;
      route.moves.insert(route.moves.end(), found.moves.begin(), found.moves.end());
      route.value = value;
      return route;
    }
    route.proven = impossible;  // if these tiles cannot, then no later ones can
  }
  return route;
}

/// `simplest` is the answer for a player who must start again.
Ladder from_tiles(const Puzzle& puzzle, const Route& route, std::size_t played,
                  const std::string& simplest) {
  Arena arena;
  const Node* answer = route.kept == 0 ? check(puzzle, simplest, arena)->expression
                                       : merge(puzzle, route.moves, arena)->answer;
  answer = without_idle_brackets(answer, Referee(puzzle.rules), arena);
  const std::string undone = to_text(played - route.kept);
  const Fact undo = route.proven ? fact("hint/undo", {undone}) : fact("hint/go-back", {undone});
  Ladder ladder{route.kept == played ? lead_on(puzzle, route.moves, played) : std::vector{undo},
                trick_of(puzzle, {*answer, arena})};
  ladder.rungs.push_back(fact("hint/answer", {print(*answer), to_text(puzzle.target)}));
  return ladder;
}

}  // namespace

Ladder ladder(const Puzzle& puzzle, Budget& budget) { return *ladder(puzzle, Game{}, {}, budget); }

Result<Ladder> ladder(const Puzzle& puzzle, const Game& game, std::span<const Move> moves,
                      Budget& budget) {
  Arena arena;
  const Result<Merged> merged = merge(puzzle, moves, arena);
  if (!merged) return merged.refusal();
  const std::span<const Move> played = moves.first(merged->lines.size());

  const Solutions found = solve(puzzle, 1, budget);
  std::vector<Int>
      values;  // the target, or else the closest and its mirror image, which is as close
  std::string simplest;
  if (!found.ideas.empty()) {
    values = {puzzle.target};
    simplest = found.ideas[0].text;
  } else if (found.verdict == Verdict::kImpossible && game.near_misses) {
    const std::optional<Closest> near = closest(puzzle, budget);
    if (!near || !near->proven) return Ladder{};
    values = {near->value, 2 * puzzle.target - near->value};
    simplest = near->text;
  } else {
    return Ladder{};
  }

  const Route route = route_to(values, puzzle, played, budget);
  if (!route.proven) budget.note(Stop::kBudget);
  const Puzzle aimed{puzzle.numbers, route.value, puzzle.rules};
  Ladder ladder = played.empty() ? from_the_start(aimed, simplest, budget)
                                 : from_tiles(aimed, route, played.size(), simplest);
  std::vector<Fact>& rungs = ladder.rungs;
  if (route.value != puzzle.target)
    rungs.insert(rungs.begin(), fact("hint/closest", {to_text(route.value)}));
  while (rungs.size() > kMostRungs) rungs.erase(rungs.end() - 2);
  return ladder;
}

}  // namespace make10
