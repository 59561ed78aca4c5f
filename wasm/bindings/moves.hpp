#pragma once

#include "wire.hpp"

namespace make10::wire {

EMSCRIPTEN_DECLARE_VAL_TYPE(MoveList);

struct Move {
  unsigned bit = 0;  // of its operator's row
  int left = 0;
  int right = 0;
};

inline std::span<const make10::Move> from_wire(const MoveList& list, Arena& arena) {
  const auto moves = arena.array<make10::Move>(list["length"].as<unsigned>());
  for (unsigned index = 0; make10::Move& move : moves) {
    const auto [bit, left, right] = list[index++].as<Move>();
    move = {*Ops::from_bits(bit), left, right};
  }
  return moves;
}

}  // namespace make10::wire
