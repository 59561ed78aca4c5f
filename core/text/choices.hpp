#pragma once

#include <bitset>

#include "text/typed.hpp"

namespace make10 {

/// What may be in doubt at a place. All three may be at one, as at the dash of "\n- 9".
enum Doubt : std::uint8_t { kListMarker, kSign, kNewStep, kDoubts };

/// One reading of a text: a choice wherever it could mean two things.
class Choices {
 public:
  /// Answers a question that could go either way. The first reading takes the `usual` answer.
  bool either(bool usual, std::size_t place, Doubt doubt = kSign) {
    offered_[place * kDoubts + doubt] = true;
    return usual != flipped_[place * kDoubts + doubt];
  }

  /// Goes on to the next reading that differs at or before `place`, where this one failed: it flips
  /// the last choice that it can, and forgets all later ones.
  bool advance(std::size_t place) {
    for (std::size_t at = flipped_.size(); at-- > 0;) {
      flipped_[at] = at / kDoubts <= place && offered_[at] && !flipped_[at];
      offered_[at] = false;
      if (flipped_[at]) return true;
    }
    return false;
  }

 private:
  std::bitset<(kLongestText + 1) * kDoubts> offered_, flipped_;
};

}  // namespace make10
