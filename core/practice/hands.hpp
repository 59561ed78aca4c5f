#pragma once

#include <array>
#include <vector>

#include "rules/games.hpp"

namespace make10 {

/// The different hands that a game's deck can give, whatever their order. They are numbered from 0,
/// so that any one can be had without listing the rest.
class Hands {
 public:
  explicit Hands(const Game& game);

  [[nodiscard]] int size() const { return counts_[0][game_.count]; }

  /// Its numbers, largest first.
  [[nodiscard]] Numbers at(int index) const;

  /// False where the target is one more card, and the hand has left no such card in the deck.
  [[nodiscard]] bool allows_target(const Numbers& hand, int target) const;

 private:
  /// The place in the pool of the next larger number.
  [[nodiscard]] std::size_t next_larger(std::size_t place) const;

  const Game& game_;
  Numbers pool_;
  /// How many hands of each size the pool offers from each place on.
  std::vector<std::array<int, kMostNumbers + 1>> counts_;
};

}  // namespace make10
