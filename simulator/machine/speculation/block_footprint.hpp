#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "core/paged_table.hpp"
#include "machine/execute/memory_access.hpp"
#include "machine/speculation/claims.hpp"
#include "machine/speculation/deferred_updates.hpp"
#include "machine/speculation/undo_log.hpp"

namespace warpbook::sim {

struct BufferFootprint {
  BufferClaims& claims;
  PagedTable<Claim, 32> own;  // The running block's.
};

// What a worker's running block has done to the buffers that the launch writes.
class BlockFootprint {
 public:
  explicit BlockFootprint(Claims& claims) : claims_(claims) {}

  BufferFootprint& of(const Allocation& buffer, AccessKind first_access);
  // Before the access takes effect.
  void add(BufferFootprint& buffer, const AccessForm& form, LaneMask lanes, const Places& places);
  void defer(const DeferredUpdate& update) {
    if (deferred.size() == DeferredUpdates::kMostHeld) throw Reschedule{Schedule::in_order};
    deferred.push_back(update);
  }
  [[nodiscard]] bool has_written(const MemoryAccess& access, LaneMask lanes);
  // At the block's end. Throws Reschedule if it conflicts with another block.
  void claim_all();

  UndoLog undo_log;
  std::vector<DeferredUpdate> deferred;  // Of the worker's running chunk of blocks.

 private:
  struct Touched {
    BufferClaims* buffer;
    std::uint64_t index;
    const Claim* claim;
  };

  Claims& claims_;
  std::unordered_map<const Allocation*, BufferFootprint> buffers_;
  Arena arena_;
  std::vector<Touched> touched_;
};

}  // namespace warpbook::sim
