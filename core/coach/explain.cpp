#include "coach/explain.hpp"

#include "expression/print.hpp"
#include "support/result.hpp"

namespace make10 {
namespace {

/// "a", "a and b", "a, b and c".
std::string listed(Ops ops, std::string_view Operator::* name) {
  std::string text;
  for (int left = ops.size(); const Op op : ops) {
    text += operator_of(op).*name;
    if (--left > 0) text += left == 1 ? " and " : ", ";
  }
  return text;
}

std::string kind_of_step(Ops ops, bool fraction) {
  if (fraction) return "You’ll need a fraction.";
  if (ops.empty()) return "One number is enough.";
  const Ops extras = ops & kExtra;
  return extras.empty() ? concat({"All you need is ", listed(ops, &Operator::symbol), "."})
                        : concat({"You’ll need ", listed(extras, &Operator::noun), "."});
}

}  // namespace

Lines hints(const Node& solution) {
  Ops ops;
  bool fraction = false;
  const Node* first = nullptr;
  each_step(solution, [&](const Node& step) {
    ops = ops | (Ops{step.op} & kEveryOp);
    fraction = fraction || !step.value.is_whole();
    if (first == nullptr && step.left != nullptr) first = &step;
  });
  Lines ladder;
  ladder.push_back(kind_of_step(ops, fraction));
  // A solution of one step would be given away by either.
  if (first != nullptr && first != &solution) {
    ladder.push_back(concat({"Aim for ", print_step(solution), "."}));
    ladder.push_back(concat({"Start with ", print_step(*first), "."}));
  }
  ladder.push_back(concat({print(solution), " = ", to_text(solution.value)}));
  return ladder;
}

Lines arithmetic(const Node& solution) {
  Lines lines;
  each_step(solution, [&](const Node& step) {
    if (step.left != nullptr)
      lines.push_back(concat({print_step(step), " = ", to_text(step.value)}));
  });
  return lines;
}

std::vector<Lines> stack_trace(const Node& solution) {
  std::vector<Lines> trace;
  Lines row(1);
  each_step(solution, [&](const Node& step) {
    // In postfix a bare minus would read as subtraction.
    row[0] = step.op == Op::kNegate ? "±" : operator_of(step.op).symbol;
    if (step.left == nullptr) row[0] = to_text(step.value);
    if (step.left != nullptr) row.pop_back();
    if (step.right != nullptr) row.pop_back();
    row.push_back(to_text(step.value));
    trace.push_back(row);
  });
  return trace;
}

}  // namespace make10
