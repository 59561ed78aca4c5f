#pragma once

#include <span>
#include <string>
#include <vector>

#include "expression/node.hpp"
#include "rules/puzzle.hpp"
#include "support/arena.hpp"

namespace make10 {

constexpr std::size_t kMostMoves = 50;
constexpr int kNoTile = -1;

/// The given numbers are tiles 0, 1, 2 and so on, and each move's result takes the next id.
struct Move {
  Op op = Op::kAdd;
  int left = 0;
  int right = kNoTile;
};

struct Tile {
  int id = kNoTile;
  const Node* node = nullptr;
  unsigned places = 0;    // a bit for each given number in it
  bool digits = false;    // it is given digits alone, so it may still be joined or take a point
  bool complete = false;  // it has every number that an answer must use

  /// Its value, or its digits as they are written.
  [[nodiscard]] std::string face() const { return node->numeral.text(node->value); }
};

struct Merged {
  std::span<Tile> tiles;           // in the arena; a result stands where its first operand stood
  std::vector<std::string> lines;  // one for each legal move
  Fact objection;                  // to the move after those, if there is one
  const Node* answer = nullptr;    // once the target is reached
};

/// Whether a tile with the `second` places may stand next after one with the `first`, where order
/// is kept. Only numbers that are left out may lie between.
bool follows(unsigned first, unsigned second, const Rules& rules);

/// Joins digits or puts a point before them, or says why not. `right` is null for a move on one
/// tile.
Fact write_as_one(Op op, const Node& left, const Node* right, Node& made);

/// Plays moves up to the first illegal one. It refuses a move that names the wrong tiles.
Result<Merged> merge(const Puzzle& puzzle, std::span<const Move> moves, Arena& arena);

}  // namespace make10
