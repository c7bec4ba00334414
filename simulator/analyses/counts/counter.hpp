#pragma once

#include <vector>

#include "analyses/analyses.hpp"
#include "analyses/lanes.hpp"

namespace warpbook::sim {

// Counts a launch's memory traffic, branches and instructions by source line.
class Counter final : public Observer {
 public:
  [[nodiscard]] const LaunchProfile& profile() const { return profile_; }

  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  [[nodiscard]] bool is_quicker_forked() const override { return false; }
  void on_launch_begin(const LaunchView& launch) override;
  void on_launch_end(const LaunchView& launch) override;
  void on_block_begin(std::uint64_t block, std::uint32_t slot) override;
  void on_block_end(std::uint64_t block, std::uint32_t slot) override;
  void on_access(const MemoryAccess& access) override;
  void on_matrix_product(const WarpView& warp, const Site& site,
                         std::uint32_t multiply_adds) override;
  void on_print(const WarpView& warp, LaneMask lanes) override;
  void on_divergence(const WarpView& warp, const Site& site) override;

 private:
  void count_copy(const MemoryAccess& access);
  void count_global(const MemoryAccess& access, Counts& counts);
  void count_for_threads(const WarpView& warp, LaneMask lanes);
  void retire(std::vector<std::uint32_t>& thread_accesses);

  Counter* original_ = nullptr;  // Of a fork, whose counts go there.
  LaunchProfile profile_;
  bool packed_ = false;
  std::size_t warps_per_block_ = 0;
  std::vector<Counts> by_site_;
  std::vector<std::vector<std::uint32_t>> thread_accesses_;  // By slot, then by thread.
  std::vector<PerLane<LaneMask>> in_a_batch_;                // By slot, then by warp.
};

}  // namespace warpbook::sim
