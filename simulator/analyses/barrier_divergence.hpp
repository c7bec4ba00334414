#pragma once

#include <set>
#include <vector>

#include "core/finding.hpp"
#include "machine/observer.hpp"

namespace warpbook::sim {

// Finds block barriers that not every thread of the block reaches.
class BarrierDivergence final : public Observer {
 public:
  explicit BarrierDivergence(FindingSink& findings) : findings_(findings) {}

  [[nodiscard]] bool watches_accesses() const override { return false; }
  [[nodiscard]] bool allows_speculation() const override { return true; }
  [[nodiscard]] std::unique_ptr<Observer> fork() override;
  void on_launch_begin(const LaunchView& launch) override;
  void on_launch_end(const LaunchView& launch) override;
  void on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) override;

 private:
  struct EarlyExit {
    const Site* barrier;
    std::uint64_t block;
    std::uint32_t threads;
  };

  [[nodiscard]] bool same_barrier(const Site& a, const Site& b) const;
  void report_split(std::span<const BarrierArrival> arrivals);
  void report_exited(const EarlyExit& exit);

  FindingSink& findings_;
  const LaunchView* launch_ = nullptr;
  // After a split the threads are out of step, and every later barrier would look wrong too.
  bool split_ = false;
  std::set<std::uint32_t> warned_sites_;
  BarrierDivergence* original_ = nullptr;  // Of a fork.
  // Such a warning is too common to give up speculating for, so forks collect them.
  std::vector<EarlyExit> collected_;
};

}  // namespace warpbook::sim
