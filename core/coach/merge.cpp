#include "coach/merge.hpp"

#include <algorithm>
#include <bit>

#include "coach/objection.hpp"
#include "expression/print.hpp"

namespace make10 {

bool follows(unsigned first, unsigned second, const Rules& rules) {
  const int gap = std::countr_zero(second) - std::bit_width(first);
  return rules.use_all ? gap == 0 : gap >= 0;
}

Fact write_as_one(Op op, const Node& left, const Node* right, Node& made) {
  const auto face = [](const Node& node) { return node.numeral.text(node.value); };
  std::string digits = right != nullptr ? face(left) : std::string();
  digits.append(operator_of(op).symbol).append(face(right != nullptr ? *right : left));
  Numeral numeral{0, 0};
  std::int64_t value = 0;
  int points = 0;
  for (const char digit : digits) {
    if (digit == '.') {
      ++points;
      continue;
    }
    value = 10 * value + (digit - '0');
    ++numeral.count;
    numeral.places += points;
  }
  if (points > 1) return fact("step-not-allowed/two-points");
  if (digits[0] == '0' && !numeral.may_start_with_zero())
    return fact("unknown-number/leading-zero");
  made = Node::of(numeral.value(value), numeral);
  return {};
}

namespace {

/// Makes the step, or says why it is illegal. `right` is null for a move on one tile.
Fact make(Op op, const Tile& left, const Tile* right, const Rules& rules, Node& made) {
  const bool writes_digits = operator_of(op).fixity == Fixity::kDigits;
  const Ops needed = Ops{op} | (writes_digits && right != nullptr ? Ops{Op::kJoin} : Ops{});
  if (const Ops forbidden = needed - rules.operators; !forbidden.empty()) {
    return objection_to(forbidden);
  }
  if (right != nullptr && rules.in_order && !follows(left.places, right->places, rules)) {
    return fact("out-of-order/tiles");
  }
  const Tile& last = right != nullptr ? *right : left;
  if (writes_digits) {
    if (!left.digits || !last.digits) return fact("step-not-allowed/not-digits");
    return write_as_one(op, *left.node, right != nullptr ? right->node : nullptr, made);
  }
  made = {Referee(rules).step(op, left.node->value, last.node->value), op, left.node,
          right != nullptr ? right->node : nullptr};
  return made.value.ok() ? Fact{} : objection_to(made);
}

Tile* find(std::span<Tile> tiles, int id) {
  for (Tile& tile : tiles) {
    if (tile.id == id) return &tile;
  }
  return nullptr;
}

}  // namespace

Result<Merged> merge(const Puzzle& puzzle, std::span<const Move> moves, Arena& arena) {
  const Rules& rules = puzzle.rules;
  Merged merged{arena.array<Tile>(puzzle.numbers.size()), {}, {}};
  std::span<Tile>& tiles = merged.tiles;
  int id = 0;
  for (const int number : puzzle.numbers) {
    tiles[id] = {id, arena.copy(Node{number}), 1U << id, is_digit(number)};
    ++id;
  }

  for (const Move& move : moves) {
    Tile* left = find(tiles, move.left);
    Tile* right = find(tiles, move.right);
    const bool two = move.right != kNoTile;
    const bool fits = move.op == Op::kDecimal || two != kOneSided.has(move.op);
    if (left == nullptr || left == right || two != (right != nullptr) || !fits) {
      return fact("bad-option/move");
    }
    // A sum or a product keeps the order whichever tile was tapped first.
    if (rules.in_order && kCommutative.has(move.op) && right < left) std::swap(left, right);
    Node made;
    merged.objection = merged.lines.size() < kMostMoves ? make(move.op, *left, right, rules, made)
                                                        : fact("step-not-allowed/too-many");
    if (!merged.objection.code.empty()) break;

    Tile tile{id++, arena.copy(made), left->places, made.left == nullptr};
    merged.lines.push_back(tile.digits ? tile.face()
                                       : print_step(made).append(" = ").append(tile.face()));
    if (two) {
      tile.places |= right->places;
      if (right < left) std::swap(left, right);
      std::copy(right + 1, tiles.data() + tiles.size(), right);
      tiles = tiles.first(tiles.size() - 1);
    }
    *left = tile;
  }

  // Of several tiles that will do, the newest is the player's answer.
  int newest = kNoTile;
  for (Tile& tile : tiles) {
    tile.complete = !rules.use_all || tiles.size() == 1;
    if (!tile.complete || tile.node->value != puzzle.target) continue;
    if (tile.id > newest) merged.answer = tile.node;
    newest = std::max(newest, tile.id);
  }
  return merged;
}

}  // namespace make10
