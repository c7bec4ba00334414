#pragma once

#include <vector>

#include "runtime/call.hpp"
#include "runtime/kernels/printf_buffer.hpp"
#include "runtime/streams/captures.hpp"
#include "runtime/streams/work_queue.hpp"

namespace warpbook::sim::cudart {

// Only a blocking call prints what kernels have written with printf.
enum class Printing { flushed, held };

// The program's streams: giving them work, and waiting for it.
struct Streams {
  cudaStream_t create(bool blocking, int priority = 0);
  // Its queued work stays queued.
  void destroy(cudaStream_t handle) { handles.remove(handle); }
  void destroy_all() { handles = {}; }
  // Also for the three handles that stand for default streams.
  StreamPtr operator[](cudaStream_t handle);

  // Queues the work, or adds it to the graph that the stream is capturing.
  void submit(const StreamPtr& stream, Work work);

  // These wait as the host does, and fail if a kernel has faulted.
  void wait_for(const std::vector<Mark>& marks, Printing printing = Printing::flushed);
  // Until new work in the stream could start, and then for `work` too.
  void run_in_turn(const StreamPtr& stream, const Work& work,
                   Printing printing = Printing::flushed);
  void wait_for_device();

  // Unfinished work is not ready when first asked about, and done when asked again.
  cudaError_t poll(const std::vector<Mark>& marks, bool& polled);

  WorkQueue& queue;
  Timeline& timeline;
  Captures& captures;
  PrintfBuffer& printed;
  const StickyError& fault;
  Call& call;
  Handles<cudaStream_t, Stream> handles = {};
};

}  // namespace warpbook::sim::cudart
