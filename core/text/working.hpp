#pragma once

#include "support/fact.hpp"
#include "text/tokens.hpp"

namespace make10 {

/// The most brackets and operators that may be open at once.
constexpr std::size_t kDeepestNesting = 50;

/// An expression, which may be one side of an equation.
struct EquationSide {
  std::vector<Token> postfix{};
  Span span{};
  bool doubtful = false;   // readers disagree about something in it, such as 8 ÷ 2(1 + 1)
  bool ends_step = false;  // no = follows it
  Fraction value{};        // whatever the rules and the numbers given; so far, if it is unfinished
};

/// An answer as steps, each of one or more sides with = between them. docs/typing.md has the forms.
struct Working {
  std::vector<EquationSide> sides;  // after a complaint, up to the one that it is about
  Fact complaint{};                 // the first thing that is wrong with the text, if anything is
  Span place{};                     // of the complaint
};

Working read_working(const Typed& typed, Conventions& conventions);

}  // namespace make10
