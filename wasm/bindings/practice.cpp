#include "wire.hpp"

namespace make10::wire {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(CardLetters);
EMSCRIPTEN_DECLARE_VAL_TYPE(DealList);
EMSCRIPTEN_DECLARE_VAL_TYPE(GameList);
EMSCRIPTEN_DECLARE_VAL_TYPE(MapEntryList);

struct Game {
  std::string id;
  int count = 0;
  NumberList pool{emscripten::val()};
  NumberList opening{emscripten::val()};
  int mostLarge = 0;
  Entry entry = Entry::kDigits;
  TargetChoice targetChoice = TargetChoice::kFixed;
  int target = 0;
  int lowestTarget = 0;
  int highestTarget = 0;
  Range targets;
  Rules rules;
  int clockSeconds = 0;
  unsigned offered = 0;
  CardLetters cardLetters{emscripten::val()};
  bool ordered = false;
  bool mapped = false;
  bool nearMisses = false;
  bool byLines = false;
};

struct DealOptions {
  Rules rules;
  std::uint32_t seed = 0;
  std::optional<Level> level;
  std::optional<double> target;
  std::optional<int> large;
  std::optional<std::string> trick;
};

struct Deal {
  Puzzle puzzle;
  Level level = Level::kEasy;
};

struct MapOptions {
  std::optional<std::string> game;
  double target = 0;
  Rules rules;
  int part = 0;
  int parts = 1;
};

struct MapEntry {
  NumberList carriages{emscripten::val()};
  Rating rating;
};

CardLetters card_letters_of(const make10::Game& game) {
  CardLetters letters(emscripten::val::object());
  if (!game.card_letters) return letters;
  for (const auto& [number, letter] : kCardLetters) letters.set(number, std::string(1, letter));
  return letters;
}

GameList list_games() {
  return list_of<GameList>(games(), [](const make10::Game& game) {
    return Game{.id = std::string(game.id),
                .count = game.count,
                .pool = to_wire(pool_of(game)),
                .opening = to_wire(opening_of(game)),
                .mostLarge = game.most_large,
                .entry = game.entry,
                .targetChoice = game.target_choice,
                .target = game.target,
                .lowestTarget = dealt_targets(game).from,
                .highestTarget = dealt_targets(game).to,
                .targets = game.targets,
                .rules = to_wire(game.rules),
                .clockSeconds = game.clock_seconds,
                .offered = game.offered.bits(),
                .cardLetters = card_letters_of(game),
                .ordered = game.ordered,
                .mapped = game.mapped,
                .nearMisses = game.near_misses,
                .byLines = game.by_lines};
  });
}

/// The package has already refused an unknown name.
const make10::Game& game_named(const std::string& id) { return **find_game(id); }

const make10::Game* game_if_named(const std::optional<std::string>& id) {
  return id ? &game_named(*id) : nullptr;
}

int score(const std::string& id, double distance) { return points(game_named(id), distance); }

Rating rate_puzzle(const Puzzle& given, const std::optional<std::string>& id, double effort) {
  const auto puzzle = from_wire(given);
  if (!puzzle) return {};
  CallBudget budget(effort);
  return rate(*puzzle, game_if_named(id), budget);
}

std::optional<make10::DealOptions> from_wire_options(const DealOptions& given) {
  make10::DealOptions options{.rules = from_wire(given.rules),
                              .seed = given.seed,
                              .level = given.level,
                              .large = given.large,
                              .trick = given.trick};
  if (given.target) {
    const Result<std::int64_t> target = to_target(*given.target);
    if (!accepted(target)) return std::nullopt;
    options.target = *target;
  }
  return options;
}

Deal to_wire_deal(const make10::Deal& dealt) {
  const auto& [numbers, target, rules] = dealt.puzzle;
  return {{to_wire(numbers), static_cast<double>(target), to_wire(rules)}, dealt.level};
}

DealList deal_puzzles(const std::string& id, const DealOptions& given, unsigned count,
                      double effort) {
  const auto options = from_wire_options(given);
  if (!options) return DealList(emscripten::val::array());
  CallBudget budget(effort);
  return list_of<DealList>(deals(game_named(id), *options, count, budget), to_wire_deal);
}

std::optional<Deal> deal_puzzle(const std::string& id, const DealOptions& given, double effort) {
  const auto options = from_wire_options(given);
  if (!options) return std::nullopt;
  CallBudget budget(effort);
  const auto dealt = deal(game_named(id), *options, budget);
  return dealt ? std::optional(to_wire_deal(*dealt)) : std::nullopt;
}

std::optional<Deal> deal_daily(const std::string& id, int day, Level level, double effort) {
  CallBudget budget(effort);
  const auto dealt = daily(game_named(id), day, level, budget);
  return dealt ? std::optional(to_wire_deal(*dealt)) : std::nullopt;
}

MapEntryList rate_carriages(const MapOptions& options, double effort) {
  const Result<std::int64_t> target = to_target(options.target);
  MapEntryList entries(emscripten::val::array());
  if (!accepted(target)) return entries;
  CallBudget budget(effort);
  unsigned index = 0;
  map_carriages(*target, from_wire(options.rules), game_if_named(options.game), options.part,
                options.parts, budget, [&](const Numbers& carriages, const Rating& rating) {
                  entries.set(index++, MapEntry{to_wire(carriages), rating});
                });
  return entries;
}

}  // namespace

