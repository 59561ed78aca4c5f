// Conversion only: each function checks its input with the core, calls it and converts the result.

#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include "arrays.hpp"
#include "coach/check.hpp"
#include "coach/explain.hpp"
#include "coach/way_out.hpp"
#include "ideas/form.hpp"
#include "ideas/solve.hpp"
#include "practice/deal.hpp"
#include "practice/map.hpp"
#include "text/read.hpp"
#include "wire.hpp"

namespace make10 {
namespace {

using std::optional;

/// Throwing through C++ would skip its destructors, so a call that refuses returns nothing and
/// leaves its reason here.
wire::Refusal last_refusal;

std::nullopt_t refuse(const Error& error) {
  last_refusal = {std::string(error.code), error.message};
  return std::nullopt;
}

Rules from_wire(const wire::Rules& rules) {
  return {Ops::from_bits(rules.operators), rules.inOrder, rules.useAll,
          static_cast<Steps>(rules.steps)};
}

wire::Rules to_wire(const Rules& rules) {
  return {rules.operators.bits(), rules.in_order, rules.use_all, static_cast<int>(rules.steps)};
}

wire::Rating to_wire(const Rating& rating, const Numbers& numbers = {}, Int target = 0) {
  return {static_cast<int>(rating.verdict), rating.difficulty, static_cast<int>(rating.level),
          numbers, static_cast<double>(static_cast<std::int64_t>(target))};
}

/// Sixteen hexadecimal digits.
void append_id(Hash id, std::string& text) {
  std::array<char, 16> digits{};
  for (char& digit : digits) digit = "0123456789abcdef"[std::exchange(id, id >> 4) & 15];
  text.append(digits.data(), digits.size());
}

wire::Solutions to_wire(const Solutions& found, const Budget& budget) {
  std::string lines;
  for (const Idea& idea : found.ideas) {
    if (!lines.empty()) lines += '\n';
    append_id(idea.id, lines);
    lines += idea.text;
  }
  return {static_cast<int>(found.verdict), std::move(lines), found.complete, budget.exhausted(),
          static_cast<double>(budget.spent())};
}

optional<Puzzle> from_wire(const wire::Puzzle& puzzle) {
  const Result<Numbers> numbers = to_numbers(puzzle.numbers);
  if (!numbers) return refuse(numbers.error());
  const Result<std::int64_t> target = to_target(puzzle.target);
  if (!target) return refuse(target.error());
  return Puzzle{*numbers, *target, from_wire(puzzle.rules)};
}

/// A budget that tells JavaScript how far it has got.
struct Effort {
  Effort(double effort, const wire::Progress& report)
      : report(report), budget(static_cast<Work>(effort * kStandardBudget), &progress) {}
  void operator()(double share) const { report(share); }

