#pragma once

#include "expression/node.hpp"

namespace make10 {

/// How far an expression is from the simplest and most natural. It orders both the spellings of
/// an idea and the ideas themselves.
struct Cost {
  Ops extras;  // the operators it uses beyond the basic four; fewer kinds always come first
  int effort = 0;
  int numbers = 0;

  Cost operator+(const Cost& other) const {
    return {extras | other.extras, effort + other.effort, numbers + other.numbers};
  }
  bool operator<(const Cost& other) const {
    if (extras.size() != other.extras.size()) return extras.size() < other.extras.size();
    return effort < other.effort;
  }
};

/// What the last step adds to the cost of its operands.
Cost cost_of_step(const Node& node);
Cost cost_of(const Node& node);

}  // namespace make10