EMSCRIPTEN_BINDINGS(practice) {
  using namespace emscripten;
  register_type<CardLetters>("Record<number, string>");
  register_type<DealList>("Deal[]");
  register_type<GameList>("Game[]");
  register_type<MapEntryList>("MapEntry[]");
  register_optional<int>();
  register_optional<double>();
  register_optional<std::string>();
  register_optional<Level>();
  register_optional<Deal>();
  enum_<Level>("Level")
      .value("easy", Level::kEasy)
      .value("medium", Level::kMedium)
      .value("hard", Level::kHard);
  enum_<Entry>("Entry")
      .value("digits", Entry::kDigits)
      .value("cards", Entry::kCards)
      .value("tiles", Entry::kTiles);
  enum_<TargetChoice>("TargetChoice")
      .value("fixed", TargetChoice::kFixed)
      .value("typed", TargetChoice::kTyped)
      .value("card", TargetChoice::kCard)
      .value("free", TargetChoice::kFree);
  value_object<Range>("Range").field("from", &Range::from).field("to", &Range::to);
  value_object<Game>("Game")
      .field("id", &Game::id)
      .field("count", &Game::count)
      .field("pool", &Game::pool)
      .field("opening", &Game::opening)
      .field("mostLarge", &Game::mostLarge)
      .field("entry", &Game::entry)
      .field("targetChoice", &Game::targetChoice)
      .field("target", &Game::target)
      .field("lowestTarget", &Game::lowestTarget)
      .field("highestTarget", &Game::highestTarget)
      .field("targets", &Game::targets)
      .field("rules", &Game::rules)
      .field("clockSeconds", &Game::clockSeconds)
      .field("offered", &Game::offered)
      .field("cardLetters", &Game::cardLetters)
      .field("ordered", &Game::ordered)
      .field("mapped", &Game::mapped)
      .field("nearMisses", &Game::nearMisses)
      .field("byLines", &Game::byLines);
  value_object<Rating>("Rating")
      .field("verdict", &Rating::verdict)
      .field("difficulty", &Rating::difficulty)
      .field("level", &Rating::level);
  value_object<DealOptions>("DealOptions")
      .field("rules", &DealOptions::rules)
      .field("seed", &DealOptions::seed)
      .field("level", &DealOptions::level)
      .field("target", &DealOptions::target)
      .field("large", &DealOptions::large)
      .field("trick", &DealOptions::trick);
  value_object<MapOptions>("MapOptions")
      .field("game", &MapOptions::game)
      .field("target", &MapOptions::target)
      .field("rules", &MapOptions::rules)
      .field("part", &MapOptions::part)
      .field("parts", &MapOptions::parts);
  value_object<Deal>("Deal").field("puzzle", &Deal::puzzle).field("level", &Deal::level);
  value_object<MapEntry>("MapEntry")
      .field("carriages", &MapEntry::carriages)
      .field("rating", &MapEntry::rating);
  function("games", list_games);
  function("points", score);
  function("rate", rate_puzzle);
  function("deals", deal_puzzles);
  function("deal", deal_puzzle);
  function("daily", deal_daily);
  function("map", rate_carriages);
}

}  // namespace make10::wire
