#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>

#include "runtime/streams/work.hpp"

namespace warpbook::sim::cudart {

// A set of operations. They form chains in which each follows the one before, so the latest of a
// chain stands for all of it.
struct Past {
  std::map<std::uint64_t, std::uint64_t> latest;  // Operation::number by Operation::chain.

  void join(const Past& other);
};

// Where the host put an operation.
struct Origin {
  bool legacy_stream = false;
  bool blocking_stream = true;
  std::uint64_t graph_launch = 0;  // Tells one launch of a graph from another. 0 for none.
};

// One kernel, copy or memset on its way through the device.
struct Operation {
  ActionPtr action;
  Origin origin;
  std::uint64_t number = 0;  // In the order of issue.
  std::uint64_t chain = 0;
  Past past;  // What it waits for on the device, and itself.
  // Work runs only when the host waits for it, so it comes before all that is issued afterwards.
  std::uint64_t issued_when_run = UINT64_MAX;

  [[nodiscard]] bool precedes(const Operation& other) const;
  [[nodiscard]] bool was_asked_for_before(const Operation& other) const;
};
using OperationPtr = std::shared_ptr<Operation>;

// The order that CUDA guarantees between operations, whichever the simulator runs first.
class Order {
 public:
  // The new operation follows `past`, and is added to it.
  OperationPtr issue(ActionPtr action, const Origin& origin, Past& past);
  void start(Operation& operation);

  [[nodiscard]] bool precedes_all_pending(const Operation& operation) const;
  [[nodiscard]] std::uint64_t issued() const { return issued_; }
  // The lowest number that has not started.
  [[nodiscard]] std::uint64_t oldest_pending() const;

 private:
  std::uint64_t issued_ = 0;
  std::map<std::uint64_t, std::deque<OperationPtr>> pending_;  // By chain. None is empty.
};

}  // namespace warpbook::sim::cudart
