#include "analyses/overlapping_arrays.hpp"

#include "analyses/lanes.hpp"
#include "core/containers.hpp"
#include "machine/names.hpp"

namespace warpbook::sim {

void OverlappingArrays::on_launch_begin(const LaunchView& launch) {
  launch_ = launch.dynamic_arrays > 1 ? &launch : nullptr;
}

void OverlappingArrays::on_block_begin(std::uint64_t /*block*/, std::uint32_t slot) {
  if (launch_) grown_at(blocks_, slot).assign(launch_->shared_bytes, {});
}

void OverlappingArrays::on_access(const MemoryAccess& access) {
  if (!launch_ || access.space != Space::shared) return;
  const std::string_view array = access.site.dynamic_array;
  for (const unsigned lane : EachLane{access.lanes}) {
    for (Byte& byte :
         std::span(blocks_[access.owner_slot()]).subspan(access.offsets[lane], access.size)) {
      if (access.kind == AccessKind::store) {
        const bool loses_a_value =
            byte.store && !byte.is_read && byte.store->dynamic_array != array;
        byte = {array.empty() ? nullptr : &access.site, loses_a_value ? byte.store : nullptr};
      } else if (byte.store && byte.lost_store && byte.lost_store->dynamic_array == array) {
        return report(access, lane, byte);
      } else {
        byte.is_read = true;
      }
    }
  }
}

void OverlappingArrays::report(const MemoryAccess& load, unsigned lane, const Byte& byte) {
  const Site& store = *byte.store;
  const Message message{
      "memory-arrays-overlap",
      {{"thread", name_thread(*launch_, load.warp.block, load.warp.index * kWarpSize + lane)},
       {"array", variable_name(load.site.dynamic_array)},
       {"other", variable_name(store.dynamic_array)},
       {"place", with_line({"name-place"}, load.site.source)}}};
  findings_.add({FindingKind::overlapping_arrays,
                 Severity::warning,
                 launch_->declaration_of(store),
                 message,
                 {"memory-advice-carve-arrays"},
                 store.source});
  launch_ = nullptr;
}

}  // namespace warpbook::sim
