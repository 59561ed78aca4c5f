// Whatever is typed, the checker says something, and what it accepts is still right once printed.

#include "coach/check.hpp"

#include <cstdlib>

#include "expression/print.hpp"
#include "ideas/form.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace make10;
  const Puzzle puzzle{{0, 1, 1, 2, 3, 4, 9, -2, 12, 1'000'000}, 2, {kEveryOp, false, false}};
  Arena arena;
  const Result<Judgement> judgement = check(puzzle, {data, size}, arena);
  if (!judgement || judgement->message.empty()) std::abort();
  if (judgement->solution == nullptr) return 0;
  const Result<Judgement> again = check(puzzle, print(*judgement->solution), arena);
  if (again->solution == nullptr) {
    // Printing adds brackets, which may pass the limit on nesting or length.
    if (again->message.find("the limit is") == std::string::npos) std::abort();
  } else if (form_of(*again->solution, arena).key != form_of(*judgement->solution, arena).key) {
    std::abort();
  }
  return 0;
}
