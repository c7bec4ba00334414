#pragma once

#include <list>
#include <map>
#include <set>
#include <utility>

#include "machine/device_runtime.hpp"
#include "runtime/children/child_races.hpp"
#include "runtime/children/parameter_buffers.hpp"
#include "runtime/kernels/launcher.hpp"
#include "runtime/memory/transfers.hpp"

namespace warpbook::sim::cudart {

// Serves the runtime calls of the running grid. The work that they ask for is only queued.
class KernelCalls final : public DeviceRuntime {
 public:
  // The launcher and the transfers share `call`, which must not be the host's: that one is still in
  // progress.
  struct Parts {
    Device& device;
    Launcher& launcher;
    Transfers& transfers;
    ChildRaces& races;
    Report& report;
    Call& call;
  };

  explicit KernelCalls(const Parts& parts) : parts_(parts), parameters_(parts.device) {}

  std::uint64_t serve(CallingThread& thread) override;

  [[nodiscard]] std::size_t pending_limit() const;
  // `pending` launches cannot end before this grid does.
  void begin_grid(std::size_t pending) { pending_ = pending; }
  std::list<Child> end_grid();

 private:
  using ThreadId = std::pair<std::uint64_t, std::uint32_t>;  // Its block, and its index there.
  // What stands between <<< and >>>, but for the stream.
  struct Configuration {
    Function function;
    dim3 grid, block;
    std::size_t shared_bytes;
  };

  // Each returns false if the function is not one of its own.
  bool serve_launch(std::string_view function);
  bool serve_stream_call(std::string_view function);
  bool serve_memory_call(std::string_view function);
  bool serve_query(std::string_view function);

  // These take the position of an argument.
  Function function_at(std::size_t position);
  Configuration configuration_at(std::size_t kernel, std::size_t grid);
  ChildStreams::Name stream_at(std::size_t position);
  const void* global_pointer_at(std::size_t position);

  std::uint64_t configure();
  void launch(const Configuration& configuration, std::uint64_t buffer, std::size_t stream);
  template <class Request>
  void transfer(const Request& request, std::size_t stream);
  void queue(const ChildStreams::Name& stream, Work work);
  void count_pending(const ChildStreams::Name& stream);
  std::uint64_t device_text(const char* text);
  cudaError_t last_error(bool clears);

  Parts parts_;
  ThreadState host_thread_;  // A Call needs one.
  ParameterBuffers parameters_;
  std::map<const char*, std::uint64_t> texts_;

  // Of the running grid.
  ChildStreams streams_;
  std::map<std::uint64_t, Configuration> configured_;  // By the address of the parameters.
  std::map<ThreadId, cudaError_t> last_errors_;
  std::set<ThreadId> launchers_;
  std::size_t pending_ = 0, queued_ = 0;

  // Of the call in progress.
  CallingThread* thread_ = nullptr;
  bool per_thread_default_stream_ = false;
  std::uint64_t result_ = 0;
};

}  // namespace warpbook::sim::cudart
