#pragma once

#include "runtime/memory/copy_engine.hpp"
#include "runtime/memory/transfer_checks.hpp"
#include "runtime/streams/streams.hpp"

namespace warpbook::sim::cudart {

// Whether the call's name ends in Async. Which calls really wait depends on the memory as well.
enum class Form { plain, async };

// Issues copies and memsets, and decides which of them the host waits for.
class Transfers {
 public:
  Transfers(TransferChecks checks, CopyEngine& engine, Streams& streams, Call& call, Trial& trial)
      : checks_(checks), engine_(engine), streams_(streams), call_(call), trial_(trial) {}

  void copy(const CopyRequest& request, Form form, cudaStream_t stream = nullptr);
  void fill(const FillRequest& request, Form form, cudaStream_t stream = nullptr);
  // The same as nodes of a graph.
  Work copy_work(const CopyRequest& request);
  Work fill_work(const FillRequest& request);

 private:
  Work work_of(Copy copy);
  Work work_of(const Fill& fill);

  TransferChecks checks_;
  CopyEngine& engine_;
  Streams& streams_;
  Call& call_;
  Trial& trial_;
};

}  // namespace warpbook::sim::cudart
