#include "analyses/hopper/async_hazards.hpp"

#include "analyses/element.hpp"
#include "core/containers.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint32_t kChunkBytes = AsyncOperation::kChunkBytes;

}  // namespace

std::unique_ptr<Observer> AsyncHazards::fork() {
  auto forked = std::make_unique<AsyncHazards>(findings_);
  forked->is_fork_ = true;
  return forked;
}

void AsyncHazards::on_block_begin(std::uint64_t /*block*/, std::uint32_t slot) {
  (grown_at(blocks_, slot) = {}).chunks.resize(launch_->shared_bytes / kChunkBytes + 1);
}

void AsyncHazards::on_block_end(std::uint64_t /*block*/, std::uint32_t slot) {
  for (const auto& [id, operation] : blocks_[slot].under_way) {
    if (operation.agent != Agent::copy || operation.seen_by != 0) continue;
    report(FindingKind::use_after_free, operation.started_by, operation.first_chunk,
           {"async-exit", {{"access", operation.barrier ? "copy-to" : "copy-from"}}},
           operation.barrier ? "async-advice-wait-for-all" : "async-advice-wait-for-store",
           nullptr);
  }
}

void AsyncHazards::on_access(const MemoryAccess& access) {
  if (access.agent != Agent::thread) return;
  const bool writes = access.kind != AccessKind::load;
  if (writes && access.ordering != Ordering::weak) pass_on(access.warp);
  if (access.space != Space::shared) return;
  Block& owner = blocks_[access.owner_slot()];
  if (!writes && owner.under_way.empty()) return;
  const Site& site = user_site(access);
  owner.now += writes ? 1 : 0;
  for (const unsigned lane : EachLane{access.lanes}) {
    const Actor actor{&site, access.warp.block, access.warp.index * kWarpSize + lane};
    const auto offset = static_cast<std::uint32_t>(access.offsets[lane]);
    check(owner, offset, actor, writes ? "write" : "read", writes, access.neighbour == 0);
    if (!writes || access.neighbour != 0) continue;
    Chunk& chunk = owner.chunks[offset / kChunkBytes];
    chunk.stored_by = actor;
    chunk.stored_at = owner.now;
  }
}

// Whatever the warp has seen arrive, it may now have told the others. The race detector knows whom.
void AsyncHazards::pass_on(const WarpView& warp) {
  Block& block = blocks_[warp.slot];
  block.synchronised_at = block.now;
  std::erase_if(block.under_way,
                [&](const auto& entry) { return (entry.second.seen_by >> warp.index & 1) != 0; });
}

void AsyncHazards::on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t /*absent*/) {
  for (const BarrierArrival& arrival : arrivals) pass_on(*arrival.warp);
}

void AsyncHazards::on_cluster_arrival(const WarpView& warp, LaneMask /*lanes*/,
                                      const ClusterPhase& /*phase*/, bool /*releases*/) {
  pass_on(warp);
}

void AsyncHazards::on_async_begin(const AsyncOperation& operation) {
  Block& owner = blocks_[operation.owner_slot];
  const WarpView& warp = operation.warp;
  const Actor actor{&operation.site, warp.block, warp.index * kWarpSize + operation.lane};
  const bool writes = operation.barrier.has_value();
  const char* access = writes                           ? "copy-to"
                       : operation.agent == Agent::copy ? "copy-from"
                                                        : "multiply";
  for (const std::uint32_t offset : operation.chunks) {
    check(owner, offset, actor, access, writes, operation.owner_slot == warp.slot);
    Chunk& chunk = owner.chunks[offset / kChunkBytes];
    (writes ? chunk.writer : chunk.reader) = operation.id;
    const std::uint64_t fenced =
        std::max(owner.fenced_for_all, owner.fenced_at.at(chunk.stored_by.thread / kWarpSize));
    if (!writes && chunk.stored_at > fenced) {
      report(FindingKind::race, actor, offset,
             {"async-no-fence",
              {{"access", access},
               {"other", name_thread(*launch_, chunk.stored_by.block, chunk.stored_by.thread)}}},
             "async-advice-fence", chunk.stored_by.site);
    }
    chunk.stored_at = 0;
  }
  owner.under_way.insert(
      {operation.id, {actor, operation.agent, operation.chunks.front(), operation.barrier}});
}

void AsyncHazards::on_async_end(WarpView& warp, std::uint64_t id) {
  blocks_[warp.slot].under_way.erase(id);
}

// It covers the warp's own stores, and those that a barrier has brought to it.
void AsyncHazards::on_proxy_fence(const WarpView& warp) {
  Block& block = blocks_[warp.slot];
  block.fenced_at.at(warp.index) = block.now;
  block.fenced_for_all = block.synchronised_at;
}

void AsyncHazards::on_phase_end(std::uint32_t slot, std::uint32_t barrier) {
  for (auto& [id, operation] : blocks_[slot].under_way)
    operation.has_landed |= operation.barrier == barrier;
}

void AsyncHazards::on_phase_seen(const WarpView& warp, std::uint32_t barrier) {
  for (auto& [id, operation] : blocks_[warp.slot].under_way) {
    if (operation.barrier != barrier) continue;
    operation.was_missed |= !operation.has_landed;
    if (operation.has_landed) operation.seen_by |= 1U << warp.index;
  }
}

void AsyncHazards::check(Block& owner, std::uint32_t offset, const Actor& actor, const char* access,
                         bool writes, bool is_own) {
  const Chunk& chunk = owner.chunks[offset / kChunkBytes];
  if (const auto found = owner.under_way.find(chunk.writer); found != owner.under_way.end()) {
    const Operation& copy = found->second;
    if (!is_own || (copy.seen_by >> actor.thread / kWarpSize & 1) == 0) {
      const Actor& first = copy.started_by;
      const bool is_twin = first.site == actor.site && first.thread != actor.thread;
      report(FindingKind::race, actor, offset, {"async-still-arriving", {{"access", access}}},
             first.block != actor.block && (writes || copy.was_missed)
                 ? "async-advice-whole-cluster"
             : is_twin         ? "async-advice-one-thread"
             : copy.was_missed ? "async-advice-count-and-phase"
             : writes          ? "async-advice-release-stage"
                               : "async-advice-wait-for-copy",
             first.site);
    }
  }
  const auto found = writes ? owner.under_way.find(chunk.reader) : owner.under_way.end();
  if (found == owner.under_way.end()) return;
  const bool is_copy = found->second.agent == Agent::copy;
  report(FindingKind::race, actor, offset,
         {"async-still-read", {{"access", access}, {"reader", is_copy ? "copy" : "product"}}},
         is_copy ? "race-advice-copy-out" : "race-advice-product", found->second.started_by.site);
}

void AsyncHazards::report(FindingKind kind, const Actor& actor, std::uint32_t offset,
                          const Message& message, const char* advice, const Site* other) {
  if (is_fork_) throw Reschedule{};
  const SourceLine there = other ? other->source : SourceLine{};
  if (!reported_.insert({actor.site, other}).second) return;
  findings_.add(
      {kind,
       Severity::error,
       actor.site->source,
       with(message, {{"thread", name_thread(*launch_, actor.block, actor.thread)},
                      {"target", name_element(*launch_, {Space::shared, nullptr, offset, 1})},
                      {"place", with_line({"name-place"}, there)}}),
       {advice},
       there.line != 0 ? std::optional(there) : std::nullopt});
}

}  // namespace warpbook::sim
