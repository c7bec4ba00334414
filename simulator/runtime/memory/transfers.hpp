#pragma once

#include "runtime/memory/copy_engine.hpp"
#include "runtime/memory/transfer_checks.hpp"
#include "runtime/streams/streams.hpp"

namespace warpbook::sim::cudart {

// Whether the call's name ends in Async. Which calls really wait depends on the memory as well.
enum class Form { plain, async };

// Issues copies and memsets, and decides which of them the host waits for.
struct Transfers {
  void copy(const CopyRequest& request, Form form, cudaStream_t stream = nullptr);
  void fill(const FillRequest& request, Form form, cudaStream_t stream = nullptr);
  // Either as the node of a graph, which must have something to do.
  template <class Request>
  Work node_work(const Request& request) {
    auto accepted = checks.accept(request);
    if (!accepted) throw Failure{cudaErrorInvalidValue};
    return work_of(std::move(*accepted));
  }

  TransferChecks checks;
  CopyEngine& engine;
  Streams& streams;
  Call& call;
  Trial& trial;

 private:
  Work work_of(Copy copy);
  Work work_of(const Fill& fill);
};

}  // namespace warpbook::sim::cudart
