#pragma once

#include <cstdint>
#include <deque>
#include <map>

#include "machine/allocation.hpp"
#include "machine/observer.hpp"

namespace warpbook::sim {

// Every buffer that the device can reach. Observers hear of each one that comes or goes.
class GlobalMemory {
 public:
  explicit GlobalMemory(std::span<Observer* const> observers) : observers_(observers) {}
  GlobalMemory(const GlobalMemory&) = delete;
  GlobalMemory& operator=(const GlobalMemory&) = delete;
  ~GlobalMemory();

  // Gives `buffer` an id, an address and data. Null when there is no room.
  Allocation* allocate(Allocation buffer);
  void set_capacity(std::size_t bytes) { capacity_ = bytes; }
  Allocation* adopt(void* memory, std::size_t size, const HostSite& site);
  void release(Allocation& allocation, const HostSite& site);

  // The buffer at or near `address`, freed or not.
  [[nodiscard]] Allocation* find(std::uint64_t address) const;
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::size_t heap_bytes() const { return heap_bytes_; }

 private:
  struct Record {
    Allocation allocation;
    std::uint64_t margin = 0;  // The addresses this far to either side belong to no other buffer.
  };

  Allocation* add(Record record);

  std::span<Observer* const> observers_;
  std::deque<Record> records_;  // By id.
  std::map<std::uint64_t, Record*> by_address_;
  std::uint64_t addresses_used_ = 0;
  std::size_t capacity_ = kMemoryBytes, bytes_ = 0, heap_bytes_ = 0;
};

}  // namespace warpbook::sim
