#include "analyses/barrier_divergence.hpp"

#include <algorithm>
#include <utility>

#include "machine/names.hpp"

namespace warpbook::sim {

std::unique_ptr<Observer> BarrierDivergence::fork() {
  auto forked = std::make_unique<BarrierDivergence>(findings_);
  forked->original_ = this;
  return forked;
}

void BarrierDivergence::on_launch_begin(const LaunchView& launch) {
  launch_ = &launch;
  split_ = false;
  warned_sites_.clear();
}

void BarrierDivergence::on_launch_end(const LaunchView& /*launch*/) {
  std::ranges::stable_sort(collected_, {}, &EarlyExit::block);
  for (const EarlyExit& exit : std::exchange(collected_, {})) {
    original_ ? original_->collected_.push_back(exit) : report_exited(exit);
  }
}

// The optimiser may copy one barrier of the source into several branches.
bool BarrierDivergence::same_barrier(const Site& a, const Site& b) const {
  return &a == &b || ((!launch_->debug_build || a.source.line == 0) && a.source == b.source);
}

void BarrierDivergence::on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) {
  if (split_ || arrivals.empty()) return;
  std::uint64_t threads = absent;
  bool together = true;
  for (const BarrierArrival& arrival : arrivals) {
    threads += std::popcount(arrival.lanes);
    together = together && same_barrier(*arrival.site, *arrivals.front().site);
  }
  if (threads < launch_->block.volume()) return;  // A named barrier for part of the block.
  if (!together) {
    report_split(arrivals);
  } else if (absent != 0) {
    report_exited({arrivals.front().site, arrivals.front().warp->block, absent});
  }
}

void BarrierDivergence::report_split(std::span<const BarrierArrival> arrivals) {
  if (original_) throw Reschedule{};
  split_ = true;
  // The barrier inside the branch is taken to be the one indented furthest, or else the first.
  const BarrierArrival& inner = *std::ranges::min_element(arrivals, {}, [](const auto& arrival) {
    return std::pair{-arrival.site->column, arrival.site->source.line};
  });
  const BarrierArrival& other = *std::ranges::find_if(
      arrivals, [&](const auto& arrival) { return !same_barrier(*arrival.site, *inner.site); });
  const auto first_thread = [&](const BarrierArrival& arrival) {
    const WarpView& warp = *arrival.warp;
    return name_thread(*launch_, warp.block, warp.index * kWarpSize + first_lane(arrival.lanes));
  };
  findings_.add({FindingKind::barrier_divergence,
                 Severity::error,
                 inner.site->source,
                 {"barrier-split",
                  {{"thread", first_thread(inner)},
                   {"other", first_thread(other)},
                   {"place", with_line({"name-place"}, other.site->source)}}},
                 {"barrier-advice-same-barrier"},
                 other.site->source});
}

void BarrierDivergence::report_exited(const EarlyExit& exit) {
  const Site& site = *exit.barrier;
  if (site.source.line == 0 || !warned_sites_.insert(site.id).second) return;
  if (original_) return collected_.push_back(exit);
  findings_.add({FindingKind::barrier_divergence,
                 Severity::warning,
                 site.source,
                 {"barrier-threads-exited",
                  {{"threads", launch_->block.volume()},
                   {"block", name_position(launch_->grid, exit.block)},
                   {"exited", exit.threads}}},
                 {"barrier-advice-no-return"}});
}

}  // namespace warpbook::sim
