#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "expression/node.hpp"
#include "rules/puzzle.hpp"
#include "support/arena.hpp"

namespace make10 {

constexpr std::size_t kLongestAnswer = 500;

enum class Outcome : std::uint8_t {
  kCorrect,
  kWrongValue,
  kUnusedNumber,
  kUnknownNumber,
  kOutOfOrder,
  kOperatorNotAllowed,
  kStepNotAllowed,
  kUndefined,
  kSyntax,
};

struct Judgement {
  Outcome outcome = Outcome::kSyntax;
  std::string message;
  std::string_view place{};        // the part of the answer that the message is about, or empty
  std::string value{};             // what it makes, so far if it is unfinished, or empty
  const Node* solution = nullptr;  // of a correct answer, in the arena
};

/// Judges an answer exactly as written. It is an error only when a step is too large to hold.
Result<Judgement> check(const Puzzle& puzzle, std::string_view answer, Arena& arena);

}  // namespace make10
