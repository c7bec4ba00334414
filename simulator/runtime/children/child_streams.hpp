#pragma once

#include <cstdint>
#include <list>
#include <map>

#include "runtime/ordering/order.hpp"

namespace warpbook::sim::cudart {

// Where a kernel, copy or memset stands among those that one grid has queued.
struct ChildOrder {
  std::uint32_t position = 0;  // Counts from 0, in the order of the calls.
  std::uint64_t stream = 0;
  Past past = {};     // By stream, the last position that it waits for.
  bool tail = false;  // It waits for the grid, and for all that is not a later tail launch.
};

struct Child {
  Work work;
  ChildOrder order;
};

// The streams and events of one grid, and the work that it has put in them. No other grid can use
// them, and a handle that is not among them fails the call.
class ChildStreams {
 public:
  // The handles that the device runtime's header defines.
  static constexpr std::uint64_t kTailLaunch = 3, kFireAndForget = 4;

  // A stream as a thread names it. Each block has a default stream of its own.
  struct Name {
    std::uint64_t handle, block;
    std::uint32_t thread;
  };

  std::uint64_t create_stream();
  void destroy_stream(std::uint64_t handle);
  std::uint64_t create_event();
  void destroy_event(std::uint64_t handle);
  [[nodiscard]] bool knows(const Name& stream) const;

  void record(std::uint64_t event, const Name& stream);
  void wait(const Name& stream, std::uint64_t event);
  void push(const Name& stream, Work work);

  // All the work, in an order in which it can run after the grid. The grid's handles end here.
  std::list<Child> take_work();

 private:
  struct Sequence {
    std::uint64_t id;
    Past past = {};
  };

  Sequence& sequence_of(const Name& stream);
  Past& event_at(std::uint64_t handle);

  std::map<std::uint64_t, Sequence> created_;
  std::map<std::pair<std::uint64_t, std::uint32_t>, Sequence> defaults_;  // By block and thread.
  std::map<std::uint64_t, Past> events_;
  std::list<Child> work_, tail_;
};

}  // namespace warpbook::sim::cudart
