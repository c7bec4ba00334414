#pragma once

#include <unordered_set>
#include <vector>

#include "analyses/unwritten/origins.hpp"

namespace warpbook::sim {

// Finds reads of memory and of variables that nothing has written. Such a read is harmless until
// the value is used, so the value is marked and followed through registers and memory. Only warps
// that hold a marked value are traced.
class UnwrittenReads final : public Observer {
 public:
  explicit UnwrittenReads(FindingSink& findings) : findings_(findings) {}

  BufferShadow& shadow_of(const Allocation& allocation);

  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_allocate(const Allocation& allocation) override;
  void on_free(const Allocation& allocation) override;
  void on_host_write(const Allocation& allocation, std::size_t offset, std::size_t size) override;
  void on_host_read(const Allocation& allocation, std::size_t offset, std::size_t size,
                    const HostSite& site) override;
  void on_device_copy(const Allocation& to, std::size_t to_offset, const Allocation& from,
                      std::size_t from_offset, std::size_t size) override;
  void on_discard(const Allocation& allocation) override;

  void on_launch_begin(const LaunchView& launch) override;
  void on_launch_end(const LaunchView& launch) override;
  void on_block_begin(std::uint64_t block, std::uint32_t slot) override;
  void on_block_end(std::uint64_t block, std::uint32_t slot) override;
  void on_frame(WarpView& warp, LaneMask lanes, std::uint32_t offset, std::uint32_t size) override;
  void on_unassigned(WarpView& warp, LaneMask lanes, std::span<const RegisterId> ids) override;
  void on_undefined_shuffle(WarpView& warp, const Site& site, LaneMask lanes, RegisterId id,
                            const std::uint8_t* source_lanes) override;
  void on_access(const MemoryAccess& access) override;
  [[nodiscard]] bool watches_stack() const override { return true; }
  bool on_stack_variable(const WarpView& warp, LaneMask lanes, AccessKind kind,
                         std::uint32_t offset, std::uint32_t size) override;
  void on_step(const Step& step) override;

 private:
  // The stores to global memory that one assignment makes. A struct is copied piece by piece, and
  // the copy is wrong only if no piece was written.
  struct Assignment {
    const Site* last_store = nullptr;
    std::uint64_t next_offset = 0;
    LaneMask partly_written = 0;
    Marked unwritten;
    const Site* user_site = nullptr;  // This and the buffer are set along with `unwritten`.
    const Allocation* buffer = nullptr;
  };
  struct Warp {
    RegisterMarks registers;
    StackShadow stack;
    Assignment assignment;
  };
  struct Block {
    BufferShadow shared;
    Origins origins;
    std::vector<Warp> warps;
  };

  Warp& state_of(const WarpView& warp) { return blocks_[warp.slot].warps[warp.index]; }
  BufferShadow& shadow_for(const MemoryAccess& access);
  void update_tracing(WarpView& warp);

  template <class Shadow>
  void load(const MemoryAccess& access, const Shadow& shadow);
  template <class Shadow>
  void store(const MemoryAccess& access, Shadow& shadow);
  void update(const MemoryAccess& access, BufferShadow& shadow);
  void store_globally(const MemoryAccess& access, Marked& value);
  void continue_assignment(const MemoryAccess& access);
  void finish_assignment(Block& block, Assignment& assignment);
  Marked result_of(const Step& step);

  void use(const WarpView& warp, const Site& site, Marked value, Use use);
  void report(const Block& block, Mark mark, Use use, const Site& used_at);

  FindingSink& findings_;
  const LaunchView* launch_ = nullptr;
  const UnwrittenReads* original_ = nullptr;  // Of a fork, which only reads its buffers.
  BufferShadow all_written_;
  std::vector<BufferShadow> buffers_;  // By allocation.
  std::vector<Block> blocks_;          // By slot.
  std::unordered_set<std::uint32_t> reported_sites_;
  std::vector<Finding> pending_;  // Until the launch ends, when the races are known.
};

}  // namespace warpbook::sim
