// Whatever is typed, the reader refuses it with a reason, or gives numbers that hold every digit
// of the text and read back the same.

#include "text/read.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/typed.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace make10;
  for (const Game& game : games()) {
    const Result<Reading> reading = read({data, size}, game);
    if (!reading) {
      if (reading.refusal().code.empty()) std::abort();
      continue;
    }
    std::string clean;
    for (const int number : reading->numbers) clean += to_text(number) + ", ";
    if (reading->target) clean += "= " + to_text(*reading->target);
    // Cards add digits, so the text may have fewer.
    const Typed typed({data, size});
    for (const char32_t digit : kDigits) {
      if (std::ranges::count(typed.signs(), digit) > std::ranges::count(clean, digit)) std::abort();
    }
    if (!reading->target) clean += "= 0";
    const Result<Reading> again = read(clean, game);
    if (!again || again->numbers != reading->numbers) std::abort();
  }
  return 0;
}
