#include "analyses/hopper/cluster_lifetimes.hpp"

#include "core/containers.hpp"

namespace warpbook::sim {

std::unique_ptr<Observer> ClusterLifetimes::fork() {
  auto forked = std::make_unique<ClusterLifetimes>(findings_);
  forked->is_fork_ = true;
  return forked;
}

void ClusterLifetimes::on_block_begin(std::uint64_t block, std::uint32_t slot) {
  grown_at(blocks_, slot) = {block};
}

void ClusterLifetimes::on_block_end(std::uint64_t /*block*/, std::uint32_t slot) {
  Block& block = blocks_[slot];
  block.has_ended = true;
  for (const auto& [warp, visit] : block.visits) {
    report(visit, block, "cluster-may-have-exited", "cluster-advice-sync-at-end", Severity::error);
  }
}

void ClusterLifetimes::on_access(const MemoryAccess& access) {
  if (access.neighbour == 0) return;
  const WarpView& warp = access.warp;
  const unsigned lane = first_lane(access.lanes);
  const Visit visit{&user_site(access), warp.block, warp.index * kWarpSize + lane,
                    element_of(access, lane)};
  Block &own = blocks_[warp.slot], &owner = blocks_[access.owner_slot()];
  if (!std::exchange(own.has_met_others, true)) {
    report(visit, owner, "cluster-may-not-have-started", "cluster-advice-sync-at-start",
           Severity::warning);
  }
  if (owner.has_ended) {
    report(visit, owner, "cluster-may-have-exited", "cluster-advice-sync-at-end", Severity::error);
  } else if (access.releases()) {
    // A signal, such as an arrival at its mbarrier, is taken to be one that the owner waits for.
    std::erase_if(owner.visits, [&](const auto& entry) { return entry.first.first == warp.slot; });
  } else {
    owner.visits.insert_or_assign({warp.slot, warp.index}, visit);
  }
}

void ClusterLifetimes::on_cluster_arrival(const WarpView& warp, LaneMask /*lanes*/,
                                          const ClusterPhase& phase, bool /*releases*/) {
  for (Block& owner : std::span(blocks_).subspan(phase.first_slot, launch_->cluster.volume())) {
    const auto found = owner.visits.find({warp.slot, warp.index});
    if (found != owner.visits.end() && !found->second.arrived_in)
      found->second.arrived_in = phase.parity;
  }
}

void ClusterLifetimes::on_cluster_departure(const WarpView& warp, LaneMask /*lanes*/,
                                            const ClusterPhase& phase) {
  Block& block = blocks_[warp.slot];
  block.has_met_others = true;
  std::erase_if(block.visits,
                [&](const auto& entry) { return entry.second.arrived_in == phase.parity; });
}

void ClusterLifetimes::report(const Visit& visit, const Block& owner, const char* message,
                              const char* advice, Severity severity) {
  if (is_fork_) throw Reschedule{};
  findings_.add({FindingKind::use_after_free,
                 severity,
                 visit.site->source,
                 {message,
                  {{"thread", name_thread(*launch_, visit.block, visit.thread)},
                   {"target", name_element(*launch_, visit.element)},
                   {"owner", name_position(launch_->grid, owner.index)}}},
                 {advice}});
}

}  // namespace warpbook::sim
