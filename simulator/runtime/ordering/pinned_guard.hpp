#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "runtime/ordering/guarded_pages.hpp"

namespace warpbook::sim::cudart {

// Notices host code that touches pinned memory which queued work will use, by protecting its pages.
// Each access is noted and then let through. Whether it is a race is decided when the work runs.
class PinnedGuard {
 public:
  struct Touch {
    const void* address;
    bool writes;
    std::array<void*, 32> frames;  // Null after the last.
  };
  enum class Resume {
    never,  // The fault is not the guard's doing.
    freely,
    for_one_instruction,  // And then call on_step. Without that, the page just stays open.
  };

  void raise(std::vector<GuardedPages> pages);
  // Returns the accesses made since `raise`.
  std::vector<Touch> lower();
  void renew_steps() { steps_left_ = kSteps; }

  // For signal handlers.
  Resume on_fault(const void* address, void* instruction);
  void on_step();

 private:
  // A mixed page is closed again after each access, but only so often, since that is slow.
  static constexpr int kSteps = 5'000;
  static constexpr std::size_t kMaxTouches = 1 << 15;

  [[nodiscard]] const GuardedPages* holding(std::uintptr_t address) const;
  void note(const void* address, void* instruction, bool writes);

  std::atomic_flag busy_;  // A lock that a signal handler can take.
  std::vector<GuardedPages> pages_;
  std::vector<Touch> touches_;
  std::uint64_t changes_ = 0;  // How often pages were closed or lowered.
  int steps_left_ = kSteps;
};

}  // namespace warpbook::sim::cudart
