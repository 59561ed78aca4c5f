#pragma once

#include <utility>

#include "support/fact.hpp"

namespace make10 {

/// A value, or the fact that says why the input was refused.
template <typename T>
class Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Fact refusal) : refusal_(std::move(refusal)) {}

  explicit operator bool() const { return refusal_.code.empty(); }
  const T& operator*() const& { return value_; }
  T&& operator*() && { return std::move(value_); }
  const T* operator->() const { return &value_; }
  T* operator->() { return &value_; }
  [[nodiscard]] const Fact& refusal() const { return refusal_; }

 private:
  T value_{};
  Fact refusal_;
};

}  // namespace make10
