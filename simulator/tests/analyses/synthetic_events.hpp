#pragma once

#include "machine/observer.hpp"

namespace warpbook::sim {

struct SyntheticWarp final : WarpView {
  [[nodiscard]] const Site& user_site(const Site& site, unsigned /*lane*/) const override {
    return site;  // NOLINT(bugprone-return-const-ref-from-parameter)
  }
};

// A launch of a kernel with one instruction and one buffer.
struct SyntheticLaunch final : LaunchView {
  SyntheticLaunch() { buffer.name = "buffer"; }

  [[nodiscard]] const Site& site(std::uint32_t /*id*/) const override { return only_site; }
  [[nodiscard]] std::span<const std::uint64_t> executions() const override {
    return {&executed, 1};
  }

  static bool has_stride(const PerLane<std::uint64_t>& offsets, std::uint64_t stride) {
    return lanes_where(
               [&](unsigned lane) { return offsets[lane] != offsets[0] + lane * stride; }) == 0;
  }

  // Four bytes for every lane.
  MemoryAccess access(WarpView& warp, AccessKind kind, Space space,
                      const PerLane<std::uint64_t>& offsets) const {
    const bool atomic = kind == AccessKind::atomic;
    return {.warp = warp,
            .site = only_site,
            .lanes = kAllLanes,
            .kind = kind,
            .space = space,
            .ordering = atomic ? Ordering::relaxed : Ordering::weak,
            .scope = Scope::device,
            .is_volatile = false,
            .operation = atomic ? AtomicOperation::arithmetic : AtomicOperation::none,
            .size = 4,
            .allocation = space == Space::global ? &buffer : nullptr,
            .offsets = offsets.data(),
            .memory = nullptr,
            .values = nullptr,
            .data = {&kNoRegister, 1},
            .address = kNoRegister,
            .uniform = has_stride(offsets, 0),
            .contiguous = has_stride(offsets, 4)};
  }

  Site only_site{0, {"kernel.cu", 1}};
  Allocation buffer;
  std::uint64_t executed = 1;
};

}  // namespace warpbook::sim
