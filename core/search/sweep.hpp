#pragma once

#include <cstdint>
#include <span>

#include "search/search.hpp"

namespace make10 {

/// For `count` targets from `from` up, 1 if it can be made and else 0. It is empty unless one pass
/// over all that the numbers make is quicker than a question for each target.
std::span<const std::uint8_t> sweep(Search& search, std::int64_t from, std::size_t count);

}  // namespace make10
