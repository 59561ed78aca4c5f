#pragma once

#include <optional>
#include <string_view>

#include "rules/games.hpp"

namespace make10 {

struct Reading {
  Numbers numbers;
  std::optional<std::int64_t> target;
};

/// A puzzle's numbers as people type them; docs/typing.md has the grammar.
Result<Reading> read(std::string_view text, const Game& game);

Result<std::int64_t> read_target(std::string_view text);

}  // namespace make10
