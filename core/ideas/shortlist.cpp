#include "ideas/shortlist.hpp"

#include <algorithm>
#include <numeric>

#include "expression/print.hpp"

namespace make10 {

Shortlist::Shortlist(const std::vector<Idea>& earlier, Arena& arena) : arena_(arena) {
  for (const Idea& idea : earlier) file(idea.id, idea.cost, nullptr, idea.text);
}

void Shortlist::file(Hash id, const Cost& cost, const Node* node, std::string_view earlier_text) {
  Entry*& filed = index_.at(id, arena_);
  if (filed == nullptr) {
    latest_ = filed = arena_.copy(Entry{id, cost, node, earlier_text, latest_});
    ++size_;
    ++by_familiarity_[static_cast<int>(cost.familiarity)];
  } else if (cost < filed->cost) {
    --by_familiarity_[static_cast<int>(filed->cost.familiarity)];
    ++by_familiarity_[static_cast<int>(cost.familiarity)];
    filed->cost = cost;
    filed->node = node;
  }
  changed_ = changed_ || filed->node != nullptr;
}

std::size_t Shortlist::count_up_to(Familiarity familiarity) const {
  return std::reduce(by_familiarity_.begin(),
                     by_familiarity_.begin() + static_cast<int>(familiarity) + 1);
}

void Shortlist::offer(Hash id, const Node& node, const Cost& cost) { file(id, cost, &node); }

void Shortlist::offer_in_order(Hash id, const Node& node, const Cost& cost) {
  Entry* entry = index_.at(id, arena_);
  if (entry == nullptr || entry->node == nullptr) return;
  const Cost& least = entry->cost;
  if (cost.familiarity > least.familiarity || cost.numbers > least.numbers ||
      cost.fraction_steps() > least.fraction_steps() || cost.negations() > least.negations() ||
      cost.negative_steps() > least.negative_steps()) {
    return;
  }
  if (entry->in_order_cost && !(cost < *entry->in_order_cost)) return;
  entry->node = &node;
  entry->in_order_cost = cost;
}

std::vector<Idea> Shortlist::cheapest(std::size_t limit, const Referee& referee) {
  const std::span<const Entry*> entries = arena_.uninitialized<const Entry*>(size_);
  for (const Entry* entry = latest_; const Entry*& place : entries)
    place = std::exchange(entry, entry->previous);
  std::vector<Idea> ideas(std::min(limit, size_));
  std::ranges::partial_sort(entries, entries.begin() + std::ssize(ideas),
                            [](const Entry* a, const Entry* b) {
                              return a->cost != b->cost ? a->cost < b->cost : a->id < b->id;
                            });
  for (std::size_t rank = 0; rank < ideas.size(); ++rank) {
    const Entry& entry = *entries[rank];
    ideas[rank] = {entry.id, entry.cost,
                   entry.node == nullptr
                       ? std::string(entry.earlier_text)
                       : print(*without_idle_brackets(entry.node, referee, arena_))};
  }
  return ideas;
}

}  // namespace make10
