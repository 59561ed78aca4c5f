#include "coach/check.hpp"

#include "coach/match.hpp"

namespace make10 {

Result<Judgement> check(const Puzzle& puzzle, std::string_view answer, Arena& arena) {
  if (is_too_long(answer)) return Judgement{fact("syntax/too-long")};
  const Typed typed(answer);
  Matcher matcher(puzzle, typed, arena);
  Conventions conventions;
  do {
    matcher.match(read_working(typed, conventions));
  } while (!matcher.best().correct() && !matcher.out_of_work() && conventions.advance());
  if (matcher.out_of_work() && matcher.best().expression == nullptr) {
    return Judgement{fact("syntax/too-many-steps")};
  }
  if (matcher.best().fact.code == "too-large") return matcher.best().fact;
  return matcher.best();
}

}  // namespace make10
