#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <map>
#include <mutex>
#include <set>

#include "core/bit_ranges.hpp"
#include "core/containers.hpp"
#include "machine/allocation.hpp"

namespace warpbook::sim {

// What has been done to 64 bytes of a buffer, with a bit for each.
struct Claim {
  static constexpr std::uint64_t kBytes = kWordBits;

  std::uint64_t read, written;
  std::uint64_t updated;  // By atomics, which blocks may share.
};

// What the finished blocks of a speculated launch have done to one buffer. All workers share it.
class BufferClaims {
 public:
  static constexpr std::uint64_t kPageBytes = 4096;

  BufferClaims(const Allocation& buffer, bool expects_writes);

  // Adds one block's claim. Throws Reschedule if another block's conflicts with it.
  void add(std::uint64_t index, Claim claim);
  [[nodiscard]] std::uint64_t changed_bytes(std::uint64_t index) const {
    return written_[index] | (is_read_ ? updated_[index] : 0);
  }
  [[nodiscard]] bool is_in_place() const { return is_read_; }
  // Calls `save` if nobody has for this page, and returns once somebody has.
  template <class Save>
  void save_once(std::uint64_t page, Save save) {
    const std::atomic_ref is_saved(saved_[page]);
    if (is_saved.load(std::memory_order_acquire)) return;
    const std::lock_guard lock(saving_[page % saving_.size()]);
    if (!is_saved) save();
    is_saved = true;
  }

  const Allocation& allocation;
  const bool is_written;  // If not, its reads go unrecorded, and a write means starting again.

 private:
  std::atomic<bool> is_read_ = false;  // Although it is written.
  // Apart, so that a buffer which is only written pays for one of them.
  ZeroedArray<std::uint64_t> read_, written_, updated_;
  ZeroedArray<bool> saved_;
  std::array<std::mutex, 31> saving_;
};

// Thrown when a buffer that was taken to be read-only is written.
struct UnexpectedWrite {
  const Allocation* buffer;
};

// The buffers that are known to be both read and written. Any other is what its first access
// suggests.
struct ExpectedWrites {
  std::set<const Allocation*> buffers;
  bool all = false;
};

class Claims {
 public:
  explicit Claims(const ExpectedWrites& expected) : expected_(expected) {}

  BufferClaims& of(const Allocation& buffer, bool writes);
  [[nodiscard]] std::vector<const Allocation*> buffers() const;
  [[nodiscard]] bool is_idempotent() const;

 private:
  const ExpectedWrites& expected_;
  std::mutex mutex_;
  std::map<std::uint32_t, BufferClaims> buffers_;  // By id.
};

}  // namespace warpbook::sim
