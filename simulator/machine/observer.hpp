#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "core/geometry.hpp"
#include "core/source_line.hpp"
#include "machine/allocation.hpp"
#include "machine/probe.hpp"
#include "machine/sample.hpp"
#include "machine/schedule.hpp"

namespace warpbook::sim {

// One decoded instruction. It lives as long as the device.
struct Site {
  std::uint32_t id = 0;          // Dense over all loaded code; see LaunchView::site.
  SourceLine source;             // Line 0 inside a library function that was not inlined.
  int column = 0;                // 0 in code that the compiler made, such as the loop of a memcpy.
  bool in_library = false;       // Written in a toolkit or system header, inlined or not.
  std::string_view file = {};    // Where it is written, which may be such a header.
  std::string_view opcode = {};  // With its modifiers.
  std::string_view dynamic_array = {};  // The `extern __shared__` name that an access plainly uses.
};

// A warp of the running launch.
class WarpView {
 public:
  virtual ~WarpView() = default;

  // The user's line for a lane at `site`: its own, or that of the nearest call that led there
  // (under -G, atomicAdd and __syncthreads_count are calls into toolkit headers).
  [[nodiscard]] virtual const Site& user_site(const Site& site, unsigned lane) const = 0;

  std::uint64_t block = 0;  // Linear index in the grid.
  std::uint32_t index = 0;  // In the block: lane i is thread 32 * index + i.
  std::uint32_t slot = 0;   // Dense among the blocks that are resident at once.
  LaneMask lanes = 0;       // The lanes that exist.
  unsigned traced = 0;      // An observer sets a bit of its own to get on_step.
};

// The bit of WarpView::traced that the warps of a sampled block start with; see Sampling.
inline constexpr unsigned kSampled = 1U << 31;

// `local` is a thread's whole stack: its arrays and the parameters of its calls.
enum class Space { global, constant, shared, local };
enum class AccessKind { load, store, atomic };
enum class Ordering { weak, relaxed, acquire, release, acquire_release };  // volatile is relaxed
enum class AtomicOperation { none, arithmetic, min_max, and_or, exchange, compare_and_swap };
enum class Scope { block, device, system };
// Hopper's bulk copies and warpgroup products reach memory by themselves, while the thread that
// started them goes on. PTX calls their way there the async proxy.
enum class Agent : std::uint8_t { thread, copy, product };

// A register of a warp. Frames of nested calls have distinct numbers.
using RegisterId = std::uint32_t;
inline constexpr RegisterId kNoRegister = ~RegisterId{0};

// What each quarter of a full warp is by itself. The rows of a 2D block make warps like this.
enum class Quarters : std::uint8_t { irregular, uniform, contiguous };

// A warp's in-bounds access, announced before it takes effect. Lanes that reach different buffers
// or spaces are announced separately.
struct MemoryAccess {
  [[nodiscard]] bool releases() const {
    return ordering == Ordering::release || ordering == Ordering::acquire_release;
  }

  // Of the block whose shared memory it reaches.
  [[nodiscard]] std::uint32_t owner_slot() const { return warp.slot + neighbour; }

  WarpView& warp;
  const Site& site;
  LaneMask lanes;
  AccessKind kind;
  Space space;
  Ordering ordering;
  Scope scope;
  bool is_volatile;
  AtomicOperation operation;     // add, inc, dec and xor are `arithmetic`.
  std::uint32_t size;            // Bytes per lane, all elements of a vector together.
  const Allocation* allocation;  // Null for shared and local memory.
  const std::uint64_t* offsets;  // Into the allocation, the block's or the thread's space. Idle
                                 // lanes repeat another's.
  const std::byte* memory;       // What `offsets` index. Null for local memory.
  const std::byte* values;       // For a store or an exchange: `size` bytes per lane, lane 0 first.
  // Per element: the register loaded or stored, or kNoRegister. Empty when printf reads the bytes.
  std::span<const RegisterId> data;
  RegisterId address;
  std::span<const RegisterId> operands = {};  // An atomic's. Its result is in `data`.
  bool names_ordering = false;  // As cuda::atomic does, and atomicAdd and volatile do not.
  // Shortcuts, which may be false although they hold. A single lane has the first two.
  bool uniform = false;     // All lanes have the same offset.
  bool contiguous = false;  // Neighbouring lanes take neighbouring elements, with no gaps.
  Quarters quarters = Quarters::irregular;
  bool read_only = false;  // The launch never writes this allocation.
  int neighbour = 0;       // How many slots away, in the cluster, that shared memory is.
  Agent agent = Agent::thread;
  bool lands = false;  // It is the end of a cp.async.
};

// What a bulk copy or a warpgroup product reaches in one block's shared memory. It takes effect at
// once, but for the program it is under way until a wait says that it is over.
struct AsyncOperation {
  static constexpr std::uint32_t kChunkBytes = 16;

