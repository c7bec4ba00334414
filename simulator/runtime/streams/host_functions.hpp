#pragma once

#include <functional>

#include "runtime/call.hpp"
#include "runtime/kernels/printf_buffer.hpp"

namespace warpbook::sim::cudart {

// Makes work of the program's own functions, which may not call the runtime.
class HostFunctions {
 public:
  HostFunctions(PrintfBuffer& printed, const StickyError& fault, Call& call)
      : printed_(printed), fault_(fault), call_(call) {}

  // The callback is told of a kernel's fault.
  Work callback_work(std::function<void(cudaError_t)> callback);
  // The function is left out after one.
  Work work(const cudaHostNodeParams& function);
  // For the program's exit, when what they would touch is already destroyed.
  void skip_from_now_on() { skipping_ = true; }

 private:
  PrintfBuffer& printed_;
  const StickyError& fault_;
  Call& call_;
  bool skipping_ = false;
};

}  // namespace warpbook::sim::cudart
