#pragma once

#include <string>
#include <vector>

#include "expression/node.hpp"

namespace make10 {

using Lines = std::vector<std::string>;

/// Sentences that give away more and more of a solution; the last is the solution itself.
Lines hints(const Node& solution);

/// Its arithmetic, a line a step.
Lines arithmetic(const Node& solution);

/// For each token of its postfix form: the token, then the stack it leaves, bottom first.
std::vector<Lines> stack_trace(const Node& solution);

}  // namespace make10
