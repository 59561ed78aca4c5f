#pragma once

#include <emscripten/bind.h>

#include <vector>

namespace emscripten::internal {

/// Passes vectors as plain arrays; only those of doubles ever come in. Embind's own
/// `register_vector` makes handles that callers would have to delete.
template <typename T>
struct BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& items, rvp::default_tag tag) {
    val array = val::array();
    for (unsigned index = 0; index < items.size(); ++index) array.set(index, items[index]);
    return BindingType<val>::toWireType(std::move(array), tag);
  }

  static std::vector<T> fromWireType(WireType wire) {
    const val array = BindingType<val>::fromWireType(wire);
    std::vector<T> items;
    if constexpr (std::is_same_v<T, double>) items = convertJSArrayToNumberVector<T>(array);
    return items;
  }
};

}  // namespace emscripten::internal
