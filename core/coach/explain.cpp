#include "coach/explain.hpp"

#include "expression/print.hpp"

namespace make10 {

Explanation explain(const Node& solution) {
  Explanation explanation;
  each_step(solution, [&](const Node& step) {
    explanation.values.push_back(step.numeral.text(step.value));
    const std::string& value = explanation.values.back();
    // In postfix a bare minus would read as subtraction.
    const std::string_view symbol = step.op == Op::kNegate ? "±" : operator_of(step.op).symbol;
    const int taken = (step.left != nullptr ? 1 : 0) + (step.right != nullptr ? 1 : 0);
    explanation.tokens.push_back(taken > 0 ? std::string(symbol) : value);
    explanation.taken.push_back(taken);
    if (taken == 0) return;
    // A line such as −4 = −4 says nothing, unless it is the last.
    const std::string worked = print_step(step);
    if (worked != value || &step == &solution) explanation.lines.push_back(worked + " = " + value);
  });
  return explanation;
}

}  // namespace make10
