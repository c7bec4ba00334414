#include "analyses/counts/counter.hpp"

#include <algorithm>
#include <utility>

#include "analyses/counts/transactions.hpp"
#include "core/containers.hpp"

namespace warpbook::sim {

std::unique_ptr<Observer> Counter::fork() {
  auto forked = std::make_unique<Counter>();
  forked->original_ = this;
  return forked;
}

void Counter::on_launch_begin(const LaunchView& launch) {
  profile_ = {};
  packed_ = launch.packed;
  warps_per_block_ = (launch.block.volume() + kWarpSize - 1) / kWarpSize;
}

void Counter::on_launch_end(const LaunchView& launch) {
  for (auto& accesses : thread_accesses_) retire(accesses);
  LaunchProfile& sum = original_ ? original_->profile_ : profile_;
  sum.busiest_thread_accesses =
      std::max(sum.busiest_thread_accesses, profile_.busiest_thread_accesses);
  if (original_) {
    sum.loaded_bytes += profile_.loaded_bytes;
    sum.load_batches += profile_.load_batches;
  }
  const auto executions = launch.executions();
  for (std::uint32_t id = 0; id < executions.size(); ++id) {
    if (executions[id] == 0) continue;
    Counts counts = id < by_site_.size() ? std::exchange(by_site_[id], {}) : Counts{};
    counts[Count::warp_instructions] = executions[id];
    sum.total += counts;
    const SourceLine& line = launch.site(id).source;
    if (line.line != 0) sum.lines[line] += counts;
  }
}

void Counter::on_block_begin(std::uint64_t /*block*/, std::uint32_t slot) {
  grown_at(thread_accesses_, slot).assign(warps_per_block_ * kWarpSize, 0);
  grown_at(in_a_batch_, slot) = {};
}

void Counter::on_block_end(std::uint64_t /*block*/, std::uint32_t slot) {
  retire(thread_accesses_[slot]);
}

void Counter::retire(std::vector<std::uint32_t>& thread_accesses) {
  std::uint32_t most = 0;
  for (const std::uint32_t accesses : thread_accesses) most = std::max(most, accesses);
  profile_.busiest_thread_accesses =
      std::max<std::uint64_t>(profile_.busiest_thread_accesses, most);
  thread_accesses.clear();
}

void Counter::on_access(const MemoryAccess& access) {
  if (access.agent != Agent::thread) {
    count_copy(access);
  } else if (access.space == Space::global) {
    count_global(access, grown_at(by_site_, user_site(access).id));
  } else if (access.space == Space::shared && access.kind == AccessKind::atomic) {
    grown_at(by_site_, user_site(access).id)[Count::shared_atomics] += std::popcount(access.lanes);
  } else if (access.space == Space::shared) {
    Counts& counts = grown_at(by_site_, user_site(access).id);
    (access.kind == AccessKind::load ? counts[Count::shared_load_wavefronts]
                                     : counts[Count::shared_store_wavefronts]) +=
        count_wavefronts(access);
  }
}

// A bulk copy comes in pieces of half a sector or less, and makes no warp's request.
void Counter::count_copy(const MemoryAccess& access) {
  if (access.space != Space::global ||
      address_of(access, first_lane(access.lanes)) % kSectorBytes != 0)
    return;
  ++grown_at(by_site_,
             user_site(access).id)[access.kind == AccessKind::load ? Count::global_load_sectors
                                                                   : Count::global_store_sectors];
}

void Counter::count_global(const MemoryAccess& access, Counts& counts) {
  count_for_threads(access.warp, access.lanes);
  const unsigned lanes = std::popcount(access.lanes);
  if (access.kind == AccessKind::atomic) {
    counts[Count::global_atomics] += lanes;
    return;
  }
  const bool loads = access.kind == AccessKind::load;
  LaneMask& in_a_batch = in_a_batch_[access.warp.slot][access.warp.index];
  if (loads) {
    profile_.loaded_bytes += lanes * access.size;
    profile_.load_batches += std::popcount(access.lanes & ~in_a_batch);
  }
  in_a_batch = loads ? in_a_batch | access.lanes : in_a_batch & ~access.lanes;
  counts[loads ? Count::global_load_requests : Count::global_store_requests] += packed_ ? lanes : 1;
  counts[loads ? Count::global_load_sectors : Count::global_store_sectors] +=
      packed_ ? lanes : count_sectors(access);
}

void Counter::count_for_threads(const WarpView& warp, LaneMask lanes) {
  std::uint32_t* accesses = &thread_accesses_[warp.slot][warp.index * kWarpSize];
#pragma GCC unroll 1
  for (unsigned lane = 0; lane < kWarpSize; ++lane)
    accesses[lane] -= all_or_none<std::uint32_t>(lanes, lane);
}

void Counter::on_matrix_product(const WarpView& warp, const Site& site,
                                std::uint32_t multiply_adds) {
  grown_at(by_site_, warp.user_site(site, 0).id)[Count::matrix_multiply_adds] += multiply_adds;
}

void Counter::on_print(const WarpView& warp, LaneMask lanes) { count_for_threads(warp, lanes); }

void Counter::on_divergence(const WarpView& /*warp*/, const Site& site) {
  ++grown_at(by_site_, site.id)[Count::divergent_branches];
}

}  // namespace warpbook::sim
