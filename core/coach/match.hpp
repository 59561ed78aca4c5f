#pragma once

#include <array>

#include "coach/check.hpp"
#include "text/working.hpp"

namespace make10 {

/// Accounts for a working's numbers by the puzzle's. "12" may be a given 12, a 1 joined to a 2 or
/// the result of a step, and "−8" a given −8 or a negation. It tries each way until one is correct,
/// and otherwise keeps the judgement of the one that got furthest.
class Matcher {
 public:
  Matcher(const Puzzle& puzzle, const Typed& typed, Arena& arena);

  /// Tries one reading of the text.
  void match(const Working& working);

  [[nodiscard]] bool out_of_work() const { return work_ > kMostWork; }
  [[nodiscard]] const Judgement& best() const { return best_; }

 private:
  /// In numbers and steps made, over all readings. It bounds the time and the memory.
  static constexpr int kMostWork = 200'000;

  /// A step's checks, in the order in which they are made.
  enum class Stage : std::uint8_t {
    kSyntax,
    kNumbers,
    kOperators,
    kOrder,
    kSteps,
    kEquals,
    kUnused,
    kValue
  };

  struct Made;
  struct State;

  State start();
  void begin_step(State state, const EquationSide* side);
  void read_on(const State& state);
  void read_operator(const State& state, const Made& left, const Made* right);
  void read_number(const State& state);
  void read_as_free(const State& state, const Fraction& value, std::size_t tokens);
  bool read_as_digits(State state, Numeral numeral);
  [[nodiscard]] Hash key_of(const Made& made) const;
  bool is_new(const State& state);
  void push(State state, Made made, std::size_t tokens = 1);
  void end_work(State state, const Made& made);
  void end_working(const State& state);
  [[nodiscard]] const Made* misplaced(const Made& made) const;
  [[nodiscard]] Fact unknown(const State& state, const Token& token) const;
  bool judge(const State& state, Stage stage, const Fact& found, Span place);

  const Puzzle& puzzle_;
  const Typed& typed_;
  Arena& arena_;
  Judgement best_;
  std::size_t furthest_ = 0;
  int work_ = 0;
  // About the reading at hand:
  std::span<const EquationSide> sides_;
  bool in_steps_ = false;                // it has more than one calculation
  HashIndex<const EquationSide> tried_;  // by the states that it has been in
  bool legal_ = false;  // its numbers are accounted for, and no other way would change its value
};

}  // namespace make10
