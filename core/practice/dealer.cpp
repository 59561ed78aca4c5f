#include "practice/dealer.hpp"

#include <algorithm>

#include "coach/ladder.hpp"
#include "practice/shuffle.hpp"

namespace make10 {
namespace {

constexpr Work kDrawWork = 50;     // one puzzle picked out
constexpr Work kSetUpWork = 1000;  // one search begun, which the search itself does not count

/// Arrangement `index` of a sorted hand, of its n! arrangements. Of those that differ only by an
/// exchange of equal numbers, all but one give nothing.
std::optional<Numbers> arranged(Numbers hand, std::uint64_t index) {
  for (auto next = hand.begin(); next != hand.end(); ++next) {
    const std::uint64_t left = hand.end() - next;
    const auto picked = next + static_cast<int>(index % left);
    if (picked != next && *picked == picked[-1]) return std::nullopt;
    std::rotate(next, picked, picked + 1);
    index /= left;
  }
  return hand;
}

}  // namespace

Dealer::Dealer(const Game& game, const DealOptions& options, Budget& budget)
    : game_(game),
      options_(options),
      budget_(budget),
      hands_(game),
      targets_(options.target ? 1 : dealt_targets(game).size()),
      size_(static_cast<std::uint64_t>(hands_.size()) * targets_) {
  for (int count = 2; options.rules.in_order && count <= game.count; ++count) size_ *= count;
}

void Dealer::keep_to(std::uint64_t batch, std::uint64_t batches) {
  place_ = batch;
  stride_ = batches;
}

std::optional<Deal> Dealer::next() {
  while (place_ < size_ && !budget_.exhausted()) {
    budget_.spend(kDrawWork);
    const std::optional<Puzzle> puzzle = puzzle_at(shuffled_at(place_, size_, options_.seed));
    place_ += stride_;
    if (!puzzle) continue;
    budget_.spend(kSetUpWork);
    const Rating rating = rate(*puzzle, &game_, budget_);
    if (rating.verdict == Verdict::kUndecided) doubt_ = std::max(doubt_, budget_.stop());
    if (rating.verdict != Verdict::kSolved) continue;
    if (options_.trick && ladder(*puzzle, budget_).trick.code != *options_.trick) continue;
    // A search that the budget cut short may have misjudged the puzzle.
    if (budget_.exhausted()) break;
    budget_.conclude(Stop::kDone);
    return Deal{*puzzle, rating.level};
  }
  budget_.conclude(doubt_);
  return std::nullopt;
}

std::optional<Puzzle> Dealer::puzzle_at(std::uint64_t index) const {
  Numbers hand = hands_.at(static_cast<int>(index % hands_.size()));
  if (options_.large && std::ranges::count_if(hand, is_large) != *options_.large)
    return std::nullopt;
  const std::uint64_t rest = index / hands_.size();
  const int drawn = dealt_targets(game_).from + static_cast<int>(rest % targets_);
  if (!options_.target && !hands_.allows_target(hand, drawn)) return std::nullopt;
  const std::int64_t target = options_.target.value_or(drawn);
  // That number alone would be an answer.
  if (!options_.rules.use_all && std::ranges::count(hand, target) > 0) return std::nullopt;
  if (!options_.rules.in_order) {
    shuffle(hand, mix(options_.seed, index));
    return Puzzle{hand, target, options_.rules};
  }
  const std::optional<Numbers> numbers = arranged(hand, rest / targets_);
  if (!numbers) return std::nullopt;
  return Puzzle{*numbers, target, options_.rules};
}

}  // namespace make10
