// How a search goes on from where an earlier one stopped.

#pragma once

#include "search/search.hpp"

namespace make10 {

template <typename Key, typename Look>
bool Search::each_open_split(Group& group, const Key& question, const Look& look) {
  const std::span<const Split> splits = groups_.splits(group);
  // Smaller groups are quicker to search again.
  const bool noted = group.count > (operators_.has_any(kExtra) ? 3 : 4);
  Yield yield = Yield::kNothing;
  for (std::size_t next = 0; next < splits.size() && yield != Yield::kEnough; ++next) {
    const std::size_t first = next;
    const Work before = budget_.spent();
    const Hash key = noted ? mix(setting_ + first, question()) : 0;
    if (noted) next += recall(key);
    for (; next < splits.size() && !budget_.exhausted(); ++next) {
      yield = look(splits[next]);
      if (yield != Yield::kNothing || budget_.exhausted()) break;
    }
    if (noted) note(key, next - first, group, budget_.spent() - before);
    if (budget_.exhausted()) break;
  }
  return yield == Yield::kEnough;
}

}  // namespace make10
