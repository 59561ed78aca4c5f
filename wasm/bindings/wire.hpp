#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <vector>

// What crosses to and from JavaScript. Enumerations travel as their place in the core's lists, and
// package/names.ts names them. Numbers arrive as doubles, because Embind narrows silently.
namespace make10::wire {

EMSCRIPTEN_DECLARE_VAL_TYPE(Progress);

struct Rules {
  unsigned operators;
  bool inOrder;
  bool useAll;
  int steps;
};

struct Puzzle {
  std::vector<double> numbers;
  double target;
  Rules rules;
};

struct Refusal {
  std::string code;
  std::string message;
};

struct Game {
  std::string id;
  int count;
  std::vector<int> pool;
  int target;
  int lowestTarget;
  int highestTarget;
  Rules rules;
};

struct Reading {
  std::vector<int> numbers;
  std::optional<double> target;
};

struct Solutions {
  int verdict;
  std::string ideas;  // a line each: the id, then the text; one string crosses faster than many
  bool complete;
  bool outOfBudget;
  double work;
};

/// The outcome of `closest` or `rescue`; `text` is empty when there is none.
struct WayOut {
  std::string text;
  std::string value;
  bool proven;
  Rules rules;
};

struct Judgement {
  int outcome;
  std::string message;
  std::vector<std::string> place;  // before, at and after, or empty
  std::string value;
  std::string idea;
};

/// A rated puzzle, or the carriages that share a rating.
struct Rating {
  int verdict;
  double difficulty;
  int level;
  std::vector<int> numbers;
  double target;
};

void register_types();

}  // namespace make10::wire
