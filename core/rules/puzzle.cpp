#include "rules/puzzle.hpp"

#include <cmath>

namespace make10 {

Result<Numbers> to_numbers(std::span<const double> numbers) {
  if (numbers.size() < 2) return Error{"too-few-numbers", "It takes at least 2 numbers."};
  if (numbers.size() > kMostNumbers) {
    return Error{"too-many-numbers", "That’s too many numbers: the limit is 10."};
  }
  Numbers checked(numbers.size());
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    const double number = numbers[place];
    if (number != std::floor(number)) return Error{"not-a-number", "Use whole numbers only."};
    if (std::abs(number) > 1e6) {
      return Error{"number-out-of-range", "Each number must be within ±1,000,000."};
    }
    checked[place] = static_cast<int>(number);
  }
  return checked;
}

Result<std::int64_t> to_target(double target) {
  if (target != std::floor(target)) {
    return Error{"not-a-number", "The target must be a whole number."};
  }
  if (std::abs(target) > 1e12) {
    return Error{"target-out-of-range", "The target must be within ±1,000,000,000,000."};
  }
  return static_cast<std::int64_t>(target);
}

}  // namespace make10
