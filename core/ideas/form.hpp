#pragma once

#include <span>

#include "expression/node.hpp"
#include "support/hash.hpp"

namespace make10 {

/// What is left of an expression when order, signs and all that does nothing are taken away.
/// Solutions with the same form are one idea; docs/rules.md has the definition.
struct Form {
  struct Part {
    const Form* form;
    bool against;  // subtracted, or below the line
  };

  Fraction size;  // the value without its sign
  Hash key = 0;
  Op kind = Op::kNumber;          // kAdd for any sum, kMultiply for any product
  std::span<const Part> parts{};  // terms or factors; for the other operators, the left operand
};

const Form& form_of(const Node& node, Arena& arena);

}  // namespace make10
