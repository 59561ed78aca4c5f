#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rules/rules.hpp"
#include "support/hash.hpp"
#include "support/result.hpp"

namespace make10 {

constexpr int kMostNumbers = 10;
constexpr double kLargestTarget = 1e12;

using Numbers = std::vector<int>;

struct Puzzle {
  Numbers numbers;
  Int target = 0;
  Rules rules;
};

enum class Verdict : std::uint8_t { kSolved, kImpossible, kUndecided };

Hash key_of(std::span<const int> numbers, const Rules& rules);

constexpr bool is_digit(int number) { return number >= 0 && number <= 9; }

// These hold input to the stated limits. They take doubles so that nothing is narrowed unchecked.
Result<Numbers> to_numbers(std::span<const double> numbers);
Result<std::int64_t> to_target(double target);

}  // namespace make10
