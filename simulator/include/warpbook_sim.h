// What the simulator offers a test driver beyond the CUDA runtime's API. A program that must also
// run on a GPU looks these functions up with dlsym.
#pragma once

#include <cstddef>
#include <cstdint>

// The exit status after a failure that is not the program's: the simulator's own, or the machine's.
inline constexpr int kWarpbookSimTroubleStatus = 72;

extern "C" {

struct WarpbookSimOptions {
  // Launches succeed but run nothing, and nothing is reported: shows what the host does alone.
  bool skip_kernels;
  // The n-th call of the kind fails, counting from 1; 0 for none. An allocation fails with
  // cudaErrorMemoryAllocation, a copy or a launch with cudaErrorInvalidValue. None is a finding.
  std::uint32_t failing_allocation;
  std::uint32_t failing_copy;
  std::uint32_t failing_launch;
  bool timeline;     // Record the call's steps and their order.
  bool interleaved;  // Blocks run side by side, and later ones overtake earlier ones.
  bool traced;       // The request in WARPBOOK_SIM_TRACE is for this call.
  // The trace then says what last wrote this element of a result. It may be null.
  const void* watched_element;
  std::uint32_t watched_bytes;
};

struct WarpbookSimSummary {
  std::uint32_t errors;  // Findings that are errors, and launches that were cut short.
  std::uint32_t leaks;   // Buffers allocated during the call and not freed.
  // Calls made, failed ones included: the range of each `failing_` option.
  std::uint32_t allocations;
  std::uint32_t copies;
  std::uint32_t launch_attempts;
  std::uint32_t launches;  // Those that ran.
  std::uint64_t bytes_to_host;
  std::uint64_t bytes_to_device;
  std::uint32_t steps;  // Both are 0 without the `timeline` option.
  std::uint32_t edges;
  std::uint64_t bytes_allocated;  // Asked for, whether or not they were freed again.
};

struct WarpbookSimLaunch {
  char kernel[64];
  std::uint32_t grid[3];
  std::uint32_t block[3];
  std::uint32_t shared_bytes;
  std::uint64_t busiest_thread_accesses;
  std::uint64_t matrix_multiply_adds;  // M * N * K for each tensor-core instruction of a warp.
  // These are as in an optimised build.
  std::uint32_t registers, local_bytes, resident_blocks;
  double occupancy;
  std::uint8_t occupancy_limit;  // An OccupancyLimit.
  double bytes_in_flight;  // That a thread loads from one of its global stores to the next, on
                           // average.
};

enum class WarpbookSimStepKind : std::uint8_t {
  kernel,
  copy_to_device,
  copy_to_host,
  other_work,  // A memset, a copy within the device or the host, a host function or cudaFreeAsync.
  event_record,
  event_wait,
  graph_launch,  // A marker. The graph's nodes follow as steps of their own.
  host_wait,     // Any call that made the host wait. That of a copy follows the copy's own step.
  elapsed_time,  // A successful cudaEventElapsedTime.
  graph_instantiation,
};

// Steps are in the order in which the host issued them. A captured call is no step until its graph
// is launched.
struct WarpbookSimStep {
  WarpbookSimStepKind kind;
  bool pageable;  // A copy with a side in host memory that is not pinned.
  bool from_graph;
  char name[64];  // Of the kernel, or else of the runtime call.
  // For a graph's node, the line that captured or added it.
  char file[256];
  std::uint32_t line;
  std::uint64_t stream;  // 0 for the legacy default stream, and for a step that has no stream.
  std::uint64_t bytes;   // Of a copy.
  // For elapsed_time: the steps that recorded its events (UINT32_MAX if before this call), and its
  // result.
  std::uint32_t start, stop;
  float milliseconds;
};

// CUDA guarantees that one step ends before the other starts, and before < after. What follows
// from other edges may be left out.
struct WarpbookSimEdge {
  std::uint32_t before, after;
};

// Findings call the buffer by this name. It now starts at this pointer: its elements count from
// there, and the bytes before are out of bounds for kernels.
void warpbook_sim_name_buffer(const void* device_pointer, const char* name);
// A copy that leaves these bytes of pageable memory is a finding, until a call with a size of 0.
void warpbook_sim_bound_host_buffer(const void* start, std::uint64_t size);

// The buffer keeps its bytes, but reading them counts as reading unwritten memory.
void warpbook_sim_mark_unwritten(const void* device_pointer);

// The bytes at the pointer are repeated to their buffer's end, at no cost in memory. Their number
// and their offset in the buffer are multiples of 64 KiB.
void warpbook_sim_repeat_start(const void* device_pointer, std::uint64_t bytes);

// These bracket one call of the code under test. The end runs all queued work, without printing
// its output, and reports the call's leaks.
void warpbook_sim_begin_call(const WarpbookSimOptions* options);
void warpbook_sim_end_call(WarpbookSimSummary* summary);
// A launch of the last call, for index < summary.launches.
void warpbook_sim_get_launch(std::uint32_t index, WarpbookSimLaunch* launch);
// Likewise for index < summary.steps and index < summary.edges.
void warpbook_sim_get_step(std::uint32_t index, WarpbookSimStep* step);
void warpbook_sim_get_edge(std::uint32_t index, WarpbookSimEdge* edge);
}
