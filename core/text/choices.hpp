#pragma once

#include <bitset>

#include "text/typed.hpp"

namespace make10 {

/// What may be in doubt at a place. All three may be at one, as at the dash of "\n- 9".
enum Doubt : std::uint8_t { kListMarker, kSign, kNewStep, kDoubts };

/// One reading of a text: a choice wherever it could mean two things.
class Choices {
 public:
  /// Whether this reading takes the less usual meaning.
  bool other(std::size_t place, Doubt doubt = kSign) {
    offered_[place * kDoubts + doubt] = true;
    return taken_[place * kDoubts + doubt];
  }

  /// Backtracks to the next reading that differs at or before `place`, where this one failed.
  bool advance(std::size_t place) {
    for (std::size_t at = taken_.size(); at-- > 0;) {
      taken_[at] = at / kDoubts <= place && offered_[at] && !taken_[at];
      offered_[at] = false;
      if (taken_[at]) return true;
    }
    return false;
  }

 private:
  std::bitset<(kLongestText + 1) * kDoubts> offered_, taken_;
};

}  // namespace make10
