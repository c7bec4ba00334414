#include "runtime/streams/host_functions.hpp"

#include <utility>

#include "runtime/host/signals.hpp"

namespace warpbook::sim::cudart {

Work HostFunctions::callback_work(std::function<void(cudaError_t)> callback) {
  auto run = [this, callback = std::move(callback)] {
    if (skipping_) return;
    printed_.flush();
    const ActivityScope scope(Activity::user);
    call_.run_callback([&] { callback(fault_.error); });
  };
  return {cudaGraphNodeTypeHost, std::move(run), call_.action()};
}

Work HostFunctions::work(const cudaHostNodeParams& function) {
  require(function.fn != nullptr);
  return callback_work([function](cudaError_t fault) {
    if (fault == cudaSuccess) function.fn(function.userData);
  });
}

}  // namespace warpbook::sim::cudart