  WarpView& warp;
  const Site& site;  // Already the user's.
  unsigned lane;
  Agent agent;
  std::uint64_t id;
  std::uint32_t owner_slot;
  std::span<const std::uint32_t> chunks;  // Their offsets.
  // If it writes them, the offset of the mbarrier that counts its bytes.
  std::optional<std::uint32_t> barrier = {};
  std::span<const RegisterId> sums = {};  // A product's.
};

// How values flow through an instruction that is no memory access. Announced before it runs.
struct Step {
  enum class Kind {
    copy,     // mov (with packing), cvta and passing a value to or from a call
    compute,  // every result depends on every operand
    select,   // `selected` lanes take reads[0], the others reads[1]; reads[2] is the condition
    shuffle,  // lane i takes reads[0] of lane source_lanes[i]
    clear,    // an `and` that clears a few bits, as before a bit-field is set
    control,  // the operands decide a branch, a guard or a call's target
  };
  WarpView& warp;
  const Site& site;
  LaneMask lanes;
  Kind kind;
  std::span<const RegisterId> reads;  // kNoRegister stands for a constant.
  std::span<const RegisterId> writes;
  LaneMask selected = 0;
  const std::uint8_t* source_lanes = nullptr;
};

// An instruction that a sampled warp issues. Announced before it runs, and before its accesses.
struct Issue {
  const WarpView& warp;
  const Site& site;
  LaneMask lanes;                     // Also those that its guard holds back.
  bool is_helper;                     // One of ours, beside the site's own instruction.
  std::span<const RegisterId> reads;  // With the guard. kNoRegister stands for a constant.
  std::span<const RegisterId> writes;
};

// Lanes of one warp that wait at a block barrier.
struct BarrierArrival {
  const WarpView* warp;
  const Site* site;  // Already the user's.
  LaneMask lanes;
};

// One round of a cluster's barrier.
struct ClusterPhase {
  std::uint32_t first_slot;
  unsigned parity;
};

struct SharedVariable {
  std::string name;
  std::uint32_t offset = 0, size = 0;
  bool reserved = false;  // The toolkit's own. It updates words of which it has set only a byte.
  bool is_dynamic = false;
  std::uint32_t address = 0;
};

// The running launch.
class LaunchView {
 public:
  virtual ~LaunchView() = default;
  [[nodiscard]] virtual const Site& site(std::uint32_t id) const = 0;
  // How often a warp has executed each site in this launch, by Site::id.
  [[nodiscard]] virtual std::span<const std::uint64_t> executions() const = 0;
  // Of the access's `dynamic_array`. Failing that, the access's own line.
  [[nodiscard]] virtual SourceLine declaration_of(const Site& access) const {
    return access.source;
  }
  // For a fork: whether the running block has stored to all the bytes that these lanes reach.
  [[nodiscard]] virtual bool block_has_written(const MemoryAccess&, LaneMask) const {
    return false;
  }

  std::string kernel;  // Demangled, without parameters.
  Dim3 grid, block, cluster;
  std::uint32_t shared_bytes = 0;  // Static and dynamic together.
  std::span<const SharedVariable> shared_variables;
  unsigned dynamic_arrays = 0;        // The names that it has for its dynamic shared memory.
  bool debug_build = false;           // Compiled with -G.
  bool packed = false;                // Each lane is a block of its own; see Schedule.
  std::uint32_t registers = 0;        // For each thread.
  bool has_local_memory = true;       // In the machine code, if that is known.
  std::uint32_t resident_blocks = 1;  // How many fit on a multiprocessor.
  Sample sample;
};

// What an analysis sees. An observer's events come from one host thread at a time, in a fixed
// order.
class Observer {
 public:
  virtual ~Observer() = default;

  // While a launch is speculated (see Schedule), an observer hears only of its begin, progress and
  // end. The blocks of each worker thread go to a fork, which throws Reschedule in place of making
  // a finding. A fork hears of the launch's end only if the speculation held, before its original.
  [[nodiscard]] virtual bool allows_speculation() const { return false; }
  [[nodiscard]] virtual std::unique_ptr<Observer> fork() { return nullptr; }
  // Whether a fork is quicker even on one core, because it remembers only one block's accesses.
  [[nodiscard]] virtual bool is_quicker_forked() const { return watches_accesses(); }
  // Whether it can do without a launch that repeats an earlier one on the same data.
  [[nodiscard]] virtual bool allows_reuse() const { return allows_speculation(); }

