#include "analyses/hopper/unfinished_sums.hpp"

#include <algorithm>

#include "core/containers.hpp"
#include "machine/names.hpp"

namespace warpbook::sim {

void UnfinishedSums::Warp::set(RegisterId id, ProductId product) {
  if (product != of(id) && id != kNoRegister) grown_at(registers, id) = product;
}

std::unique_ptr<Observer> UnfinishedSums::fork() {
  auto forked = std::make_unique<UnfinishedSums>(findings_);
  forked->is_fork_ = true;
  return forked;
}

void UnfinishedSums::on_block_begin(std::uint64_t /*block*/, std::uint32_t slot) {
  grown_at(blocks_, slot).assign((launch_->block.volume() + kWarpSize - 1) / kWarpSize, {});
}

void UnfinishedSums::on_async_begin(const AsyncOperation& operation) {
  if (operation.agent != Agent::product) return;
  Warp& warp = state_of(operation.warp);
  for (const RegisterId id : operation.sums) warp.set(id, operation.id);
  warp.under_way.insert({operation.id, &operation.site});
  operation.warp.traced |= kTracedForSums;
}

void UnfinishedSums::on_async_end(WarpView& warp, std::uint64_t id) {
  Warp& state = state_of(warp);
  state.under_way.erase(id);
  if (state.under_way.empty()) warp.traced &= ~kTracedForSums;
}

void UnfinishedSums::on_step(const Step& step) {
  if ((step.warp.traced & kTracedForSums) == 0 || step.site.opcode.starts_with("wgmma")) return;
  Warp& warp = state_of(step.warp);
  ProductId product = 0;
  for (const RegisterId id : step.reads) product = std::max(product, warp.of(id));
  const bool only_moves = step.kind == Step::Kind::copy || step.kind == Step::Kind::select;
  if (!only_moves) use(step.warp, step.site, step.lanes, product);
  for (const RegisterId id : step.writes) warp.set(id, only_moves ? product : 0);
}

void UnfinishedSums::on_access(const MemoryAccess& access) {
  if ((access.warp.traced & kTracedForSums) == 0) return;
  Warp& warp = state_of(access.warp);
  const bool is_local = access.space == Space::local;
  for (std::size_t i = 0; i < access.data.size(); ++i) {
    const std::uint64_t offset =
        access.offsets[first_lane(access.lanes)] + i * access.size / access.data.size();
    if (access.kind != AccessKind::store) {
      warp.set(access.data[i], is_local ? warp.stack[offset] : 0);
    } else if (is_local) {
      warp.stack[offset] = warp.of(access.data[i]);
    } else {
      use(access.warp, access.site, access.lanes, warp.of(access.data[i]));
    }
  }
}

void UnfinishedSums::use(const WarpView& warp, const Site& site, LaneMask lanes,
                         ProductId product) {
  Warp& state = state_of(warp);
  const auto found = state.under_way.find(product);
  if (found == state.under_way.end()) return;
  if (is_fork_) throw Reschedule{};
  const unsigned lane = first_lane(lanes);
  const SourceLine& started = found->second->source;
  findings_.add(
      race_at(warp.user_site(site, lane).source, started,
              {"async-sum-unfinished",
               {{"thread", name_thread(*launch_, warp.block, warp.index * kWarpSize + lane)},
                {"place", with_line({"name-place"}, started)}}},
              {"async-advice-wait-for-sums"}));
  state.under_way.erase(found);  // One mistake makes one finding.
}

}  // namespace warpbook::sim
