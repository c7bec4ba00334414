#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>

#include "machine/device.hpp"

namespace warpbook::sim::cudart {

inline std::uint64_t address_of(const void* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

inline void* pointer_to(const Allocation& allocation) {
  return reinterpret_cast<void*>(allocation.address);
}

inline bool is_host_accessible(const Allocation& allocation) {
  return allocation.kind == MemoryKind::pinned || allocation.kind == MemoryKind::managed;
}

// The memory that the program has asked the runtime for.
class Buffers {
 public:
  Buffers(Device& device, std::size_t capacity) : device_(device), capacity_(capacity) {}

  // Null for no bytes, as on a GPU.
  void* allocate(std::size_t size, MemoryKind kind, unsigned host_flags = 0);
  // The buffer that a call to free `pointer` means. Anything else is a finding, and fails the call.
  Allocation& to_free(void* pointer, bool pinned);
  void report_second_free(const Allocation& allocation, const std::string& call,
                          const HostSite& site) const;
  void release(Allocation& allocation, const HostSite& site);
  void release_all();

  void register_host(void* memory, std::size_t size, unsigned host_flags);
  void unregister_host(void* memory);

  // The buffer at or near `pointer`, freed or not. Null for pageable host memory.
  [[nodiscard]] Allocation* near(const void* pointer);
  // The live buffer that holds `pointer`, or null.
  [[nodiscard]] Allocation* holding(const void* pointer);
  [[nodiscard]] bool is_registered(const Allocation& allocation) const {
    return registered_.contains(allocation.id);
  }
  [[nodiscard]] unsigned host_flags(const Allocation& allocation) const;
  [[nodiscard]] std::size_t free_bytes() const { return capacity_ - device_bytes_; }

  // Buffers that exist now are nobody's leak.
  void excuse_live();
  // Makes a finding for each line that leaked, and returns the number of buffers.
  std::uint32_t report_leaks();

 private:
  struct Live {
    Allocation* allocation;
    unsigned host_flags;
    bool must_be_freed;
  };

  Device& device_;
  std::size_t capacity_;
  std::size_t device_bytes_ = 0;
  std::map<std::uint32_t, Live> live_;  // By Allocation::id, as are the sets.
  std::set<std::uint32_t> registered_;  // The host's own memory, registered now or in the past.
  std::set<std::uint32_t> freed_by_reset_;
};

}  // namespace warpbook::sim::cudart
