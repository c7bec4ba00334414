#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "analyses/activity/activity.hpp"
#include "core/finding.hpp"
#include "machine/observer.hpp"

namespace warpbook::sim {

// A number for each Count. docs/findings.md says what they mean.
class Counts {
 public:
  std::uint64_t& operator[](Count count) { return values_[static_cast<std::size_t>(count)]; }
  std::uint64_t operator[](Count count) const { return values_[static_cast<std::size_t>(count)]; }

  Counts& operator+=(const Counts& part) {
    for (const Count count : kEveryCount) (*this)[count] += part[count];
    return *this;
  }

 private:
  std::array<std::uint64_t, kEveryCount.size()> values_{};
};

struct LaunchProfile {
  Counts total;
  std::map<SourceLine, Counts> lines;
  // The most global loads, stores, atomics and printfs by one thread: how serial the launch is.
  std::uint64_t busiest_thread_accesses = 0;
  // Of all threads. A batch is the global loads that one makes with no global store between them.
  std::uint64_t loaded_bytes = 0, load_batches = 0;
  std::shared_ptr<const KernelActivity> activity;  // If the launch was sampled.
};

// Every analysis, ready to observe a device.
class Analyses {
 public:
  // With `counts_only`, a launch's faults are only those that end it.
  // With `hardware`, a launch can be sampled. Hopper's analyses come with its `capability`.
  explicit Analyses(FindingSink& findings, bool counts_only = false,
                    const Hardware* hardware = nullptr, int capability = 0);
  ~Analyses();

  [[nodiscard]] std::vector<Observer*> observers();
  [[nodiscard]] LaunchProfile last_launch() const;
  // The first of these bytes that nothing has written, or `end`. Not during a launch.
  std::size_t first_unwritten(const Allocation& buffer, std::size_t begin, std::size_t end);
  std::size_t first_written(const Allocation& buffer, std::size_t begin, std::size_t end);

 private:
  struct State;
  std::unique_ptr<State> state_;
  bool counts_only_, is_hopper_;
};

}  // namespace warpbook::sim
