#pragma once

#include <algorithm>
#include <functional>

namespace make10 {

/// A heap sort: each use of std::sort would add kilobytes to the download.
template <typename Range, typename Less = std::less<>>
void sort_all(Range& range, Less less = {}) {
  std::make_heap(range.begin(), range.end(), less);
  std::sort_heap(range.begin(), range.end(), less);
}

}  // namespace make10
