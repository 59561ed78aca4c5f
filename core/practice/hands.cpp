#include "practice/hands.hpp"

#include <algorithm>

namespace make10 {

Hands::Hands(const Game& game) : game_(game), pool_(pool_of(game)), counts_(pool_.size() + 1, {1}) {
  for (std::size_t place = pool_.size(); place-- > 0;) {
    for (int count = 1; count <= game.count; ++count) {
      counts_[place][count] = counts_[place + 1][count - 1] + counts_[next_larger(place)][count];
    }
  }
}

Numbers Hands::at(int index) const {
  Numbers hand(game_.count);
  std::size_t place = 0;
  for (int left = game_.count; left > 0;) {
    // The hands that take the number at this place come before those that pass it over.
    if (const int taking = counts_[place + 1][left - 1]; index < taking) {
      hand[--left] = pool_[place++];
    } else {
      index -= taking;
      place = next_larger(place);
    }
  }
  return hand;
}

bool Hands::allows_target(const Numbers& hand, int target) const {
  return game_.target_choice != TargetChoice::kCard ||
         std::ranges::count(hand, target) < std::ranges::count(pool_, target);
}

std::size_t Hands::next_larger(std::size_t place) const {
  return std::ranges::upper_bound(pool_, pool_[place]) - pool_.begin();
}

}  // namespace make10
