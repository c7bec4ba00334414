#include "runtime/ordering/order.hpp"

#include <algorithm>

namespace warpbook::sim::cudart {

void Past::join(const Past& other) {
  for (const auto& [chain, number] : other.latest) latest[chain] = std::max(latest[chain], number);
}

bool Operation::precedes(const Operation& other) const {
  if (issued_when_run <= other.number) return true;
  const auto known = other.past.latest.find(chain);
  return known != other.past.latest.end() && known->second >= number;
}

bool Operation::was_asked_for_before(const Operation& other) const {
  const bool in_one_graph = origin.graph_launch == other.origin.graph_launch;
  return in_one_graph ? action->serial < other.action->serial : number < other.number;
}

OperationPtr Order::issue(ActionPtr action, const Origin& origin, Past& past) {
  // What has run precedes everything new in any case, and dropping it keeps these sets small.
  std::erase_if(past.latest, [&](const auto& entry) {
    const auto chain = pending_.find(entry.first);
    return chain == pending_.end() || chain->second.front()->number > entry.second;
  });
  const auto extended = std::ranges::find_if(past.latest, [&](const auto& entry) {
    return pending_.at(entry.first).back()->number == entry.second;
  });
  const std::uint64_t number = issued_++;
  const std::uint64_t chain = extended != past.latest.end() ? extended->first : number;
  past.latest[chain] = number;
  return pending_[chain].emplace_back(
      std::make_shared<Operation>(Operation{std::move(action), origin, number, chain, past}));
}

void Order::start(Operation& operation) {
  operation.issued_when_run = issued_;
  // Earlier ones are left only if a host function called exit in the middle of their graph.
  auto& chain = pending_.at(operation.chain);
  while (!chain.empty() && chain.front()->number <= operation.number) chain.pop_front();
  if (chain.empty()) pending_.erase(operation.chain);
}

bool Order::precedes_all_pending(const Operation& operation) const {
  return std::ranges::all_of(
      pending_, [&](const auto& chain) { return operation.precedes(*chain.second.front()); });
}

std::uint64_t Order::oldest_pending() const {
  std::uint64_t oldest = issued_;
  for (const auto& [id, chain] : pending_) oldest = std::min(oldest, chain.front()->number);
  return oldest;
}

}  // namespace warpbook::sim::cudart
