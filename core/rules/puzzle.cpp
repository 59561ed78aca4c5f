#include "rules/puzzle.hpp"

#include <cmath>

namespace make10 {

Hash key_of(std::span<const int> numbers, const Rules& rules) {
  Hash key = rules.operators.bits() << 4 | static_cast<unsigned>(rules.steps) << 2 |
             (rules.in_order ? 2 : 0) | (rules.use_all ? 1 : 0);
  for (const int number : numbers) key = mix(key, number);
  return key;
}

Result<Numbers> to_numbers(std::span<const double> numbers) {
  if (numbers.size() < 2) return fact("too-few-numbers");
  if (numbers.size() > kMostNumbers) return fact("too-many-numbers");
  Numbers checked(numbers.size());
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    const double number = numbers[place];
    if (number != std::floor(number)) return fact("not-a-number");
    if (std::abs(number) > 1e6) return fact("number-out-of-range");
    checked[place] = static_cast<int>(number);
  }
  return checked;
}

Result<std::int64_t> to_target(double target) {
  if (target != std::floor(target)) return fact("not-a-number/target");
  if (std::abs(target) > kLargestTarget) return fact("target-out-of-range");
  return static_cast<std::int64_t>(target);
}

}  // namespace make10
