#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "machine/device.hpp"

namespace warpbook::sim {

// A thread in a call of the device runtime, with what that call may do on its behalf. A bad access
// or a bad free ends the launch, as it does in the thread's own code.
class CallingThread {
 public:
  virtual ~CallingThread() = default;

  // A struct is passed by its address.
  [[nodiscard]] virtual std::uint64_t argument(std::size_t position) const = 0;
  virtual std::uint64_t load(std::uint64_t address, std::uint32_t size) = 0;
  virtual void store(std::uint64_t address, std::uint32_t size, std::uint64_t value) = 0;
  // On the device heap. 0 when that is full.
  virtual std::uint64_t allocate(std::size_t size) = 0;
  virtual void release(std::uint64_t address) = 0;

  // Null if the address is not that of a kernel.
  virtual const Kernel* kernel_at(std::uint64_t address) = 0;
  // Ends the launch if an argument points to the thread's local or its block's shared memory.
  virtual void check_arguments(const Kernel& child, const std::byte* parameters) = 0;
  [[noreturn]] virtual void stop(LaunchOutcome::End end, const Message& message) = 0;

  std::string_view function;  // `Malloc` for cudaMalloc.
  const SourceLine* source = nullptr;
  std::uint64_t block = 0;
  std::uint32_t index = 0;  // In the block.
};

// The part of the CUDA runtime that kernels can call, which nvcc links in as libcudadevrt.
class DeviceRuntime {
 public:
  virtual ~DeviceRuntime() = default;
  // Returns the function's result.
  virtual std::uint64_t serve(CallingThread& thread) = 0;
};

}  // namespace warpbook::sim
