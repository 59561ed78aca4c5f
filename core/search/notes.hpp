#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "numbers/fraction.hpp"
#include "support/hash.hpp"

namespace make10 {

/// A whole number that can be made, and one way to make it.
struct Nearest {
  Int value = 0;
  std::string text;
};

/// How far the costly questions of a search got, so that another search need not repeat
/// them. It has a fixed size, and forgets questions about fewer numbers first.
class Notes {
 public:
  struct Note {
    Hash question = 0;            // of the numbers, the rules, the group, what is asked and a split
    std::uint16_t fruitless = 0;  // so many splits from that one on yield nothing
    std::uint8_t count = 0;       // of the group's numbers
    bool doubt = false;           // a step was too large to judge
  };

  [[nodiscard]] bool empty() const { return notes_.empty(); }

  [[nodiscard]] Note find(Hash question) const {
    if (empty()) return {};
    const Note& note = notes_[question % kSize];
    return note.question == question ? note : Note{};
  }

  void add(const Note& note) {
    if (empty()) notes_ = std::vector<Note>(kSize);
    Note& place = notes_[note.question % kSize];
    if (note.count >= place.count) place = note;
  }

  /// The best that the search for a puzzle's nearest value has found. The notes depend on that
  /// value, so those of any other puzzle are dropped.
  std::optional<Nearest>& nearest_for(Hash puzzle) {
    if (puzzle != puzzle_) *this = {};
    puzzle_ = puzzle;
    return nearest_;
  }

 private:
  static constexpr std::size_t kSize = 1 << 15;

  std::vector<Note> notes_;
  Hash puzzle_ = 0;
  std::optional<Nearest> nearest_;
};

}  // namespace make10
