#pragma once

#include "practice/deal.hpp"
#include "practice/hands.hpp"

namespace make10 {

/// Goes once through all of a game's puzzles in a shuffled order, so it never repeats one, and it
/// knows when none is left. A puzzle's index names a hand, a target and, in order, an arrangement.
class Dealer {
 public:
  Dealer(const Game& game, const DealOptions& options, Budget& budget);

  /// How many indexes there are. Not every one names a puzzle that can be dealt.
  [[nodiscard]] std::uint64_t size() const { return size_; }

  /// From now on, deals only from batch `batch` of `batches`, which have no puzzle in common.
  void keep_to(std::uint64_t batch, std::uint64_t batches);

  /// The next solvable puzzle that fits the options, of any level.
  std::optional<Deal> next();

  /// Why a puzzle that was passed over might have been solvable, or else `kDone`.
  [[nodiscard]] Stop doubt() const { return doubt_; }

 private:
  [[nodiscard]] std::optional<Puzzle> puzzle_at(std::uint64_t index) const;

  const Game& game_;
  const DealOptions& options_;
  Budget& budget_;
  Hands hands_;
  int targets_;
  std::uint64_t size_;
  std::uint64_t place_ = 0;
  std::uint64_t stride_ = 1;
  Stop doubt_ = Stop::kDone;
};

}  // namespace make10
