#include "runtime/children/kernel_calls.hpp"

#include <array>
#include <bit>
#include <cstring>
#include <set>
#include <string>

#include "machine/address_space.hpp"
#include "runtime/error_texts.hpp"
#include "runtime/kernels/launch_limits.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr int kDeviceRuntimeVersion = 6000;  // On a GPU too, whatever the toolkit.

// As the programmer wrote it. The text lasts, as the name of a Call must.
const char* public_name(std::string_view function) {
  static auto& names = *new std::set<std::string>;
  if (function.ends_with("V2")) function.remove_suffix(2);
  return names.insert("cuda" + std::string(function)).first->c_str();
}

}  // namespace

std::uint64_t KernelCalls::serve(CallingThread& thread) {
  std::string_view function = thread.function;
  per_thread_default_stream_ = function.ends_with("_ptsz");
  function = function.substr(0, function.find('_'));
  thread_ = &thread;
  result_ = cudaSuccess;
  Call& call = parts_.call;
  call.begin(public_name(function), host_thread_);
  call.set_site(HostSite::at(*thread.source));
  try {
    if (serve_launch(function) || serve_stream_call(function) || serve_memory_call(function) ||
        serve_query(function)) {
      return result_;
    }
  } catch (const Failure& failure) {
    last_errors_[{thread.block, thread.index}] = failure.error;
    parts_.report.api_error(call.name(), text_of(failure.error).name, call.site());
    return function.starts_with("GetParameterBuffer") ? 0 : failure.error;
  }
  thread.stop(LaunchOutcome::End::unsupported, {"unsupported-in-kernel", {{"name", call.name()}}});
  __builtin_unreachable();  // GCC does not trust a virtual function's [[noreturn]].
}

std::list<Child> KernelCalls::end_grid() {
  parameters_.reuse_all();
  configured_.clear();
  last_errors_.clear();
  launchers_.clear();
  queued_ = 0;
  return streams_.take_work();
}

// nvcc turns <<< >>> into the first of these, stores of the arguments, and the second.
bool KernelCalls::serve_launch(std::string_view function) {
  if (function == "GetParameterBufferV2") {
    result_ = configure();
  } else if (function == "LaunchDeviceV2") {
    const auto entry = configured_.extract(thread_->argument(0));
    require(!entry.empty());
    launch(entry.mapped(), entry.key(), 1);
  } else if (function == "GetParameterBuffer") {
    result_ = parameters_.take(thread_->argument(1));
  } else if (function == "LaunchDevice") {
    launch(configuration_at(0, 2), thread_->argument(1), 5);
  } else {
    return false;
  }
  return true;
}

bool KernelCalls::serve_stream_call(std::string_view function) {
  const std::uint64_t first = thread_->argument(0), second = thread_->argument(1);
  if (function == "StreamCreateWithFlags") {
    require(second <= cudaStreamNonBlocking);
    thread_->store(first, sizeof(cudaStream_t), streams_.create_stream());
  } else if (function == "StreamDestroy") {
    streams_.destroy_stream(first);
  } else if (function == "EventCreateWithFlags") {
    require((second & cudaEventDisableTiming) != 0);
    thread_->store(first, sizeof(cudaEvent_t), streams_.create_event());
  } else if (function == "EventDestroy") {
    streams_.destroy_event(first);
  } else if (function == "EventRecord" || function == "EventRecordWithFlags") {
    streams_.record(first, stream_at(1));
  } else if (function == "StreamWaitEvent") {
    streams_.wait(stream_at(0), second);
  } else {
    return false;
  }
  return true;
}

