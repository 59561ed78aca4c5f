#pragma once

#include <vector>

#include "ideas/shortlist.hpp"
#include "rules/puzzle.hpp"
#include "search/budget.hpp"

namespace make10 {

/// No call returns more ideas or spellings than this.
constexpr std::size_t kMostIdeas = 10'000;

struct Solutions {
  Verdict verdict = Verdict::kUndecided;
  std::vector<Idea> ideas;  // simplest first
  bool complete = false;
  Ops sufficient{};  // with a limit of 0: the operators of the search that found a solution
};

/// A `limit` of 0 asks for the verdict alone.
Solutions solve(const Puzzle& puzzle, std::size_t limit, Budget& budget);

/// The same from the plain solver.
Solutions solve_plainly(const Puzzle& puzzle, std::size_t limit, Budget& budget);

/// The ways to write the idea of `solution`, itself first.
Solutions spellings(const Puzzle& puzzle, const Node& solution, std::size_t limit, Budget& budget);

}  // namespace make10
