#pragma once

#include <cstdint>

namespace make10 {

/// The marks that people write with two meanings. Each is named for its less usual one.
enum Convention : std::uint8_t {
  kCommaInNumbers = 1,  // 3,750 or 0,2, and not two steps
  kDotDivides = 2,      // ・, which a Japanese keyboard gives for /
  kNegativeStep = 4,    // -5 starts a step, and does not go on from the one before
  kNumberedList = 8,    // the 1 of 1.5+3 or (1)5+3 numbers a line, and is no arithmetic
};

/// One reading of an answer, in which each of those marks keeps one meaning throughout.
class Conventions {
 public:
  /// Asked where the text has the mark.
  bool follows(Convention convention) {
    met_ |= convention;
    return (followed_ & convention) != 0;
  }

  /// Goes on to the next combination of the marks that were met, if there is one.
  bool advance() {
    followed_ = (followed_ - met_) & met_;
    return followed_ != 0;
  }

 private:
  unsigned met_ = 0;
  unsigned followed_ = 0;
};

}  // namespace make10
