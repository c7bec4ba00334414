#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/finding.hpp"
#include "core/geometry.hpp"
#include "machine/allocation.hpp"
#include "machine/observer.hpp"
#include "machine/resources.hpp"

namespace warpbook::sim {

// The usual size of the GPU: what bounds the blocks that can wait for each other.
inline constexpr std::uint32_t kMultiprocessors = 40;
inline constexpr std::uint32_t kWarpsPerMultiprocessor = 64;
inline constexpr std::uint32_t kMostBlocksInCluster = 16;

class DeviceRuntime;
class Program;  // PTX modules, linked.
class TextureObjects;

struct Kernel {
  struct Parameter {
    std::uint32_t offset = 0, size = 0;
  };
  std::string name;  // Demangled, without parameters.
  std::vector<Parameter> parameters;
  std::uint32_t parameter_bytes = 0;
  std::uint32_t static_shared_bytes = 0;
  std::uint32_t local_bytes = 0;
  std::uint32_t registers = FunctionResources{}.registers;
  std::uint32_t spill_bytes = 0, optimised_local_bytes = 0;
  std::uint32_t max_threads = 1024;  // Lower with __launch_bounds__.
  int target = 0;                    // 75 for sm_75.
  std::optional<Dim3> cluster;       // From __cluster_dims__.
  bool needs_cluster = false;
};

// How many blocks of a launch fit on one multiprocessor at once.
struct Occupancy {
  std::uint32_t blocks = 1;
  double share = 0;  // Of the warps that it can hold.
  OccupancyLimit limit = OccupancyLimit::threads;
};

inline constexpr std::uint64_t kNoStepLimit = ~std::uint64_t{0};

struct LaunchConfig {
  Dim3 grid, block;
  std::uint32_t dynamic_shared_bytes = 0;
  std::vector<std::byte> parameters;
  bool cooperative = false;  // All blocks are resident, and may synchronise as a grid.
  bool interleaved = false;  // Many blocks run at once, and later ones overtake earlier ones.
  // Unless it is 0, this seeds the order in which warps and blocks take turns at atomics, volatile
  // accesses and fences.
  std::uint32_t order = 0;
  // A block that executes more warp instructions than this is a runaway. With no limit, a launch
  // is one when it has made no progress for a long time.
  std::uint64_t step_limit = kNoStepLimit;
  unsigned cores = 1;  // The most host threads to use. They change nothing but the speed.
  std::size_t heap_bytes = std::size_t{8} << 20;  // For malloc in kernels.
  std::size_t stack_bytes = 1024;                 // For each thread's recursion.
  std::uint64_t serial = 0;  // When the host issued it, on a count that only grows.
  std::uint32_t multiprocessors = kMultiprocessors;
  Occupancy occupancy = {};
  Sampling sampling = Sampling::none;
  Dim3 cluster = {};  // In blocks. It divides the grid.
  bool has_explicit_cluster = false;
};

struct LaunchOutcome {
  enum class End {
    completed,
    illegal_address,  // This and `misaligned` come with a finding.
    misaligned,
    assertion,
    trap,
    stack_overflow,
    deadlock,
    runaway,
    interrupted,
    unsupported,
  };
  End end = End::completed;
  SourceLine where;
  Message message;  // What is unsupported, the assertion's text, or where the threads stand.
  std::string printed = {};                     // The kernel's printf output.
  std::uint64_t unprinted_bytes = 0;            // What did not fit in the printf buffer.
  Schedule schedule = Schedule::exact;          // The one that held.
  std::uint64_t effort = 0;                     // See Launch::effort.
  std::vector<const Allocation*> buffers = {};  // Those that it touched, if it was speculated.
  bool signals = false;        // The user's code has an atomic, a volatile access or a fence.
  bool is_idempotent = false;  // It read none of those that it wrote.
};

// The simulated GPU: its memory, its loaded code and the executor. Not thread-safe.
class Device {
 public:
  Device(FindingSink& findings, std::vector<Observer*> observers);
  ~Device();

  // Null when the GPU has no room, and std::bad_alloc when the host has none. The host faults on
  // the address of a buffer it may not touch.
  Allocation* allocate(std::size_t size, MemoryKind kind, const HostSite& site);
  Allocation* adopt_host_memory(void* memory, std::size_t size, const HostSite& site);
  void release(Allocation& allocation, const HostSite& site);
  // The buffer at or near `address`, freed or not. Null for plain host memory.
  [[nodiscard]] Allocation* find(std::uint64_t address);
  [[nodiscard]] TextureObjects& textures();

  // For all buffers together. No one of them may pass kMemoryBytes.
  void set_capacity(std::size_t bytes);
  // These two apply to what is loaded afterwards.
  void set_resources(Resources resources);
  void set_probes(VariableProbes probes);

  // Parses and links. Throws ptx::Error (ptx/error.hpp) for text that is not valid PTX.
  Program& load(std::span<const std::string_view> modules);
  // Both take the mangled name, and return null if the program lacks it.
  [[nodiscard]] const Kernel* find_kernel(Program& program, std::string_view name);
  [[nodiscard]] Allocation* find_variable(Program& program, std::string_view name);

  // So that a kernel that is handed this address can be told what it is.
  void add_host_shadow(const void* address, std::size_t size);

  // Without one, a kernel that calls the CUDA runtime ends as `unsupported`.
  void attach(DeviceRuntime& runtime);

  [[nodiscard]] bool allows_reuse() const;  // See Observer.
  LaunchOutcome launch(const Kernel& kernel, const LaunchConfig& config);
  // Safe in a signal handler: the running launch ends as `interrupted`.
  void interrupt();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace warpbook::sim
