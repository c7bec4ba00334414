#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <utility>
#include <vector>

#include "core/finding.hpp"
#include "machine/observer.hpp"

namespace warpbook::sim {

struct Counts {
  std::uint64_t global_load_sectors = 0;
  std::uint64_t global_store_sectors = 0;
  std::uint64_t global_load_requests = 0;  // One for each warp's instruction.
  std::uint64_t global_store_requests = 0;
  std::uint64_t shared_load_wavefronts = 0;
  std::uint64_t shared_store_wavefronts = 0;
  std::uint64_t global_atomics = 0;  // One for each thread's operation.
  std::uint64_t divergent_branches = 0;
  std::uint64_t warp_instructions = 0;
  std::uint64_t shared_atomics = 0;
  std::uint64_t matrix_multiply_adds = 0;  // M * N * K for each tensor-core instruction.
};

inline constexpr std::array<std::pair<const char*, std::uint64_t Counts::*>, 11> kCounts{{
    {"global_load_sectors", &Counts::global_load_sectors},
    {"global_store_sectors", &Counts::global_store_sectors},
    {"global_load_requests", &Counts::global_load_requests},
    {"global_store_requests", &Counts::global_store_requests},
    {"shared_load_wavefronts", &Counts::shared_load_wavefronts},
    {"shared_store_wavefronts", &Counts::shared_store_wavefronts},
    {"global_atomics", &Counts::global_atomics},
    {"divergent_branches", &Counts::divergent_branches},
    {"warp_instructions", &Counts::warp_instructions},
    {"shared_atomics", &Counts::shared_atomics},
    {"matrix_multiply_adds", &Counts::matrix_multiply_adds},
}};

inline Counts& operator+=(Counts& sum, const Counts& part) {
  for (const auto& [name, count] : kCounts) sum.*count += part.*count;
  return sum;
}

struct LaunchProfile {
  Counts total;
  std::map<SourceLine, Counts> lines;
  // The most global loads, stores, atomics and printfs by one thread: how serial the launch is.
  std::uint64_t busiest_thread_accesses = 0;
};

// Every analysis, ready to observe a device.
class Analyses {
 public:
  explicit Analyses(FindingSink& findings);
  ~Analyses();

  [[nodiscard]] std::vector<Observer*> observers();
  [[nodiscard]] const LaunchProfile& last_launch() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace warpbook::sim
