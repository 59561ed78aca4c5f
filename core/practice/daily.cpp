#include "practice/daily.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "practice/dealer.hpp"
#include "practice/shuffle.hpp"

namespace make10 {
namespace {

constexpr std::uint32_t kSeed = 10;

// A game with more puzzles than can be rated in a moment is cut into batches, which take a day each
// in turn. A batch is large enough to hold puzzles of every level.
constexpr std::uint64_t kLargestWholeGame = 2000;
constexpr std::uint64_t kBatchSize = 512;

/// The quotient rounded down, and a remainder that is never negative.
std::pair<int, int> divide(int number, int divisor) {
  const int remainder = (number % divisor + divisor) % divisor;
  return {(number - remainder) / divisor, remainder};
}

/// Successive rounds go through all the orders of the numbers before one comes again.
Numbers order_in(int round, Numbers numbers) {
  const Hash seed = key_of(numbers, {});
  std::ranges::sort(numbers);
  std::vector<Numbers> orders{numbers};
  while (std::next_permutation(numbers.begin(), numbers.end())) orders.push_back(numbers);
  const int place = divide(round, static_cast<int>(orders.size())).second;
  return orders[shuffled_at(place, orders.size(), seed)];
}

}  // namespace

std::optional<Deal> daily(const Game& game, int day, Level level, Budget& budget) {
  const DealOptions options{game.rules, kSeed};
  Dealer dealer(game, options, budget);
  const auto batches = dealer.size() <= kLargestWholeGame ? 1 : dealer.size() / kBatchSize;
  const auto [turn, batch] = divide(day, static_cast<int>(batches));
  dealer.keep_to(batch, batches);

  // Each turn takes the batch's next puzzle at the level, and starts again after the last.
  std::vector<Deal> found;
  while (turn < 0 || std::ssize(found) <= turn) {
    const std::optional<Deal> dealt = dealer.next();
    if (!dealt) break;
    if (dealt->level == level) found.push_back(*dealt);
  }
  budget.note(dealer.doubt());
  if (found.empty() || budget.stop() != Stop::kDone) return std::nullopt;

  const auto [round, place] = divide(turn, static_cast<int>(found.size()));
  Deal dealt = found[place];
  if (!game.rules.in_order) dealt.puzzle.numbers = order_in(round, dealt.puzzle.numbers);
  return dealt;
}

}  // namespace make10
