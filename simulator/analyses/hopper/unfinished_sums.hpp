#pragma once

#include <unordered_map>
#include <vector>

#include "analyses/lanes.hpp"
#include "core/finding.hpp"

namespace warpbook::sim {

// Finds a warpgroup product's sums in use before the wait for them. A debug build keeps them on the
// stack, so they are followed through moves and local memory, which are no use.
class UnfinishedSums final : public Observer {
 public:
  explicit UnfinishedSums(FindingSink& findings) : findings_(findings) {}

  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_launch_begin(const LaunchView& launch) override { launch_ = &launch; }
  void on_block_begin(std::uint64_t block, std::uint32_t slot) override;
  void on_async_begin(const AsyncOperation& operation) override;
  void on_async_end(WarpView& warp, std::uint64_t id) override;
  void on_step(const Step& step) override;
  void on_access(const MemoryAccess& access) override;

 private:
  using ProductId = std::uint64_t;  // 0 is none.
  struct Warp {
    std::vector<ProductId> registers;
    std::unordered_map<std::uint64_t, ProductId> stack;  // By offset.
    std::unordered_map<ProductId, const Site*> under_way;

    [[nodiscard]] ProductId of(RegisterId id) const {
      return id < registers.size() ? registers[id] : 0;
    }
    void set(RegisterId id, ProductId product);
  };

  Warp& state_of(const WarpView& warp) { return blocks_[warp.slot][warp.index]; }
  void use(const WarpView& warp, const Site& site, LaneMask lanes, ProductId product);

  FindingSink& findings_;
  bool is_fork_ = false;
  const LaunchView* launch_ = nullptr;
  std::vector<std::vector<Warp>> blocks_;  // By slot.
};

}  // namespace warpbook::sim
