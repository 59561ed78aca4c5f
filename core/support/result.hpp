#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace make10 {

/// A code for programs and a sentence for people.
struct Error {
  std::string_view code;
  std::string message;
};

template <typename T>
class Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return error_.code.empty(); }
  const T& operator*() const { return value_; }
  const T* operator->() const { return &value_; }
  T* operator->() { return &value_; }
  [[nodiscard]] const Error& error() const { return error_; }

 private:
  T value_{};
  Error error_;
};

inline std::string concat(std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text;
}

}  // namespace make10
