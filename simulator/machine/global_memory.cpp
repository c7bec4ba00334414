#include "machine/global_memory.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

#include "machine/address_space.hpp"
#include "machine/lazy_pages.hpp"

namespace warpbook::sim {
namespace {

// Margins narrow once a program has shown that it allocates without end.
constexpr std::size_t kWidelySpacedBuffers = 2048;
constexpr std::uint64_t kWideMargin = std::uint64_t{1} << 31;
constexpr std::uint64_t kNarrowMargin = std::uint64_t{1} << 20;

std::uint64_t with_margins(std::uint64_t size, std::uint64_t margin) {
  return (size + kNarrowMargin - 1) / kNarrowMargin * kNarrowMargin + 2 * margin;
}

void* map_inaccessible(void* address, std::size_t size) {
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (address ? MAP_FIXED : 0);
  return mmap(address, size, PROT_NONE, flags, -1, 0);
}

std::byte* map_between_margins(std::size_t size) {
  void* mapping = map_inaccessible(nullptr, with_margins(size, kNarrowMargin));
  if (mapping == MAP_FAILED) return nullptr;
  std::byte* data = static_cast<std::byte*>(mapping) + kNarrowMargin;
  if (mprotect(data, size, PROT_READ | PROT_WRITE) == 0) return data;
  munmap(mapping, with_margins(size, kNarrowMargin));
  return nullptr;
}

}  // namespace

GlobalMemory::~GlobalMemory() {
  for (const Record& record : records_) {
    const Allocation& allocation = record.allocation;
    if (!is_host_accessible(allocation)) {
      free_pages(allocation.data, allocation.size);
    } else if (!allocation.registered) {
      munmap(reinterpret_cast<void*>(allocation.address - record.margin),
             with_margins(allocation.size, record.margin));
    }
  }
}

Allocation* GlobalMemory::allocate(Allocation buffer) {
  if (buffer.size > std::min(kMemoryBytes, capacity_ - bytes_)) return nullptr;
  std::uint64_t margin = kNarrowMargin;
  if (is_host_accessible(buffer)) {
    buffer.data = map_between_margins(buffer.size);
    buffer.address = reinterpret_cast<std::uintptr_t>(buffer.data);
  } else {
    if (records_.size() < kWidelySpacedBuffers) margin = kWideMargin;
    const std::uint64_t span = with_margins(buffer.size, margin);
    if (span > kDeviceSpan - addresses_used_) return nullptr;
    buffer.data = allocate_pages(buffer.size);
    buffer.address = kDeviceBase + addresses_used_ + margin;
    addresses_used_ += span;
  }
  // The simulated GPU has room, so it is the host that has none.
  if (!buffer.data) throw std::bad_alloc();
  fill_with_garbage(buffer.data, buffer.size);
  bytes_ += buffer.size;
  if (buffer.kind == MemoryKind::heap) heap_bytes_ += heap_cost(buffer.size);
  return add({std::move(buffer), margin});
}

Allocation* GlobalMemory::adopt(void* memory, std::size_t size, const HostSite& site) {
  Allocation buffer{.kind = MemoryKind::pinned,
                    .address = reinterpret_cast<std::uintptr_t>(memory),
                    .size = size,
                    .data = static_cast<std::byte*>(memory),
                    .registered = true,
                    .allocated_at = site};
  return add({std::move(buffer), 0});
}

Allocation* GlobalMemory::add(Record record) {
  record.allocation.id = static_cast<std::uint32_t>(records_.size());
  Record& kept = records_.emplace_back(std::move(record));
  by_address_[kept.allocation.address] = &kept;
  for (Observer* observer : observers_) observer->on_allocate(kept.allocation);
  return &kept.allocation;
}

void GlobalMemory::release(Allocation& allocation, const HostSite& site) {
  if (allocation.freed) return;
  allocation.freed = true;
  allocation.freed_at = site;
  for (Observer* observer : observers_) observer->on_free(allocation);
  std::byte* data = std::exchange(allocation.data, nullptr);
  if (allocation.registered) {
    by_address_.erase(allocation.address);
    return;
  }
  bytes_ -= allocation.size;
  if (allocation.kind == MemoryKind::heap) heap_bytes_ -= heap_cost(allocation.size);
  if (is_host_accessible(allocation)) {
    map_inaccessible(data, allocation.size);
  } else {
    free_pages(data, allocation.size);
  }
}

Allocation* GlobalMemory::find(std::uint64_t address) const {
  const auto after = by_address_.upper_bound(address);
  if (after != by_address_.begin()) {
    Record& record = *std::prev(after)->second;
    const std::uint64_t offset = address - record.allocation.address;
    if (offset < record.allocation.size + record.margin) return &record.allocation;
  }
  if (after != by_address_.end() && after->first - address <= after->second->margin) {
    return &after->second->allocation;
  }
  return nullptr;
}

}  // namespace warpbook::sim
