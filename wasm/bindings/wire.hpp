#pragma once

#include <emscripten/bind.h>

#include <optional>
#include <string>

#include "make10.hpp"

// What the bindings share. Each has the core check its input, calls the core, and returns the
// result as a value object.
namespace make10::wire {

// Lists cross as plain arrays, since a registered vector is a handle that callers must delete.
EMSCRIPTEN_DECLARE_VAL_TYPE(NumberList);
EMSCRIPTEN_DECLARE_VAL_TYPE(TextList);
EMSCRIPTEN_DECLARE_VAL_TYPE(FactList);

template <typename List, typename Items, typename Convert>
List list_of(const Items& items, const Convert& convert) {
  List list(emscripten::val::array());
  for (unsigned index = 0; const auto& item : items) list.set(index++, convert(item));
  return list;
}

struct Rules {
  unsigned operators = 0;  // the `bit` of each one's row
  bool inOrder = false;
  bool useAll = true;
  Steps steps = Steps::kAny;
};

/// Numbers arrive as doubles, because Embind narrows silently.
struct Puzzle {
  NumberList numbers{emscripten::val()};
  double target = 0;
  Rules rules;
};

struct Fact {
  std::string code;
  TextList values{emscripten::val()};
};

make10::Rules from_wire(const Rules& rules);
std::optional<make10::Puzzle> from_wire(const Puzzle& puzzle);

Rules to_wire(const make10::Rules& rules);
Fact to_wire(const make10::Fact& fact);
NumberList to_wire(const Numbers& numbers);
TextList to_wire(const std::vector<std::string>& texts);

/// In hexadecimal digits.
using IdeaId = std::array<char, 16>;
IdeaId idea_id(Hash id);

/// Tells the package why the input is refused. The binding then returns a blank result, and the
/// package throws, because throwing through C++ would skip its destructors.
void refuse(const make10::Fact& refusal, bool wrong_answer = false);

/// Whether the core took the input; if not, the call is refused.
template <typename T>
bool accepted(const Result<T>& result) {
  if (!result) refuse(result.refusal());
  return static_cast<bool>(result);
}

/// The budget of one call. It reports progress to the package, and the reason for an early stop.
class CallBudget : public Budget {
 public:
  explicit CallBudget(double effort);
  CallBudget(const CallBudget&) = delete;
  CallBudget& operator=(const CallBudget&) = delete;
  ~CallBudget();
};

/// A correct answer, and the puzzle that it answers.
struct Solved {
  make10::Puzzle puzzle;
  const Node* solution = nullptr;  // null if the call is refused
};

/// Refuses the call unless `text` solves the puzzle. The target may be larger than usual, since it
/// can be a value that `closest` returned.
Solved solved_by(const Puzzle& given, const std::string& text, Arena& arena);

}  // namespace make10::wire