bool KernelCalls::serve_memory_call(std::string_view function) {
  const auto argument = [this](std::size_t position) { return thread_->argument(position); };
  const auto copy = [&](const Rows& to, const Rows& from, cudaExtent extent, std::size_t kind) {
    require(argument(kind) == cudaMemcpyDeviceToDevice || argument(kind) == cudaMemcpyDefault,
            cudaErrorInvalidMemcpyDirection);
    transfer(CopyRequest{to, from, extent, cudaMemcpyDeviceToDevice}, kind + 1);
  };
  if (function == "Malloc") {
    require(argument(1) != 0);
    const std::uint64_t address = thread_->allocate(argument(1));
    require(address != 0, cudaErrorMemoryAllocation);
    thread_->store(argument(0), sizeof address, address);
  } else if (function == "Free") {
    thread_->release(argument(0));
  } else if (function == "MemcpyAsync") {
    copy({global_pointer_at(0)}, {global_pointer_at(1)}, one_row(argument(2)), 3);
  } else if (function == "Memcpy2DAsync") {
    copy({global_pointer_at(0), argument(1)}, {global_pointer_at(2), argument(3)},
         {argument(4), argument(5), 1}, 6);
  } else if (function == "MemsetAsync") {
    transfer(FillRequest{{global_pointer_at(0)}, one_row(argument(2)), std::uint8_t(argument(1))},
             3);
  } else if (function == "Memset2DAsync") {
    transfer(FillRequest{{global_pointer_at(0), argument(1)},
                         {argument(3), argument(4), 1},
                         std::uint8_t(argument(2))},
             5);
  } else {
    return false;
  }
  return true;
}

bool KernelCalls::serve_query(std::string_view function) {
  const std::uint64_t first = thread_->argument(0), second = thread_->argument(1);
  const Launcher::Conditions& conditions = parts_.launcher.conditions;
  const auto answer = [&](auto value) { thread_->store(first, sizeof value, value); };
  if (function == "GetLastError" || function == "PeekAtLastError") {
    result_ = last_error(function == "GetLastError");
  } else if (function == "GetErrorName") {
    result_ = device_text(text_of(static_cast<int>(first)).name);
  } else if (function == "GetErrorString") {
    result_ = device_text(text_of(static_cast<int>(first)).description);
  } else if (function == "GetDevice") {
    answer(0);
  } else if (function == "GetDeviceCount") {
    answer(1);
  } else if (function == "RuntimeGetVersion") {
    answer(kDeviceRuntimeVersion);
  } else if (function == "DeviceGetCacheConfig") {
    answer(conditions.device.cache_preference);
  } else if (function == "DeviceGetLimit") {
    answer(conditions.device.limit(static_cast<cudaLimit>(second), conditions.gpu));
  } else if (function == "DeviceGetAttribute") {
    require(thread_->argument(2) == 0, cudaErrorInvalidDevice);
    const std::optional<int> value = conditions.gpu.attribute(static_cast<cudaDeviceAttr>(second));
    if (!value) throw Failure{cudaErrorInvalidValue};
    answer(*value);
  } else if (function.starts_with("OccupancyMaxActiveBlocksPerMultiprocessor")) {
    answer(active_blocks(function_at(1), conditions.gpu, static_cast<int>(thread_->argument(2)),
                         thread_->argument(3)));
  } else if (function == "FuncGetAttributes") {
    using Words = std::array<std::uint32_t, sizeof(cudaFuncAttributes) / 4>;
    const auto words = std::bit_cast<Words>(attributes_of(function_at(1), conditions.gpu));
    for (std::size_t i = 0; i < words.size(); ++i) thread_->store(first + 4 * i, 4, words[i]);
  } else {
    return false;
  }
  return true;
}

Function KernelCalls::function_at(std::size_t position) {
  const Kernel* kernel = thread_->kernel_at(thread_->argument(position));
  if (kernel == nullptr) {
    parts_.call.refuse(cudaErrorInvalidDeviceFunction, FindingKind::invalid_launch,
                       {"launch-not-a-kernel"}, {"launch-advice-device-address"});
  }
  return parts_.launcher.modules.function_of(*kernel);
}

// The block's shape and the shared bytes follow the grid's shape.
KernelCalls::Configuration KernelCalls::configuration_at(std::size_t kernel, std::size_t grid) {
  const auto shape_at = [this](std::size_t position) {
    const auto along = [&](std::size_t axis) {
      return static_cast<unsigned>(thread_->load(thread_->argument(position) + 4 * axis, 4));
    };
    return dim3{along(0), along(1), along(2)};
  };
  return {function_at(kernel), shape_at(grid), shape_at(grid + 1), thread_->argument(grid + 2)};
}

ChildStreams::Name KernelCalls::stream_at(std::size_t position) {
  ChildStreams::Name stream{thread_->argument(position), thread_->block, thread_->index};
  if (stream.handle == 0 && per_thread_default_stream_) {
    stream.handle = address_of(cudaStreamPerThread);
  }
  if (!streams_.knows(stream)) {
    parts_.call.refuse(cudaErrorInvalidResourceHandle, FindingKind::invalid_launch,
                       {"launch-foreign-stream"}, {"launch-advice-own-stream"});
  }
  return stream;
}

