#pragma once

#include <functional>
#include <utility>

#include "runtime/call.hpp"
#include "runtime/host/signals.hpp"
#include "runtime/kernels/printf_buffer.hpp"

namespace warpbook::sim::cudart {

// Makes work of the program's own functions, which may not call the runtime.
struct HostFunctions {
  // The callback is told of a kernel's fault.
  Work callback_work(std::function<void(cudaError_t)> callback) {
    auto run = [this, callback = std::move(callback)] {
      if (skipping) return;
      printed.flush();
      const ActivityScope scope(Activity::user);
      call.run_callback([&] { callback(fault.error); });
    };
    return {cudaGraphNodeTypeHost, std::move(run), call.action()};
  }

  // The function is left out after one.
  Work work(const cudaHostNodeParams& function) {
    require(function.fn != nullptr);
    return callback_work([function](cudaError_t error) {
      if (error == cudaSuccess) function.fn(function.userData);
    });
  }

  PrintfBuffer& printed;
  const StickyError& fault;
  Call& call;
  bool skipping = false;  // Set at the program's exit, when what they would touch is destroyed.
};

}  // namespace warpbook::sim::cudart
