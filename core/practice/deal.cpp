#include "practice/deal.hpp"

#include <cstdlib>

#include "practice/dealer.hpp"

namespace make10 {
namespace {

/// How many levels it is from the one asked for.
int levels_off(const Deal& dealt, const DealOptions& options) {
  const Level wanted = options.level.value_or(dealt.level);
  return std::abs(static_cast<int>(dealt.level) - static_cast<int>(wanted));
}

}  // namespace

std::vector<Deal> deals(const Game& game, const DealOptions& options, std::size_t count,
                        Budget& budget) {
  Dealer dealer(game, options, budget);
  std::vector<Deal> found;
  while (found.size() < count) {
    const std::optional<Deal> dealt = dealer.next();
    if (!dealt) break;
    if (levels_off(*dealt, options) == 0) found.push_back(*dealt);
  }
  return found;
}

std::optional<Deal> deal(const Game& game, const DealOptions& options, Budget& budget) {
  Dealer dealer(game, options, budget);
  std::optional<Deal> nearest;
  while (const std::optional<Deal> dealt = dealer.next()) {
    if (!nearest || levels_off(*dealt, options) < levels_off(*nearest, options)) nearest = dealt;
    if (levels_off(*dealt, options) == 0) break;
  }
  return nearest;
}

}  // namespace make10
