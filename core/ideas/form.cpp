#include "ideas/form.hpp"

#include <array>

#include "rules/puzzle.hpp"

namespace make10 {
namespace {

Hash key_of(Op kind, Hash contents) { return mix(static_cast<Hash>(kind), contents); }

/// Parts add up their keys, so that their order does not count.
Hash key_of(const Form::Part& part) { return mix(part.form->key, part.against ? 1 : 0); }

const Form* number(const Fraction& size, Arena& arena) {
  return arena.copy(Form{size, mix(static_cast<Hash>(size.num()), static_cast<Hash>(size.den()))});
}

/// The terms of a sum or the factors of a product.
class Bag {
 public:
  Bag(Op kind, const Fraction& size) : size_(size), kind_(kind) {}

  void add(const Form& form, bool against) {
    if (form.kind != kind_) {
      parts_[count_++] = {&form, against && (kind_ == Op::kAdd || form.size != 1)};
      return;
    }
    for (const Form::Part& part : form.parts) add(*part.form, part.against != against);
  }

  /// Adds the operands of a chain of this kind. A minus sign in front does not end a chain.
  void add_links(const Node& node, bool against, Arena& arena) {
    const bool sum = kind_ == Op::kAdd;
    if (node.op == Op::kNegate) return add_links(*node.left, against != sum, arena);
    if (!chain_of(kind_).has(node.op))
      return add(form_of(node, arena), against != (sum && node.value.is_negative()));
    add_links(*node.left, against, arena);
    add_links(*node.right, against == kCommutative.has(node.op), arena);
  }

  /// The fewest parts that still make the whole: the others cancel, so they do nothing.
  const Form* remainder(Arena& arena) {
    Choice all;
    for (std::size_t place = 0; place < count_; ++place) all = with(all, place);
    best_ = all;
    choose({}, kind_ == Op::kAdd ? 0 : 1, 0);

    const std::span<Form::Part> kept = arena.uninitialized<Form::Part>(best_.count);
    for (std::size_t place = 0, next = 0; place < count_; ++place) {
      if ((best_.mask >> place & 1U) != 0) kept[next++] = parts_[place];
    }
    if (kept.size() == 1 && !kept[0].against) return kept[0].form;
    return arena.copy(Form{size_, key_of(kind_, best_.key), kind_, kept});
  }

 private:
  struct Choice {
    unsigned mask = 0;
    std::size_t count = 0;
    Hash key = 0;
  };

  [[nodiscard]] Choice with(const Choice& choice, std::size_t place) const {
    return {choice.mask | 1U << place, choice.count + 1, choice.key + key_of(parts_[place])};
  }

  void choose(const Choice& chosen, const Fraction& value, std::size_t from) {
    const Op inverse = kind_ == Op::kAdd ? Op::kSubtract : Op::kDivide;
    for (std::size_t place = from; place < count_; ++place) {
      if (chosen.count + 1 > best_.count || chosen.count + 1 == count_) return;
      const Form::Part& part = parts_[place];
      const Fraction next =
          chosen.count == 0 && !part.against
              ? part.form->size
              : operator_of(part.against ? inverse : kind_).apply(value, part.form->size);
      const Choice choice = with(chosen, place);
      if (next == size_) {
        // The key breaks ties, because it does not depend on the spelling.
        if (choice.count < best_.count || choice.key < best_.key) best_ = choice;
      } else if (next.ok()) {
        choose(choice, next, place + 1);
      }
    }
  }

  Fraction size_;
  Op kind_;
  std::array<Form::Part, kMostNumbers> parts_;
  std::size_t count_ = 0;
  Choice best_;
};

const Form* chain_form(const Node& node, Arena& arena) {
  const bool sum = kSums.has(node.op);
  Bag bag(sum ? Op::kAdd : Op::kMultiply, node.value.abs());
  bag.add_links(node, sum && node.value.is_negative(), arena);
  return bag.remainder(arena);
}

/// A power, root or factorial that makes `size`.
const Form* raised_form(const Node& node, const Fraction& size, Arena& arena) {
  const Form& base = form_of(*node.left, arena);
  // x^1 and √(x^2) come back to where they started.
  for (const Form* start = &base;; start = start->parts[0].form) {
    if (start->size == size) return start;
    if (!kExtra.has(start->kind)) break;
  }
  const Hash exponent = node.right == nullptr ? 0 : form_of(*node.right, arena).key;
  return arena.copy(Form{size,
                         key_of(node.op, mix(base.key, exponent)),
                         node.op,
                         {arena.copy(Form::Part{&base, false}), 1}});
}

const Form* build_form(const Node& node, Arena& arena) {
  const Fraction size = node.value.abs();
  const bool one_from_zero = (node.op == Op::kPower && node.right->value.is_zero()) ||
                             (kOneSided.has(node.op) && node.left->value.is_zero());
  if (node.left == nullptr || size.is_zero() || one_from_zero) return number(size, arena);
  if (kBasic.has(node.op)) return chain_form(node, arena);
  if (node.op == Op::kNegate) return &form_of(*node.left, arena);
  if (node.op != Op::kPower || !node.right->value.is_negative())
    return raised_form(node, size, arena);
  // Turning the exponent puts the power below the line.
  Bag bag(Op::kMultiply, size);
  bag.add(*raised_form(node, 1 / size, arena), true);
  return bag.remainder(arena);
}

}  // namespace

const Form& form_of(const Node& node, Arena& arena) {
  return node.form != nullptr ? *node.form : *build_form(node, arena);
}

}  // namespace make10