  const wire::Progress& report;
  Budget::Progress progress{*this};
  Budget budget;
};

const Node* solution_of(const optional<Puzzle>& puzzle, const std::string& text, Arena& arena) {
  if (!puzzle) return nullptr;
  const Result<Judgement> judgement = check(*puzzle, text, arena);
  if (judgement && judgement->solution != nullptr) return judgement->solution;
  refuse(judgement ? Error{"bad-answer", judgement->message} : judgement.error());
  return nullptr;
}

std::vector<wire::Game> list_games() {
  std::vector<wire::Game> list(games().size());
  for (std::size_t place = 0; place < list.size(); ++place) {
    const Game& game = games()[place];
    list[place] = {std::string(game.id), game.count,          pool_of(game),      game.target,
                   game.lowest_target,   game.highest_target, to_wire(game.rules)};
  }
  return list;
}

optional<wire::Reading> read_numbers(const std::string& text, const std::string& id) {
  const Result<const Game*> game = find_game(id);
  if (!game) return refuse(game.error());
  const Result<Reading> reading = read(text, **game);
  if (!reading) return refuse(reading.error());
  return wire::Reading{reading->numbers, reading->target};
}

optional<double> read_goal(const std::string& text) {
  const Result<std::int64_t> target = read_target(text);
  if (!target) return refuse(target.error());
  return *target;
}

optional<wire::Solutions> find_ideas(const wire::Puzzle& given, bool plainly, unsigned limit,
                                     double share, const wire::Progress& report) {
  const optional<Puzzle> puzzle = from_wire(given);
  if (!puzzle) return std::nullopt;
  Effort effort(share, report);
  const auto solver = plainly ? solve_plainly : solve;
  return to_wire(solver(*puzzle, std::min<std::size_t>(limit, kMostIdeas), effort.budget),
                 effort.budget);
}

optional<wire::Solutions> find_spellings(const wire::Puzzle& given, const std::string& text,
                                         unsigned limit, double share,
                                         const wire::Progress& report) {
  Arena arena;
  const optional<Puzzle> puzzle = from_wire(given);
  const Node* solution = solution_of(puzzle, text, arena);
  if (solution == nullptr) return std::nullopt;
  Effort effort(share, report);
  return to_wire(
      spellings(*puzzle, *solution, std::min<std::size_t>(limit, kMostIdeas), effort.budget),
      effort.budget);
}

optional<wire::WayOut> find_closest(const wire::Puzzle& given, double share,
                                    const wire::Progress& report) {
  const optional<Puzzle> puzzle = from_wire(given);
  if (!puzzle) return std::nullopt;
  Effort effort(share, report);
  const optional<Closest> near = closest(*puzzle, effort.budget);
  return near ? wire::WayOut{near->text, to_text(near->value), near->proven, {}} : wire::WayOut{};
}

optional<wire::WayOut> find_rescue(const wire::Puzzle& given, double share,
                                   const wire::Progress& report) {
  const optional<Puzzle> puzzle = from_wire(given);
  if (!puzzle) return std::nullopt;
  Effort effort(share, report);
  const optional<Rescue> way = rescue(*puzzle, effort.budget);
  return way ? wire::WayOut{way->text, {}, {}, to_wire(way->rules)} : wire::WayOut{};
}

optional<wire::Judgement> check_answer(const wire::Puzzle& given, const std::string& answer) {
  const optional<Puzzle> puzzle = from_wire(given);
  if (!puzzle) return std::nullopt;
  Arena arena;
  const Result<Judgement> judged = check(*puzzle, answer, arena);
  if (!judged) return refuse(judged.error());
  Lines place;
  if (const std::string_view at = judged->place; !at.empty()) {
    const auto start = static_cast<std::size_t>(at.data() - answer.data());
    place.push_back(answer.substr(0, start));
    place.push_back(answer.substr(start, at.size()));
    place.push_back(answer.substr(start + at.size()));
  }
  std::string idea;
  if (judged->solution != nullptr) append_id(form_of(*judged->solution, arena).key, idea);
  return wire::Judgement{static_cast<int>(judged->outcome), judged->message, std::move(place),
                         judged->value, std::move(idea)};
}

/// The hints, then the arithmetic, then the rows of the stack trace.
optional<std::vector<Lines>> explain(const wire::Puzzle& given, const std::string& text) {
  Arena arena;
  const Node* solution = solution_of(from_wire(given), text, arena);
  if (solution == nullptr) return std::nullopt;
  std::vector<Lines> parts;
  parts.push_back(hints(*solution));
  parts.push_back(arithmetic(*solution));
  for (Lines& row : stack_trace(*solution)) parts.push_back(std::move(row));
  return parts;
}

optional<wire::Rating> rate_puzzle(const wire::Puzzle& given) {
  const optional<Puzzle> puzzle = from_wire(given);
  if (!puzzle) return std::nullopt;
  Budget budget;
  return to_wire(rate(*puzzle, budget));
}

optional<wire::Rating> deal_puzzle(const std::string& id, const wire::Rules& rules,
                                   optional<double> wanted, int level, std::uint32_t seed) {
  const Result<const Game*> game = find_game(id);
  if (!game) return refuse(game.error());
  const Result<std::int64_t> target = to_target(wanted.value_or(0));
  if (!target) return refuse(target.error());
  const optional<Deal> dealt =
      deal(**game, from_wire(rules), wanted ? optional(*target) : std::nullopt,
           static_cast<Level>(level), seed);
  return dealt ? to_wire({Verdict::kSolved, 0, dealt->level}, dealt->puzzle.numbers,
                         dealt->puzzle.target)
               : to_wire(Rating{});
}

optional<std::vector<wire::Rating>> rate_carriages(double given, const wire::Rules& rules, int part,
                                                   int parts) {
  const Result<std::int64_t> target = to_target(given);
  if (!target) return refuse(target.error());
  const std::vector<MapEntry> entries = map_carriages(*target, from_wire(rules), part, parts);
  std::vector<wire::Rating> ratings(entries.size());
  for (std::size_t place = 0; place < entries.size(); ++place) {
    ratings[place] = to_wire(entries[place].rating, entries[place].carriages);
  }
  return ratings;
}

optional<std::vector<int>> try_targets(const wire::Puzzle& given) {
  const optional<Puzzle> puzzle = from_wire(given);
  if (!puzzle) return std::nullopt;
  std::vector<int> verdicts;
  for (const Verdict verdict : map_targets(puzzle->numbers, puzzle->rules)) {
    verdicts.push_back(static_cast<int>(verdict));
  }
  return verdicts;
}

}  // namespace

EMSCRIPTEN_BINDINGS(make10) {
  wire::register_types();
  using emscripten::function;
  function("refusal", +[] { return last_refusal; });
  function("memory", emscripten_get_heap_size);
  function("games", list_games);
  function("read(text, game)", read_numbers);
  function("readTarget(text)", read_goal);
  function("solve(puzzle, plainly, limit, effort, progress)", find_ideas);
  function("spellings(puzzle, solution, limit, effort, progress)", find_spellings);
  function("closest(puzzle, effort, progress)", find_closest);
  function("rescue(puzzle, effort, progress)", find_rescue);
  function("check(puzzle, answer)", check_answer);
  function("explain(puzzle, solution)", explain);
  function("rate(puzzle)", rate_puzzle);
  function("deal(game, rules, target, level, seed)", deal_puzzle);
  function("map(target, rules, part, parts)", rate_carriages);
  function("targets(puzzle)", try_targets);
}

}  // namespace make10
