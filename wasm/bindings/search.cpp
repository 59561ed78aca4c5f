#include "wire.hpp"

namespace make10::wire {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);

struct Solutions {
  Verdict verdict = Verdict::kUndecided;
  std::string ideas;  // a line each: the id, then the text; one string crosses faster than many
  bool complete = false;
  double work = 0;
};

struct Spellings {
  TextList texts{emscripten::val()};
  bool complete = false;
};

// In `Closest` and `Rescue`, `text` is empty when nothing was found.
struct Closest {
  std::string text;
  std::string value;
  bool proven = false;
};

struct Rescue {
  std::string text;
  Rules rules;
};

/// If it runs out, this budget saves the search's notes in `unfinished`. With `resume`, it starts
/// from the saved notes.
class ResumableBudget : public CallBudget {
 public:
  ResumableBudget(double effort, bool resume, Notes& unfinished)
      : CallBudget(effort), resume_(resume), unfinished_(unfinished) {
    if (resume_) std::swap(unfinished_, notes());
  }
  ResumableBudget(const ResumableBudget&) = delete;
  ResumableBudget& operator=(const ResumableBudget&) = delete;
  ~ResumableBudget() {
    if (resume_ || stop() == Stop::kBudget) std::swap(unfinished_, notes());
  }

 private:
  bool resume_;
  Notes& unfinished_;
};

/// For each call, the notes from when it last ran out of budget. Another puzzle ignores them.
struct {
  Notes solve;
  Notes closest;
  Notes rescue;
} unfinished;

Solutions to_wire_solutions(const make10::Solutions& found, const Budget& budget) {
  std::size_t size = 0;
  for (const Idea& idea : found.ideas) size += sizeof(IdeaId) + idea.text.size() + 1;
  std::string lines(size, '\n');
  for (char* line = lines.data(); const Idea& idea : found.ideas) {
    line = std::ranges::copy(idea.text, std::ranges::copy(idea_id(idea.id), line).out).out + 1;
  }
  return {found.verdict, std::move(lines), found.complete, static_cast<double>(budget.spent())};
}

Solutions find_ideas(const Puzzle& given, unsigned limit, bool resume, double effort) {
  const auto puzzle = from_wire(given);
  if (!puzzle) return {};
  ResumableBudget budget(effort, resume, unfinished.solve);
  return to_wire_solutions(solve(*puzzle, std::min<std::size_t>(limit, kMostIdeas), budget),
                           budget);
}

Solutions find_ideas_plainly(const Puzzle& given, unsigned limit, double effort) {
  const auto puzzle = from_wire(given);
  if (!puzzle) return {};
  CallBudget budget(effort);
  return to_wire_solutions(solve_plainly(*puzzle, std::min<std::size_t>(limit, kMostIdeas), budget),
                           budget);
}

Spellings find_spellings(const Puzzle& given, const std::string& text, unsigned limit,
                         double effort) {
  Arena arena;
  const auto [puzzle, solution] = solved_by(given, text, arena);
  if (solution == nullptr) return {};
  CallBudget budget(effort);
  const make10::Solutions found =
      spellings(puzzle, *solution, std::min<std::size_t>(limit, kMostIdeas), budget);
  return {list_of<TextList>(found.ideas, [](const Idea& idea) { return idea.text; }),
          found.complete};
}

Closest find_closest(const Puzzle& given, bool resume, double effort) {
  const auto puzzle = from_wire(given);
  if (!puzzle) return {};
  ResumableBudget budget(effort, resume, unfinished.closest);
  const auto near = closest(*puzzle, budget);
  return near ? Closest{near->text, to_text(near->value), near->proven} : Closest{};
}

Rescue find_rescue(const Puzzle& given, bool resume, double effort) {
  const auto puzzle = from_wire(given);
  if (!puzzle) return {};
  ResumableBudget budget(effort, resume, unfinished.rescue);
  const auto way = rescue(*puzzle, budget);
  return way ? Rescue{way->text, to_wire(way->rules)} : Rescue{};
}

/// The value of each `Verdict`, from the puzzle's own target up to `last`.
Bytes try_targets(const Puzzle& given, double last, double effort) {
  const auto puzzle = from_wire(given);
  const Result<std::int64_t> to = to_target(last);
  if (!puzzle || !accepted(to)) return Bytes(emscripten::val());
  CallBudget budget(effort);
  const auto verdicts = targets(puzzle->numbers, puzzle->rules,
                                static_cast<std::int64_t>(puzzle->target), *to, budget);
  if (!accepted(verdicts)) return Bytes(emscripten::val());
  const auto* values = reinterpret_cast<const std::uint8_t*>(verdicts->data());
  // The view would not outlive the vector, so it is copied.
  return emscripten::val(emscripten::typed_memory_view(verdicts->size(), values))
      .call<Bytes>("slice");
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) {
  using namespace emscripten;
  register_type<Bytes>("Uint8Array");
  value_object<Solutions>("Solutions")
      .field("verdict", &Solutions::verdict)
      .field("ideas", &Solutions::ideas)
      .field("complete", &Solutions::complete)
      .field("work", &Solutions::work);
  value_object<Spellings>("Spellings")
      .field("texts", &Spellings::texts)
      .field("complete", &Spellings::complete);
  value_object<Closest>("Closest")
      .field("text", &Closest::text)
      .field("value", &Closest::value)
      .field("proven", &Closest::proven);
  value_object<Rescue>("Rescue").field("text", &Rescue::text).field("rules", &Rescue::rules);
  function("solve", find_ideas);
  function("solvePlainly", find_ideas_plainly);
  function("spellings", find_spellings);
  function("closest", find_closest);
  function("rescue", find_rescue);
  function("targets", try_targets);
}

}  // namespace make10::wire
