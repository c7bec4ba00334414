#pragma once

#include <cstdint>
#include <map>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "analyses/activity/footprints.hpp"

namespace warpbook::sim {

// What the sampled blocks of a launch did, by Site::id. It holds only multiples of a quarter, so
// the order in which it is added up changes nothing.
struct Tally {
  struct Instruction {
    double executions = 0, lanes = 0, multiply_adds = 0, waits = 0;
    double merged = 0;  // Executions that are part of an earlier load.
  };
  // The atomics at one slice of L2, or at one sector.
  struct Queue {
    double turns = 0;
    std::uint32_t blocks = 0, site = 0;
  };
  using Queues = std::unordered_map<std::uint64_t, Queue>;
  using Route = std::tuple<std::uint32_t, Space, AccessKind, std::uint32_t>;

  void add(const Tally& other);
  void add_executions(std::span<const std::uint64_t> part);
  void add_queues(const Queues& at_slices, const Queues& at_sectors);
  [[nodiscard]] KernelActivity scaled_to(const LaunchView& launch) const;

  std::map<std::uint32_t, Instruction> instructions;
  std::vector<std::uint64_t> executions;  // Also of the blocks that ran beside the sample.
  std::map<Route, Traffic> traffic;
  Queues slices, sectors;
  Footprints footprints;
  CriticalPath paths;
  double longest_cycles = 0;
  std::uint64_t blocks = 0;
  bool has_unfinished = false;

 private:
  [[nodiscard]] double unfinished_factor(double blocks_factor) const;
  [[nodiscard]] Contention longest_of(const Queues& queues, const LaunchView& launch,
                                      double times) const;
};

}  // namespace warpbook::sim
