// Whatever is typed, it is refused as a puzzle and as an answer once an unknown word is added.

#include <cstdlib>

#include "coach/check.hpp"
#include "text/read.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace make10;
  if (size < 2) return 0;
  // The first two bytes choose the word and its place.
  const char* word = std::array{" sorry ", " carré ", " たぶん ", " 大概 "}.at(data[0] & 3);
  std::string text(data + 2, size - 2);
  text.insert(static_cast<unsigned char>(data[1]) % (text.size() + 1), word);
  for (const Game& game : games()) {
    if (read(text, game)) std::abort();
  }
  Arena arena;
  const Puzzle puzzle{{1, 2, 3, 4}, 10, {.use_all = false}};
  if (check(puzzle, text, arena)->fact.kind() != "syntax") std::abort();
  return 0;
}