  virtual void on_allocate(const Allocation&) {}
  virtual void on_free(const Allocation&) {}
  // Bytes were written unobserved: by a copy, a memset, an initialiser or a speculated launch.
  virtual void on_host_write(const Allocation&, std::size_t /*offset*/, std::size_t /*size*/) {}
  virtual void on_host_read(const Allocation&, std::size_t /*offset*/, std::size_t /*size*/,
                            const HostSite&) {}
  virtual void on_device_copy(const Allocation& /*to*/, std::size_t /*to_offset*/,
                              const Allocation& /*from*/, std::size_t /*from_offset*/,
                              std::size_t /*size*/) {}
  // The bytes count as never written again: a check's poison.
  virtual void on_discard(const Allocation&) {}

  virtual void on_launch_begin(const LaunchView&) {}
  virtual void on_launch_end(const LaunchView&) {}  // Also after a launch that was cut short.
  // After each turn of the resident blocks, so also while one block runs for a long time.
  virtual void on_progress(const LaunchView&, std::uint64_t /*blocks_started*/) {}
  virtual void on_block_begin(std::uint64_t /*block*/, std::uint32_t /*slot*/) {}
  virtual void on_block_end(std::uint64_t /*block*/, std::uint32_t /*slot*/) {}
  // A kernel's or a call's stack frame comes to life, with nothing written in it.
  virtual void on_frame(WarpView&, LaneMask, std::uint32_t /*offset*/, std::uint32_t /*size*/) {}
  // A function is entered that may read these registers before it assigns them. Only under -G.
  virtual void on_unassigned(WarpView&, LaneMask, std::span<const RegisterId>) {}
  // These lanes shuffled from a lane that is outside their mask or has exited, so the register
  // holds no defined value. That is a fault only if they go on to use it.
  virtual void on_undefined_shuffle(WarpView&, const Site&, LaneMask, RegisterId,
                                    const std::uint8_t* /*source_lanes*/) {}

  [[nodiscard]] virtual bool watches_accesses() const { return true; }
  virtual void on_access(const MemoryAccess&) {}
  // Most accesses of a -G build are to a variable on the stack, at one offset in every lane. Those
  // of a warp that is not traced are offered like this first, to the observers that watch the
  // stack. on_access follows only if one of them returns false.
  [[nodiscard]] virtual bool watches_stack() const { return false; }
  virtual bool on_stack_variable(const WarpView&, LaneMask, AccessKind, std::uint32_t /*offset*/,
                                 std::uint32_t /*size*/) {
    return false;
  }
  virtual void on_step(const Step&) {}
  virtual void on_issue(const Issue&) {}
  virtual void on_probe(const WarpView&, const Site&, LaneMask, const Probe&,
                        const PerLane<std::uint64_t>& /*values*/) {}
  virtual void on_divergence(const WarpView&, const Site&) {}  // A branch split the active lanes.
  virtual void on_matrix_product(const WarpView&, const Site&, std::uint32_t /*multiply_adds*/) {}
  virtual void on_print(const WarpView&, LaneMask) {}
  virtual void on_fence(const WarpView&, LaneMask, Scope) {}
  virtual void on_warp_sync(const WarpView&, LaneMask) {}      // __syncwarp released these lanes.
  virtual void on_warp_exchange(const WarpView&, LaneMask) {}  // They met at a shuffle or a vote.
  // A block barrier opens. `absent` threads of the block had exited instead of arriving.
  virtual void on_barrier(std::span<const BarrierArrival>, std::uint32_t /*absent*/) {}
  // The two halves of a cluster's barrier. Blocks of a cluster have neighbouring slots.
  virtual void on_cluster_arrival(const WarpView&, LaneMask, const ClusterPhase&,
                                  bool /*releases*/) {}
  virtual void on_cluster_departure(const WarpView&, LaneMask, const ClusterPhase&) {}

  // A cp.async begins. Its store is announced when its thread waits for it.
  virtual void on_copy_start(const MemoryAccess&) {}
  virtual void on_async_begin(const AsyncOperation&) {}
  virtual void on_async_end(WarpView&, std::uint64_t /*id*/) {}  // Of one that only reads.
  virtual void on_proxy_fence(const WarpView&) {}
  // An mbarrier completes a phase, and a wait for one succeeds.
  virtual void on_phase_end(std::uint32_t /*slot*/, std::uint32_t /*barrier*/) {}
  virtual void on_phase_seen(const WarpView&, std::uint32_t /*barrier*/) {}
};

}  // namespace warpbook::sim
