#include "search/window.hpp"

#include <utility>

namespace make10 {
namespace {

// Powers keep sizes within 2^±60. Floats save the download a second set of logarithms.
constexpr float kMostBits = 64;
constexpr double kFloatError = 1e-4;

double bits_of(double size) {
  return std::clamp(std::log2(static_cast<float>(size)), -kMostBits, kMostBits);
}

Window undo_power(const Window& result, double known, Side side) {
  const double divisor = side == Side::kRight ? known : bits_of(std::abs(known));
  if (side == Side::kLeft && std::abs(divisor) < 0.01) return {-kMostBits, kMostBits};
  const double slack = kFloatError * (side == Side::kRight ? 1 : 1 + 1 / std::abs(divisor)) * 8;
  const Window quotient = Window::between((bits_of(result.least_size()) - slack) / divisor,
                                          (bits_of(result.greatest_size()) + slack) / divisor);
  if (side == Side::kLeft) return quotient;
  const auto size = [](double bits) { return std::exp2(static_cast<float>(bits)); };
  return {size(quotient.low - kFloatError), size(quotient.high + kFloatError)};
}

}  // namespace

Window Window::between(double one, double other, double scale) {
  const auto slack = [scale](double end) { return (std::abs(end) + std::abs(scale)) * 1e-14; };
  if (other < one) std::swap(one, other);
  return {one - slack(one), other + slack(other)};
}

Window Window::undo(Op op, double known, Side side) const {
  if (std::isinf(low) || std::isinf(high)) return {};
  const bool right = side == Side::kRight;
  switch (op) {
    case Op::kAdd:
      return between(low - known, high - known, known);
    case Op::kSubtract:
      return right ? between(low + known, high + known, known)
                   : between(known - low, known - high, known);
    case Op::kMultiply:
      return between(low / known, high / known);
    case Op::kDivide:
      if (right) return between(low * known, high * known);
      return holds(0) ? Window{} : between(known / low, known / high);
    case Op::kPower:
      return undo_power(*this, known, side);
    case Op::kRoot:
      return between(least_size() * least_size(), high * high);
    default:
      return {-high, -low};
  }
}

}  // namespace make10
