#include "practice/difficulty.hpp"

#include "ideas/solve.hpp"

namespace make10 {

Rating rate(const Puzzle& puzzle, Budget& budget) {
  const Solutions found = solve(puzzle, 20, budget);
  if (found.ideas.empty()) return {found.verdict};
  const std::size_t count = found.ideas.size();
  return {found.verdict, 1.0 / count,
          count > 3   ? Level::kEasy
          : count > 1 ? Level::kMedium
                      : Level::kHard};
}

}  // namespace make10
