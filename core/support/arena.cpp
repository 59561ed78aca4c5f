#include "support/arena.hpp"

#include <algorithm>
#include <utility>

namespace make10 {

Arena::~Arena() {
  while (chunk_ != nullptr) delete[] std::exchange(chunk_, chunk_->previous);
}

void Arena::grow(std::size_t blocks) {
  constexpr std::size_t kSmallestChunk = std::size_t{32} << 10;
  constexpr std::size_t kLargestChunk = std::size_t{1} << 20;
  free_ = std::max(blocks, std::clamp(reserved_, kSmallestChunk, kLargestChunk) / sizeof(Block));
  reserved_ += free_ * sizeof(Block);
  auto* chunk = new Block[free_ + 1];
  chunk->previous = std::exchange(chunk_, chunk);
  next_ = chunk + 1;
}

}  // namespace make10
