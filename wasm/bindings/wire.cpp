#include "wire.hpp"

#include <emscripten/bind.h>

#include "arrays.hpp"

namespace make10::wire {

void register_types() {
  using emscripten::register_optional;
  using emscripten::register_type;
  using emscripten::value_object;
  using Lines = std::vector<std::string>;

  register_type<Progress>("(share: number) => void");
  register_type<std::vector<double>>("number[]");
  register_type<std::vector<int>>("number[]");
  register_type<Lines>("string[]");
  register_type<std::vector<Lines>>("string[][]");
  register_type<std::vector<Game>>("Game[]");
  register_type<std::vector<Rating>>("Rating[]");

  register_optional<double>();
  register_optional<Reading>();
  register_optional<Solutions>();
  register_optional<WayOut>();
  register_optional<Judgement>();
  register_optional<Rating>();
  register_optional<std::vector<int>>();
  register_optional<std::vector<Lines>>();
  register_optional<std::vector<Rating>>();

  value_object<Rules>("Rules")
      .field("operators", &Rules::operators)
      .field("inOrder", &Rules::inOrder)
      .field("useAll", &Rules::useAll)
      .field("steps", &Rules::steps);
  value_object<Puzzle>("Puzzle")
      .field("numbers", &Puzzle::numbers)
      .field("target", &Puzzle::target)
      .field("rules", &Puzzle::rules);
  value_object<Refusal>("Refusal")
      .field("code", &Refusal::code)
      .field("message", &Refusal::message);
  value_object<Game>("Game")
      .field("id", &Game::id)
      .field("count", &Game::count)
      .field("pool", &Game::pool)
      .field("target", &Game::target)
      .field("lowestTarget", &Game::lowestTarget)
      .field("highestTarget", &Game::highestTarget)
      .field("rules", &Game::rules);
  value_object<Reading>("Reading")
      .field("numbers", &Reading::numbers)
      .field("target", &Reading::target);
  value_object<Solutions>("Solutions")
      .field("verdict", &Solutions::verdict)
      .field("ideas", &Solutions::ideas)
      .field("complete", &Solutions::complete)
      .field("outOfBudget", &Solutions::outOfBudget)
      .field("work", &Solutions::work);
  value_object<WayOut>("WayOut")
      .field("text", &WayOut::text)
      .field("value", &WayOut::value)
      .field("proven", &WayOut::proven)
      .field("rules", &WayOut::rules);
  value_object<Judgement>("Judgement")
      .field("outcome", &Judgement::outcome)
      .field("message", &Judgement::message)
      .field("place", &Judgement::place)
      .field("value", &Judgement::value)
      .field("idea", &Judgement::idea);
  value_object<Rating>("Rating")
      .field("verdict", &Rating::verdict)
      .field("difficulty", &Rating::difficulty)
      .field("level", &Rating::level)
      .field("numbers", &Rating::numbers)
      .field("target", &Rating::target);
}

}  // namespace make10::wire
