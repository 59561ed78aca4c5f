#include "expression/print.hpp"
#include "wire.hpp"

namespace make10::wire {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(MoveList);
EMSCRIPTEN_DECLARE_VAL_TYPE(TileList);

struct Reading {
  NumberList numbers{emscripten::val()};
  bool hasTarget = false;
  double target = 0;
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
};

struct Move {
  unsigned bit = 0;  // of its operator's row
  int left = 0;
  int right = 0;
};

struct Tile {
  int id = 0;
  std::string value;
  std::string text;
};

struct Merged {
  TileList tiles{emscripten::val()};
  TextList lines{emscripten::val()};
  Fact fact;
  std::string answer;
  std::string idea;
};

// Both are empty unless there is a correct answer.
std::string idea_of(const Node* answer, Arena& arena) {
  if (answer == nullptr) return {};
  return {idea_id(form_of(*answer, arena).key).data(), sizeof(IdeaId)};
}
std::string text_of(const Node* answer) {
  return answer != nullptr ? print(*answer) : std::string();
}

Reading read_numbers(const std::string& text, const std::string& id) {
  const Result<const make10::Game*> game = find_game(id);
  if (!accepted(game)) return {};
  const Result<make10::Reading> reading = read(text, **game);
  if (!accepted(reading)) return {};
  return {to_wire(reading->numbers), reading->target.has_value(),
          static_cast<double>(reading->target.value_or(0))};
}

double read_typed_target(const std::string& text) {
  const Result<std::int64_t> target = read_target(text);
  return accepted(target) ? static_cast<double>(*target) : 0;
}

Judgement check_answer(const Puzzle& given, const std::string& answer) {
  const auto puzzle = from_wire(given);
  if (!puzzle) return {};
  Arena arena;
  const Result<make10::Judgement> judged = check(*puzzle, answer, arena);
  if (!accepted(judged)) return {};
  const std::string_view at = judged->place;
  const auto start = at.empty() ? 0 : static_cast<std::size_t>(at.data() - answer.data());
  const Node* correct = judged->correct() ? judged->expression : nullptr;
  return {to_wire(judged->fact), answer.substr(0, start),
          std::string(at),       answer.substr(start + at.size()),
          judged->value,         idea_of(correct, arena),
          text_of(correct)};
}

Merged merge_tiles(const Puzzle& given, const MoveList& list) {
  const auto puzzle = from_wire(given);
  if (!puzzle) return {};
  Arena arena;
  const auto moves = arena.array<make10::Move>(list["length"].as<unsigned>());
  for (unsigned index = 0; make10::Move& move : moves) {
    const auto [bit, left, right] = list[index++].as<Move>();
    move = {*Ops::from_bits(bit), left, right};
  }
  const Result<make10::Merged> merged = merge(*puzzle, moves, arena);
  if (!accepted(merged)) return {};
  const auto to_tile = [](const make10::Tile& tile) {
    return Tile{tile.id, tile.face(), print(*tile.node)};
  };
  return {list_of<TileList>(merged->tiles, to_tile), to_wire(merged->lines),
          to_wire(merged->objection), text_of(merged->answer), idea_of(merged->answer, arena)};
}

}  // namespace

EMSCRIPTEN_BINDINGS(text) {
  using namespace emscripten;
  value_object<Reading>("Reading")
      .field("numbers", &Reading::numbers)
      .field("hasTarget", &Reading::hasTarget)
      .field("target", &Reading::target);
  value_object<Judgement>("Judgement")
      .field("fact", &Judgement::fact)
      .field("before", &Judgement::before)
      .field("at", &Judgement::at)
      .field("after", &Judgement::after)
      .field("value", &Judgement::value)
      .field("idea", &Judgement::idea)
      .field("text", &Judgement::text);
  register_type<MoveList>("Move[]");
  register_type<TileList>("Tile[]");
  value_object<Move>("Move")
      .field("bit", &Move::bit)
      .field("left", &Move::left)
      .field("right", &Move::right);
  value_object<Tile>("Tile")
      .field("id", &Tile::id)
      .field("value", &Tile::value)
      .field("text", &Tile::text);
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
