#include "coach/score.hpp"
#include "expression/print.hpp"
#include "moves.hpp"

namespace make10::wire {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(TileList);

struct Reading {
  NumberList numbers{emscripten::val()};
  std::optional<double> target;
};

/// The answer comes back in three parts, around the place that the fact is about.
struct Judgement {
  Fact fact;
  std::string before;
  std::string at;
  std::string after;
  std::string value;
  std::string idea;
  std::string text;
  std::optional<Score> score;
};

struct Tile {
  int id = 0;
  std::string value;
  std::string text;
  std::optional<Score> score;
};

struct Merged {
  TileList tiles{emscripten::val()};
  TextList lines{emscripten::val()};
  Fact fact;
  std::string answer;
  std::string idea;
};

// Both are empty where there is no answer.
std::string idea_of(const Node* answer, Arena& arena) {
  if (answer == nullptr) return {};
  return {idea_id(form_of(*answer, arena).key).data(), sizeof(IdeaId)};
}
std::string text_of(const Node* answer, const make10::Rules& rules, Arena& arena) {
  if (answer == nullptr) return {};
  return print(*without_idle_brackets(answer, Referee(rules), arena));
}

Reading read_numbers(const std::string& text, const std::string& id) {
  const Result<const make10::Game*> game = find_game(id);
  if (!accepted(game)) return {};
  const Result<make10::Reading> reading = read(text, **game);
  if (!accepted(reading)) return {};
  return {to_wire(reading->numbers), std::optional<double>(reading->target)};
}

double read_typed_target(const std::string& text) {
  const Result<std::int64_t> target = read_target(text);
  return accepted(target) ? static_cast<double>(*target) : 0;
}

Judgement check_answer(const Puzzle& given, const std::string& id, const std::string& answer) {
  const auto puzzle = from_wire(given);
  const Result<const make10::Game*> game = find_game(id);
  if (!puzzle || !accepted(game)) return {};
  Arena arena;
  const Result<make10::Judgement> judged = check(*puzzle, answer, arena);
  if (!accepted(judged)) return {};
  const std::string_view at = judged->place;
  const auto start = at.empty() ? 0 : static_cast<std::size_t>(at.data() - answer.data());
  const Node* made = judged->expression;
  const auto scored = made != nullptr ? score(*made, *puzzle, **game) : std::nullopt;
  return {to_wire(judged->fact),
          answer.substr(0, start),
          std::string(at),
          answer.substr(start + at.size()),
          judged->value,
          idea_of(judged->correct() ? made : nullptr, arena),
          text_of(scored ? made : nullptr, puzzle->rules, arena),
          scored};
}

Merged merge_tiles(const Puzzle& given, const std::string& id, const MoveList& list) {
  const auto puzzle = from_wire(given);
  const Result<const make10::Game*> game = find_game(id);
  if (!puzzle || !accepted(game)) return {};
  Arena arena;
  const Result<make10::Merged> merged = merge(*puzzle, from_wire(list, arena), arena);
  if (!accepted(merged)) return {};
  const auto to_tile = [&](const make10::Tile& tile) {
    return Tile{tile.id, tile.face(), text_of(tile.node, puzzle->rules, arena),
                tile.complete ? score(*tile.node, *puzzle, **game) : std::nullopt};
  };
  return {list_of<TileList>(merged->tiles, to_tile), to_wire(merged->lines),
          to_wire(merged->objection), text_of(merged->answer, puzzle->rules, arena),
          idea_of(merged->answer, arena)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(text) {
  using namespace emscripten;
  register_optional<double>();
  register_optional<Score>();
  value_object<Score>("Score")
      .field("value", &Score::value)
      .field("distance", &Score::distance)
      .field("points", &Score::points);
  value_object<Reading>("Reading")
      .field("numbers", &Reading::numbers)
      .field("target", &Reading::target);
  value_object<Judgement>("Judgement")
      .field("fact", &Judgement::fact)
      .field("before", &Judgement::before)
      .field("at", &Judgement::at)
      .field("after", &Judgement::after)
      .field("value", &Judgement::value)
      .field("idea", &Judgement::idea)
      .field("text", &Judgement::text)
      .field("score", &Judgement::score);
  register_type<MoveList>("Move[]");
  register_type<TileList>("Tile[]");
  value_object<Move>("Move")
      .field("bit", &Move::bit)
      .field("left", &Move::left)
      .field("right", &Move::right);
  value_object<Tile>("Tile")
      .field("id", &Tile::id)
      .field("value", &Tile::value)
      .field("text", &Tile::text)
      .field("score", &Tile::score);
  value_object<Merged>("Merged")
      .field("tiles", &Merged::tiles)
      .field("lines", &Merged::lines)
      .field("fact", &Merged::fact)
      .field("answer", &Merged::answer)
      .field("idea", &Merged::idea);
  function("read", read_numbers);
  function("readTarget", read_typed_target);
  function("check", check_answer);
  function("merge", merge_tiles);
}

}  // namespace make10::wire
