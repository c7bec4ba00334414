#include "runtime/ordering/pinned_guard.hpp"

#include <sched.h>
#include <sys/mman.h>

#include <algorithm>
#include <utility>

#include "runtime/host/signals.hpp"
#include "runtime/memory/pointers.hpp"

namespace warpbook::sim::cudart {
namespace {

class SpinLock {
 public:
  explicit SpinLock(std::atomic_flag& flag) : flag_(flag) {
    while (flag_.test_and_set(std::memory_order_acquire)) sched_yield();
  }
  SpinLock(const SpinLock&) = delete;
  SpinLock& operator=(const SpinLock&) = delete;
  ~SpinLock() { flag_.clear(std::memory_order_release); }

 private:
  std::atomic_flag& flag_;
};

struct PageFault {
  const void* address = nullptr;
  void* instruction = nullptr;
  std::uint64_t changes = 0;

  bool operator==(const PageFault&) const = default;
};

constinit thread_local PageFault latest_fault;
// By the instruction that is being stepped. Its source and destination may each span two pages.
constinit thread_local std::array<std::uintptr_t, 4> opened_pages{};

constexpr int kOpen = PROT_READ | PROT_WRITE;

int closed(const GuardedPages& pages) { return pages.readable ? PROT_READ : PROT_NONE; }

bool protect(std::uintptr_t begin, std::uintptr_t end, int protection) {
  return mprotect(reinterpret_cast<void*>(begin), end - begin, protection) == 0;
}

}  // namespace

void PinnedGuard::raise(std::vector<GuardedPages> pages) {
  if (pages.empty() || !faults_come_here()) return;
  const SpinLock lock(busy_);
  touches_.reserve(kMaxTouches);
  pages_ = std::move(pages);
  for (const GuardedPages& run : pages_) protect(run.begin, run.end, closed(run));
}

std::vector<PinnedGuard::Touch> PinnedGuard::lower() {
  if (pages_.empty()) return {};
  const SpinLock lock(busy_);
  for (const GuardedPages& run : pages_) protect(run.begin, run.end, kOpen);
  pages_.clear();
  ++changes_;
  std::vector<Touch> touches = touches_;
  touches_.clear();
  return touches;
}

const GuardedPages* PinnedGuard::holding(std::uintptr_t address) const {
  const auto run = std::find_if(pages_.rbegin(), pages_.rend(), [&](const GuardedPages& pages) {
    return pages.begin <= address && address < pages.end;
  });
  return run != pages_.rend() ? &*run : nullptr;
}

void PinnedGuard::note(const void* address, void* instruction, bool writes) {
  if (writes && !touches_.empty() && touches_.back().address == address &&
      std::ranges::count(touches_.back().frames, static_cast<char*>(instruction) + 1) != 0) {
    touches_.back().writes = true;
  } else if (touches_.size() < kMaxTouches) {
    Touch& touch = touches_.emplace_back(Touch{address, writes, {}});
    trace_stack(touch.frames, instruction);
  }
}

PinnedGuard::Resume PinnedGuard::on_fault(const void* address, void* instruction) {
  const SpinLock lock(busy_);
  const PageFault fault{address, instruction, changes_};
  const bool again = std::exchange(latest_fault, fault) == fault;
  const GuardedPages* run = holding(address_of(address));
  // Another thread may have just lowered the guard, so only a second fault is a crash.
  if (run == nullptr) return again ? Resume::never : Resume::freely;

  // A signal does not say what the access was, so the page is first opened for reading only.
  const bool writes = again;
  note(address, instruction, writes);
  const std::uintptr_t page = address_of(address) & ~(page_bytes() - 1);
  if (!protect(page, page + page_bytes(), writes ? kOpen : PROT_READ)) {
    // The process has too many mappings to split another.
    for (const GuardedPages& pages : pages_) protect(pages.begin, pages.end, kOpen);
  }
  if (!run->mixed || steps_left_ <= 0) return Resume::freely;
  std::shift_right(opened_pages.begin(), opened_pages.end(), 1);
  opened_pages.front() = page;
  return Resume::for_one_instruction;
}

void PinnedGuard::on_step() {
  const SpinLock lock(busy_);
  for (const std::uintptr_t page : std::exchange(opened_pages, {})) {
    if (const GuardedPages* run = holding(page)) protect(page, page + page_bytes(), closed(*run));
  }
  ++changes_;
  --steps_left_;
}

}  // namespace warpbook::sim::cudart
