// Calls of the CUDA runtime in device code, such as those that <<< >>> turns into.
#include <cstring>

#include "machine/address_space.hpp"
#include "machine/decode/decoder.hpp"
#include "machine/decode/function_scope.hpp"
#include "machine/device_runtime.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/memory_access.hpp"
#include "machine/instructions/control/control_flow.hpp"
#include "machine/instructions/control/device_heap.hpp"
#include "machine/instructions/families.hpp"
#include "machine/program.hpp"

namespace warpbook::sim {
namespace {

constexpr std::string_view kDeviceRuntimePrefix = "__cudaCDP2";

class CallingLane final : public CallingThread {
 public:
  CallingLane(Execution& execution, const Instruction& call, unsigned lane)
      : execution_(execution), warp_(execution.warp), call_(call), lane_(lane) {
    function = call.details_as<std::string_view>();
    source = &warp_.user_site(*call.site, lane).source;
    block = warp_.block;
    index = warp_.index * kWarpSize + lane;
  }

  [[nodiscard]] std::uint64_t argument(std::size_t position) const override {
    return position < call_.sources().size() ? execution_.get(call_.sources()[position], lane_) : 0;
  }

  std::uint64_t load(std::uint64_t address, std::uint32_t size) override {
    std::uint64_t value = 0;
    std::memcpy(&value, bytes_at(address, {.size = size}, nullptr), size);
    return value;
  }

  void store(std::uint64_t address, std::uint32_t size, std::uint64_t value) override {
    std::array<std::byte, kWarpSize * sizeof value> values{};
    std::memcpy(&values[std::size_t{lane_} * size], &value, size);
    std::memcpy(bytes_at(address, {AccessKind::store, ptx::StateSpace::generic, size}, &values),
                &value, size);
  }

  std::uint64_t allocate(std::size_t size) override {
    return allocate_on_heap(warp_, *call_.site, lane_, size);
  }

  void release(std::uint64_t address) override { free_on_heap(warp_, *call_.site, lane_, address); }

  const Kernel* kernel_at(std::uint64_t address) override {
    const ptx::Symbol* symbol = warp_.launch.program.function_at(address);
    return symbol ? warp_.launch.program.find_kernel(symbol->function->name) : nullptr;
  }

  void check_arguments(const Kernel& child, const std::byte* parameters) override {
    const auto& declared = static_cast<const LoadedKernel&>(child).symbol.function->parameters;
    for (std::size_t i = 0; i < declared.size(); ++i) {
      const auto [offset, size] = child.parameters[i];
      std::uint64_t word = 0;
      if (offset % sizeof word != 0) continue;
      for (std::size_t at = 0; at + sizeof word <= size; at += sizeof word) {
        std::memcpy(&word, parameters + offset + at, sizeof word);
        const bool shared = points_to_shared(word);
        if (!shared && !points_to_stack(word, declared[i].is_array)) continue;
        const Message message{
            "launch-private-pointer",
            {{"kernel", child.name}, {"position", i + 1}, {"memory", shared ? "shared" : "local"}}};
        warp_.report(FindingKind::invalid_launch, *call_.site, lane_, message,
                     {"launch-advice-global-memory"});
        stop(LaunchOutcome::End::illegal_address, message);
      }
    }
  }

  [[noreturn]] void stop(LaunchOutcome::End end, const Message& message) override {
    warp_.stop(end, *call_.site, lane_, message);
  }

 private:
  std::byte* bytes_at(std::uint64_t address, const AccessForm& form, const void* values) {
    PerLane<std::uint64_t> addresses;
    addresses.fill(address);
    return reach(warp_, {.form = form,
                         .site = *call_.site,
                         .lanes = lane_bit(lane_),
                         .addresses = addresses,
                         .values = values})[lane_];
  }

  // PTX does not say which arguments are pointers, so these two go by the bits alone.
  [[nodiscard]] bool points_to_shared(std::uint64_t word) const {
    const SharedAddress parts = SharedAddress::of(word - kSharedBase);
    return parts.block == 0 && warp_.launch.shared_variable(parts.slot) != nullptr;
  }

  [[nodiscard]] bool points_to_stack(std::uint64_t word, bool in_struct) const {
    const StackObject object = StackObject::of(word);
    // Two floats, of which the second is 2, can look like a large array at the stack's bottom.
    constexpr std::uint32_t kSmallestLookalike = 128;
    if (in_struct && object.offset == 0 && object.size >= kSmallestLookalike) return false;
    return word - object.address() < object.size &&
           object.offset + object.size <= warp_.frame().stack_end;
  }

  Execution& execution_;
  Warp& warp_;
  const Instruction& call_;
  unsigned lane_;
};

void call_device_runtime(Execution& execution, const Instruction& instruction) {
  execution.warp.launch.require(Schedule::exact);
  DeviceRuntime* runtime = execution.warp.launch.machine.device_runtime;
  for_each_lane(execution.lanes, [&](unsigned lane) {
    CallingLane thread(execution, instruction, lane);
    if (!runtime) {
      thread.stop(LaunchOutcome::End::unsupported,
                  {"unsupported-in-kernel", {{"name", "cuda" + std::string(thread.function)}}});
    }
    execution.set(instruction.operands[0], lane, runtime->serve(thread));
  });
}

Handler decode_device_runtime_call(Decoder& decoder) {
  decoder.take("uni");
  const std::string_view name = add_call_operands(decoder);
  if (!name.starts_with(kDeviceRuntimePrefix) || decoder.instruction.result_count != 1 ||
      decoder.scope.find(name, decoder.statement.scope)) {
    return nullptr;
  }
  decoder.set_details(name.substr(kDeviceRuntimePrefix.size()));
  return call_device_runtime;
}

}  // namespace

void add_device_runtime_calls(InstructionSet& set) { set.add("call", decode_device_runtime_call); }

}  // namespace warpbook::sim
