#include "moves.hpp"

namespace make10::wire {
namespace {

struct Ladder {
  FactList rungs{emscripten::val()};
  Fact trick;
};

struct Explanation {
  TextList lines{emscripten::val()};
  TextList tokens{emscripten::val()};
  NumberList taken{emscripten::val()};
  TextList values{emscripten::val()};
};

Ladder find_ladder(const Puzzle& given, const std::string& id, const MoveList& moves,
                   double effort) {
  const auto puzzle = from_wire(given);
  const Result<const make10::Game*> game = find_game(id);
  if (!puzzle || !accepted(game)) return {};
  Arena arena;
  CallBudget budget(effort);
  const Result<make10::Ladder> found = ladder(*puzzle, **game, from_wire(moves, arena), budget);
  if (!accepted(found)) return {};
  return {list_of<FactList>(found->rungs, [](const make10::Fact& rung) { return to_wire(rung); }),
          to_wire(found->trick)};
}

Fact name_trick(const Puzzle& given, const std::string& text) {
  Arena arena;
  const auto [puzzle, solution] = solved_by(given, text, arena);
  if (solution == nullptr) return {};
  return to_wire(trick_of(puzzle, {*solution, arena}));
}

Explanation explain_solution(const Puzzle& given, const std::string& text) {
  Arena arena;
  const Node* solution = solved_by(given, text, arena).solution;
  if (solution == nullptr) return {};
  const auto [lines, tokens, taken, values] = explain(*solution);
  return {to_wire(lines), to_wire(tokens), to_wire(taken), to_wire(values)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(coach) {
  using namespace emscripten;
  value_object<Ladder>("Ladder").field("rungs", &Ladder::rungs).field("trick", &Ladder::trick);
  value_object<Explanation>("Explanation")
      .field("lines", &Explanation::lines)
      .field("tokens", &Explanation::tokens)
      .field("taken", &Explanation::taken)
      .field("values", &Explanation::values);
  function("ladder", find_ladder);
  function("trick", name_trick);
  function("explain", explain_solution);
}

}  // namespace make10::wire
