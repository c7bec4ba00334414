#pragma once

#include <functional>
#include <thread>
#include <vector>

namespace warpbook::sim {

// Host threads that share out work which the calling thread could finish alone.
class WorkerThreads {
 public:
  // Does nothing if the system has no thread to give.
  void start(std::function<void()> work);
  void join() { threads_.clear(); }

 private:
  std::vector<std::jthread> threads_;
};

}  // namespace warpbook::sim
