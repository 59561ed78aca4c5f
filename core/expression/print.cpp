#include "expression/print.hpp"

namespace make10 {
namespace {

/// The operators that bind more loosely than a minus sign in front, as + − × ÷ do. They have a
/// space on each side, and their precedence alone says where brackets go.
constexpr Ops kSpaced = kTwoSided & ops_where([](const Operator& row) {
                          return row.precedence < operator_of(Op::kNegate).precedence;
                        });

bool is_signed(const Node& node) {
  return node.op == Op::kNegate || (node.left == nullptr && node.value.is_negative());
}

bool is_plain_number(const Node& node) {
  return node.left == nullptr && (node.value.is_whole() || node.op == Op::kDecimal) &&
         !node.value.is_negative();
}

/// `leads` says that no operator is written just before `node`, so a minus sign may stand bare.
bool needs_brackets(const Node& operand, const Node& node, Side side, bool leads) {
  if (kSpaced.has(node.op)) {
    return is_signed(operand) ? side == Side::kRight || !leads
                              : binds_looser(operand.op, node.op, side);
  }
  if (is_plain_number(operand)) return false;
  // Around the other operators readers disagree, except in √√16, −√4, −3!, 3!^2 and 2^√4.
  const bool base = kTwoSided.has(node.op) && side == Side::kLeft;
  if (kPrefix.has(operand.op) && !is_signed(operand)) return base || kPostfix.has(node.op);
  return !kPostfix.has(operand.op) || (!base && node.op != Op::kNegate);
}

/// Appending to a std::string piece by piece would take longer than finding a small solution.
class Printer {
 public:
  std::string print(const Node& node) && {
    write(node, true);
    flush();
    return std::move(text_);
  }

 private:
  void write(const Node& node, bool leads) {
    if (node.left == nullptr) {
      TextSpace space;
      return node.numeral.places == 0 ? put(to_text(node.value, space))
                                      : put(node.numeral.text(node.value));
    }
    const std::string_view symbol = operator_of(node.op).symbol;
    const bool prefix = kPrefix.has(node.op);
    if (prefix) put(symbol);
    write_operand(node, Side::kLeft, leads);
    if (prefix) return;
    if (kSpaced.has(node.op)) put(' ');
    put(symbol);
    if (kSpaced.has(node.op)) put(' ');
    if (node.right != nullptr) write_operand(node, Side::kRight, leads);
  }

  void write_operand(const Node& node, Side side, bool leads) {
    const Node& operand = side == Side::kLeft ? *node.left : *node.right;
    const bool brackets = needs_brackets(operand, node, side, leads);
    if (brackets) put('(');
    write(operand, brackets || (leads && side == Side::kLeft));
    if (brackets) put(')');
  }

  void put(std::string_view piece) {
    for (const char letter : piece) put(letter);
  }
  void put(char letter) {
    if (waiting_ == pending_.size()) flush();
    pending_[waiting_++] = letter;
  }
  void flush() { text_.append(pending_.data(), std::exchange(waiting_, 0)); }

  std::string text_;
  std::array<char, 64> pending_;
  std::size_t waiting_ = 0;
};

/// `left op right` with the chain on the right unrolled, or null if a new step is not allowed.
const Node* unroll(Op op, const Node& left, const Node& right, const Referee& referee,
                   Arena& arena) {
  Node step{{}, op, &left, &right};
  if (right.right != nullptr && chain_of(op).has(right.op)) {
    step = {{}, right.op, unroll(op, left, *right.left, referee, arena), right.right};
    if (step.left == nullptr) return nullptr;
  }
  step.value = referee.step(step.op, step.left->value, step.right->value);
  return step.value.ok() ? arena.copy(step) : nullptr;
}

/// A step stands for its value, and a numeral for itself.
Node as_operand(const Node& node) { return Node::of(node.value, node.numeral); }

}  // namespace

std::string print(const Node& node) {
  Printer printer;
  return std::move(printer).print(node);
}

std::string print_step(const Node& node) {
  const Node left = as_operand(*node.left);
  const Node right = as_operand(node.right != nullptr ? *node.right : left);
  return print({node.value, node.op, &left, node.right != nullptr ? &right : nullptr});
}

const Node* without_idle_brackets(const Node* node, const Referee& referee, Arena& arena) {
  if (node == nullptr || node->left == nullptr) return node;
  const Node* left = without_idle_brackets(node->left, referee, arena);
  const Node* right = without_idle_brackets(node->right, referee, arena);
  if (right != nullptr && kCommutative.has(node->op) && chain_of(node->op).has(right->op)) {
    // Brackets that the rules needed inside may be idle in the longer chain.
    if (const Node* unrolled = unroll(node->op, *left, *right, referee, arena)) {
      return without_idle_brackets(unrolled, referee, arena);
    }
  }
  if (left == node->left && right == node->right) return node;
  return arena.copy(Node{node->value, node->op, left, right});
}

}  // namespace make10
