#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "ideas/cost.hpp"
#include "rules/puzzle.hpp"
#include "support/hash.hpp"

namespace make10 {

struct Idea {
  Hash id = 0;
  Cost cost;  // of its cheapest spelling, which the order of the numbers cannot change
  std::string text;
};

/// Keeps the cheapest expression offered under each id, and prints only those that make the cut.
class Shortlist {
 public:
  /// Starts from the ideas found so far, which must outlive it.
  Shortlist(const std::vector<Idea>& earlier, Arena& arena);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// How many of its ideas are at least so familiar.
  [[nodiscard]] std::size_t count_up_to(Familiarity familiarity) const;
  /// Whether it has an idea, or a spelling, that it did not start with.
  [[nodiscard]] bool changed() const { return changed_; }

  /// `node` must live as long as the arena.
  void offer(Hash id, const Node& node, const Cost& cost);

  /// A spelling in the given order, which is shown instead unless it is less familiar, or needs
  /// more numbers, fractions, negations or negative steps. It adds no idea and moves none.
  void offer_in_order(Hash id, const Node& node, const Cost& cost);

  std::vector<Idea> cheapest(std::size_t limit, const Referee& referee);

 private:
  struct Entry {
    Hash id = 0;
    Cost cost;
    const Node* node = nullptr;  // null while an earlier idea's text stands
    std::string_view earlier_text{};
    Entry* previous = nullptr;
    std::optional<Cost> in_order_cost{};
  };

  void file(Hash id, const Cost& cost, const Node* node, std::string_view earlier_text = {});

  Arena& arena_;
  HashIndex<Entry> index_;
  Entry* latest_ = nullptr;
  std::size_t size_ = 0;
  std::array<std::size_t, static_cast<int>(Familiarity::kObscure) + 1> by_familiarity_{};
  bool changed_ = false;
};

}  // namespace make10
