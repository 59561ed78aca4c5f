#pragma once

// All that the core offers. A call that searches takes a `Budget`, made from `Limits`, which
// afterwards says why it stopped. Whatever a call has to say is a `Fact`.

#include "coach/check.hpp"          // check: is this answer right?
#include "coach/closest.hpp"        // closest: the nearest value that can be made
#include "coach/explain.hpp"        // explain: an answer's steps
#include "coach/ladder.hpp"         // ladder: hints
#include "coach/merge.hpp"          // merge: an answer made by merging tiles
#include "coach/rescue.hpp"         // rescue: the rules that would make it possible
#include "coach/targets.hpp"        // targets: a verdict for each of many targets
#include "coach/trick.hpp"          // trick_of: how an answer works
#include "ideas/form.hpp"           // form_of: which idea an answer is
#include "ideas/solve.hpp"          // solve, solve_plainly, spellings
#include "practice/daily.hpp"       // daily: the day's puzzles
#include "practice/deal.hpp"        // deal: a puzzle to practise on
#include "practice/difficulty.hpp"  // rate: how hard people find it
#include "practice/map.hpp"         // map_carriages: all 10,000, rated
#include "rules/games.hpp"          // games, find_game, points
#include "rules/operators.hpp"      // kOperators
#include "rules/puzzle.hpp"         // to_numbers, to_target: input held to its limits
#include "text/read.hpp"            // read, read_target: numbers as people type them
