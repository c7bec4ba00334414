#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "runtime/work_queue.hpp"

namespace warpbook::sim::cudart {

struct Event {
  using Time = std::chrono::steady_clock::time_point;

  bool timed = true;
  bool polled = false;
  Mark mark;
  std::shared_ptr<Time> time;  // Null until it is recorded; set when `mark` is reached.
  CapturePoint captured;
};

// Also for the three handles that stand for default streams.
StreamPtr stream_of(cudaStream_t handle);

// Queues the work, or adds it to the graph that the stream is capturing.
void submit(const StreamPtr& stream, Work work);

// A host function, which may not call the runtime.
Work host_work(std::function<void()> function);
// The same, but left out after a fault.
Work host_function_work(const cudaHostNodeParams& function);

// Only a blocking call prints what kernels have written with printf.
enum class Printing { flushed, held };

// These wait as the host does, and fail if a kernel has faulted.
void wait_for(const std::vector<Mark>& marks, Printing printing = Printing::flushed);
// Until new work in the stream could start, and then for `work` too.
void run_in_turn(const StreamPtr& stream, const Work& work, Printing printing = Printing::flushed);
void wait_for_device();

// Unfinished work is not ready when first asked about, and done when asked again.
cudaError_t poll(const std::vector<Mark>& marks, bool& polled);

}  // namespace warpbook::sim::cudart
