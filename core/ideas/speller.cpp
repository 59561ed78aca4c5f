#include "ideas/speller.hpp"

namespace make10 {
namespace {

/// Whether it has a negative operand whose size would do as well. An exponent's sign matters, and
/// so does the base's in x^0, where the search offers only one base.
bool has_idle_sign(const Derivation& last) {
  if (operator_of(last.op).assume.without_signs == WithoutSigns::kSameSizeOnTheLeft) {
    return last.left.value.is_negative() && !last.right.value.is_zero();
  }
  return last.left.value.is_negative() || last.right.value.is_negative();
}

}  // namespace

bool Speller::each_solution(const Fraction& target, Visitor visit) {
  std::size_t visited = 0;
  Patience patience;
  for (Group* goal : search_.groups().goals()) {
    ended_early_ = ended_early_ || goal->count > options_.most_numbers;
    if (goal->count > options_.most_numbers || ends_early(visited)) break;
    limit_wait(patience, visited);
    if (search_.rules_out(*goal, target)) continue;
    for (const Draft* draft = list({goal, target}).first; draft != nullptr; draft = draft->next) {
      visit(draft->node, draft->cost);
      ++visited;
    }
  }
  return !ended_early_;
}

/// With enough in hand, the search for the next may not run on past its patience.
void Speller::limit_wait(Patience& patience, std::size_t size) const {
  Budget& budget = search_.budget();
  if (size >= options_.enough && !patience)
    patience.emplace(budget, options_.patience - budget.spent());
}

const Speller::List& Speller::list(const Derivation::Operand& wanted, bool may_negate) {
  const Fraction& value = wanted.value;
  const Hash key = wanted.key(may_negate);
  List*& filed = lists_.at(key, search_.arena());
  if (filed != nullptr) return *filed;
  List& list = *(filed = search_.arena().copy(List{key, wanted.group}));
  Patience patience;
  search_.each_derivation(
      *wanted.group, value,
      {may_negate, options_.every_spelling ? Search::Want::kSpellings : Search::Want::kIdeas},
      [&](const Derivation& last) {
        if (options_.positive_operands && value.num() > 0 && has_idle_sign(last)) return false;
        extend(list, value, last);
        limit_wait(patience, list.size);
        return ends_early(list.size);
      });
  ended_early_ = ended_early_ || search_.budget().exhausted();
  return list;
}

void Speller::extend(List& into, const Fraction& value, const Derivation& last) {
  if (last.left.group == nullptr) return keep(into, value, last.op, nullptr, nullptr, last.numeral);
  const List& lefts = list(last.left, last.op != Op::kNegate);
  const List* rights = last.right.group == nullptr ? nullptr : &list(last.right);
  into.paths = search_.arena().copy(Path{last.op, &lefts, rights, into.paths});
  met_anything_ = met_anything_ || (value.is_zero() && kProducts.has(last.op));

  const auto keep_ends_it = [&](Draft* left, Draft* right) {
    search_.budget().spend(kSpellWork);
    keep(into, value, last.op, left, right);
    return ends_early(into.size);
  };
  for (Draft* left = lefts.first; left != nullptr; left = left->next) {
    if (rights == nullptr) {
      if (keep_ends_it(left, nullptr)) return;
      continue;
    }
    for (Draft* right = rights->first; right != nullptr; right = right->next) {
      if (keep_ends_it(left, right)) return;
    }
  }
}

/// Builds the step in place, and files it unless its role has a cheaper one.
[[gnu::flatten]] void Speller::keep(List& into, const Fraction& value, Op op, Draft* left,
                                    Draft* right, Numeral numeral) {
  Arena& arena = search_.arena();
  const auto node_of = [](const Draft* draft) { return draft == nullptr ? nullptr : &draft->node; };
  if (spare_ == nullptr) spare_ = arena.uninitialized<Draft>(1).data();
  Node& node = *new (&spare_->node) Node{value, op, node_of(left), node_of(right), numeral};
  Cost cost = cost_of_step(node);
  if (left != nullptr) cost = cost + left->cost;
  if (right != nullptr) cost = cost + right->cost;
  const Role role = role_of(node, left, right);

  Draft*& draft = drafts_.at(into.key + role.key(), arena);
  if (draft == nullptr) {
    draft = std::exchange(spare_, nullptr);
    draft->role = role;
    draft->cost = cost;
    draft->next = nullptr;
    (into.last == nullptr ? into.first : into.last->next) = draft;
    into.last = draft;
    ++into.size;
  } else if (cost < draft->cost) {
    if (options_.every_spelling) node.alike = arena.copy(draft->node);
    draft->node = node;
    draft->cost = cost;
  } else if (options_.every_spelling) {
    node.alike = draft->node.alike;
    draft->node.alike = arena.copy(node);
  }
}

Role Speller::role_of(Node& node, Draft* left, Draft* right) {
  const Ops chain = chain_of(node.op);
  if (left != nullptr) {
    const Role first = links_of(*left, chain);
    const Role second = right == nullptr ? Role{} : links_of(*right, chain);
    if (chain == kSums || (chain == kProducts && !node.value.is_zero()))
      return first + (kCommutative.has(node.op) ? second : second.turned());
  }
  node.form = &form_of(node, search_.arena());
  if (left == nullptr || node.op != Op::kNegate) return {node.form->key};
  // A minus sign in front does not end a chain.
  return left->role.chain == kSums ? left->role.turned() : left->role;
}

/// What the draft adds to a chain. Drafts are shared, so each works out its form once.
Role Speller::links_of(Draft& draft, Ops chain) {
  if (draft.role.chain == chain && !chain.empty()) return draft.role;
  Node& node = draft.node;
  if (node.form == nullptr) node.form = &form_of(node, search_.arena());
  const Role link{node.form->key, 0, chain};
  return chain == kSums && node.value.is_negative() ? link.turned() : link;
}

bool Speller::ends_early(std::size_t size) {
  // What is built here is indexed and sorted afterwards, which takes as much again.
  out_of_memory_ = !Arena::has_room(drafts_.size() * sizeof(Draft));
  // The search stops at its budget, but what it has found may still be put together.
  const Budget& budget = search_.budget();
  const bool ends = (size >= options_.enough && budget.spent() >= options_.patience) ||
                    (size > 0 && (out_of_memory_ || budget.overdrawn()));
  ended_early_ = ended_early_ || ends;
  return ends;
}

}  // namespace make10
