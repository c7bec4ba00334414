#include "machine/execute/cluster.hpp"

#include <algorithm>

#include "machine/execute/launch.hpp"

namespace warpbook::sim {
namespace {

Dim3 clusters_in(const Launch& launch) {
  const Dim3 &grid = launch.grid, &cluster = launch.cluster;
  return {grid.x / cluster.x, grid.y / cluster.y, grid.z / cluster.z};
}

}  // namespace

Cluster::Cluster(Launch& launch, std::size_t position)
    : launch_(launch), arrived_(launch.cluster.volume()) {
  for (std::uint32_t rank = 0; rank < arrived_.size(); ++rank) {
    blocks_.emplace_back(launch, *this, rank, position * arrived_.size() + rank);
  }
}

std::uint64_t Cluster::count_in(const Launch& launch) { return clusters_in(launch).volume(); }

std::uint64_t Cluster::index_of(const Launch& launch, std::uint64_t block) {
  const Dim3 at = launch.grid.coordinates(block), &size = launch.cluster;
  return clusters_in(launch).index_of({at.x / size.x, at.y / size.y, at.z / size.z});
}

void Cluster::start(std::uint64_t index, const Routine& kernel) {
  if (std::exchange(has_arrivals_, false)) std::ranges::fill(arrived_, PerLane<LaneMask>{});
  if (blocks_.size() == 1) return blocks_.front().start(index, kernel);
  const Dim3 at = clusters_in(launch_).coordinates(index), &size = launch_.cluster;
  for (Block& block : blocks_) {
    const Dim3 own = size.coordinates(block.rank);
    block.start(launch_.grid.index_of(
                    {at.x * size.x + own.x, at.y * size.y + own.y, at.z * size.z + own.z}),
                kernel);
  }
}

std::uint64_t Cluster::run() {
  if (blocks_.size() == 1) return blocks_.front().run();
  std::uint64_t steps = 0;
  const std::uint64_t turn_end = launch_.effort + Block::kTurnEffort;
  while (running() && launch_.effort < turn_end) {
    const std::uint64_t progress = launch_.progress, spins = launch_.spins, before = steps;
    for (Block& block : blocks_) steps += block.running() ? block.run() : 0;
    if (steps == before) first_running().stop_at_barriers();
    if (launch_.spins != spins && launch_.progress == progress) break;
  }
  return steps;
}

bool Cluster::running() const { return std::ranges::any_of(blocks_, &Block::running); }

const Block& Cluster::first_running() const {
  return *std::ranges::find_if(blocks_, &Block::running);
}

void Cluster::arrive(Warp& warp, LaneMask lanes, bool releases) {
  launch_.announce(&Observer::on_cluster_arrival, warp, lanes,
                   ClusterPhase{blocks_.front().slot, parity_}, releases);
  arrived_[warp.parent_block.rank][warp.index] |= lanes;
  has_arrivals_ = true;
}

bool Cluster::holds_back(const Warp& warp, LaneMask lanes) const {
  return (arrived_[warp.parent_block.rank][warp.index] & lanes) != 0;
}

void Cluster::depart(Warp& warp, LaneMask lanes) const {
  launch_.announce(&Observer::on_cluster_departure, warp, lanes,
                   ClusterPhase{blocks_.front().slot, parity_ ^ 1});
}

void Cluster::open_if_complete() {
  for (const Block& block : blocks_) {
    for (const Warp& warp : block.warps()) {
      if ((warp.alive() & ~arrived_[block.rank][warp.index]) != 0) return;
    }
  }
  std::ranges::fill(arrived_, PerLane<LaneMask>{});
  has_arrivals_ = false;
  parity_ ^= 1;
  ++launch_.progress;
  for (Block& block : blocks_) block.wake(Block::kClusterBarrier);
}

}  // namespace warpbook::sim
