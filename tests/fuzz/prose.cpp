// Whatever remark is typed beside a wrong answer, the answer stays wrong. A remark here has no
// digit, card or sign that could itself be more arithmetic.

#include <cstdlib>

#include "coach/check.hpp"
#include "text/tokens.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace make10;
  const std::string remark(data, size);
  if (is_too_long(remark)) return 0;
  Choices choices;
  for (const Token& token : tokenize(Typed(remark), choices)) {
    if (token.is(Token::Kind::kNumber) || token.is(Token::Kind::kOperator)) return 0;
  }
  // Each would be right if its first or last number were skipped. The spaced minus has 200 after
  // it, because "- 2 away" is a remark.
  const Puzzle puzzle{{50, 3, 8, 2}, 424, {.use_all = false}};
  for (const std::string wrong : {"(50+3)×8-2", "(50+3)×8 - 200", "(50+3)×8×2", "2×(50+3)×8",
                                  "2 + (50+3)×8", "50+3=53, 53×8=424, 424+2"}) {
    for (const std::string& answer : {remark + wrong, wrong + remark, remark + wrong + remark}) {
      Arena arena;
      if (check(puzzle, answer, arena)->correct()) std::abort();
    }
  }
  return 0;
}