const void* KernelCalls::global_pointer_at(std::size_t position) {
  const std::uint64_t address = thread_->argument(position);
  const Window window = window_of(address);
  if (window == Window::shared || window == Window::local) {
    parts_.call.refuse(
        cudaErrorInvalidValue, FindingKind::bad_copy,
        {"copy-private-pointer", {{"memory", window == Window::shared ? "shared" : "local"}}},
        {"copy-advice-plain-memcpy"});
  }
  return reinterpret_cast<const void*>(address);
}

std::uint64_t KernelCalls::configure() {
  const Configuration configuration = configuration_at(0, 1);
  const std::uint64_t buffer = parameters_.take(configuration.function.kernel->parameter_bytes);
  configured_.emplace(buffer, configuration);
  return buffer;
}

void KernelCalls::launch(const Configuration& configuration, std::uint64_t buffer,
                         std::size_t stream) {
  const auto& [function, grid, block, shared_bytes] = configuration;
  const Kernel* kernel = function.kernel;
  std::vector<void*> arguments;
  if (!kernel->parameters.empty()) {
    std::byte* bytes = parameters_.bytes_at(buffer, kernel->parameter_bytes);
    thread_->check_arguments(*kernel, bytes);
    for (const auto& parameter : kernel->parameters) arguments.push_back(bytes + parameter.offset);
  }
  const ChildStreams::Name name = stream_at(stream);
  Work work;
  try {
    work = parts_.launcher.work(function, {nullptr, grid, block, arguments.data(), shared_bytes});
  } catch (const Failure&) {
    throw Failure{cudaErrorInvalidConfiguration};  // The host has several codes for these.
  }
  queue(name, std::move(work));
}

template <class Request>
void KernelCalls::transfer(const Request& request, std::size_t stream) {
  const ChildStreams::Name name = stream_at(stream);
  if (bytes_in(request.extent) != 0) queue(name, parts_.transfers.node_work(request));
}

void KernelCalls::queue(const ChildStreams::Name& stream, Work work) {
  count_pending(stream);
  streams_.push(stream, std::move(work));
  parts_.races.note_child();
}

// On a GPU, a launch is pending until its child ends. The tail launches and the grid's ancestors
// cannot end yet, and threads launch at about the same time. Only one thread's earlier children
// have had the time to.
void KernelCalls::count_pending(const ChildStreams::Name& stream) {
  const std::size_t limit = pending_limit();
  const bool tail = stream.handle == ChildStreams::kTailLaunch;
  const bool adds = tail || !launchers_.contains({stream.block, stream.thread});
  if (adds && pending_ >= limit) {
    parts_.call.refuse(cudaErrorLaunchPendingCountExceeded, FindingKind::invalid_launch,
                       {"launch-too-many-pending", {{"limit", limit}}},
                       {"launch-advice-fewer-children"});
  }
  if (adds) ++pending_;
  if (!tail) launchers_.emplace(stream.block, stream.thread);
  if (queued_++ != limit) return;
  parts_.report.add({FindingKind::invalid_launch,
                     Severity::warning,
                     *thread_->source,
                     {"launch-many-children", {{"limit", limit}}},
                     {"launch-advice-fewer-children"}});
}

std::size_t KernelCalls::pending_limit() const {
  return parts_.launcher.conditions.device.limits[cudaLimitDevRuntimePendingLaunchCount];
}

std::uint64_t KernelCalls::device_text(const char* text) {
  std::uint64_t& address = texts_[text];
  if (address != 0) return address;
  const Allocation* copy = parts_.device.allocate(std::strlen(text) + 1, MemoryKind::constant, {});
  if (copy == nullptr) return 0;
  std::memcpy(copy->data, text, copy->size);
  return address = copy->address;
}

cudaError_t KernelCalls::last_error(bool clears) {
  const auto entry = last_errors_.find({thread_->block, thread_->index});
  if (entry == last_errors_.end()) return cudaSuccess;
  return clears ? std::exchange(entry->second, cudaSuccess) : entry->second;
}

}  // namespace warpbook::sim::cudart
