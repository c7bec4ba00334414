#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <map>

#include "analyses/analyses.hpp"
#include "machine/address_space.hpp"
#include "runtime/ordering/footprint.hpp"

namespace warpbook::sim::cudart {

// The bytes of host memory that were copied from device memory which nothing had written. Copying
// them is harmless, as with the spare end of a compaction's output. Reading them is not.
class UnwrittenCopies {
 public:
  UnwrittenCopies(Analyses& analyses, FindingSink& findings)
      : analyses_(analyses), findings_(findings) {}

  void note_copy(const std::byte* to, Byte from, std::size_t size, const HostSite& site);
  // Needs no lock, and is true of few reads.
  [[nodiscard, gnu::always_inline]] bool may_be_unwritten(const std::byte* bytes) const {
    return bytes < end_.load(std::memory_order_relaxed) &&
           bytes >= begin_.load(std::memory_order_relaxed) && *bytes == std::byte{kGarbageByte};
  }
  void note_read(const std::byte* bytes, std::size_t size);

 private:
  struct Run {
    std::size_t size;
    Byte from;
    HostSite copied_at;
  };

  Analyses& analyses_;
  FindingSink& findings_;
  std::map<const std::byte*, Run> runs_;
  std::atomic<const std::byte*> begin_ = nullptr, end_ = nullptr;  // Of all the runs.
};

}  // namespace warpbook::sim::cudart
