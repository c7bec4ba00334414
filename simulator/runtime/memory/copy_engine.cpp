#include "runtime/memory/copy_engine.hpp"

#include <cstring>

#include "machine/lazy_pages.hpp"
#include "runtime/host/signals.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr std::size_t kLargeCopy = 4 << 20;  // Faster into fresh pages.

void move_bytes(void* to, const void* from, std::size_t size) {
  const ActivityScope scope(Activity::copy);
  std::memmove(to, from, size);
}

}  // namespace

void Copy::stage() {
  const cudaExtent& extent = from.extent();
  staged.resize(bytes_in(extent));
  for (std::size_t row = 0; row < rows_in(extent); ++row) {
    move_bytes(&staged[row * extent.width], from.row(row), extent.width);
  }
}

void CopyEngine::run(const Copy& copy) {
  const auto& [to, from, site, staged] = copy;
  if (!can_run(to, site) || !can_run(from, site)) return;
  const cudaExtent& extent = to.extent();
  for (std::size_t row = 0; row < rows_in(extent); ++row) {
    announce(copy, row);
    note_row(to, row, true);
    note_row(from, row, false);
    if (to.device_only() && to.allocation() != from.allocation() && extent.width >= kLargeCopy) {
      fill_with_zeros(to.row(row), extent.width);
      touch_for_writing(to.row(row), extent.width, cores);
    }
    move_bytes(to.row(row), staged.empty() ? from.row(row) : &staged[row * extent.width],
               extent.width);
    writers.note_copy(to.byte_of_row(row), from.byte_of_row(row), extent.width, site);
    if (!to.device_only())
      unwritten.note_copy(to.row(row), from.byte_of_row(row), extent.width, site);
  }
  if (to.device_only() && !from.device_only()) trial.summary.bytes_to_device += bytes_in(extent);
  if (from.device_only() && !to.device_only()) trial.summary.bytes_to_host += bytes_in(extent);
}

void CopyEngine::run(const Fill& fill) {
  const auto& [to, site, value, value_bytes] = fill;
  if (!can_run(to, site)) return;
  const std::size_t width = to.extent().width;
  for (std::size_t row = 0; row < rows_in(to.extent()); ++row) {
    for (Observer* observer : observers) {
      observer->on_host_write(*to.allocation(), to.offset_of_row(row), width);
    }
    note_row(to, row, true);
    writers.note_fill(to.byte_of_row(row), width, site);
    std::byte* bytes = to.row(row);
    if (to.device_only() && (value == 0 || width >= kLargeCopy)) {
      fill_with_zeros(bytes, width);
      if (value == 0) continue;
      touch_for_writing(bytes, width, cores);
    }
    if (value_bytes == 1) {
      std::memset(bytes, static_cast<int>(value), width);
      continue;
    }
    for (std::size_t at = 0; at < width; at += value_bytes) {
      std::memcpy(bytes + at, &value, value_bytes);
    }
  }
}

// Work whose buffer was freed while it waited faults as a kernel would.
bool CopyEngine::can_run(const Region& region, const HostSite& site) {
  if (!fault.is_set() && !region.check_still_allocated(site, findings)) {
    fault.error = cudaErrorIllegalAddress;
  }
  return !fault.is_set();
}

void CopyEngine::announce(const Copy& copy, std::size_t row) const {
  const Region &to = copy.to, &from = copy.from;
  const std::size_t to_offset = to.offset_of_row(row), from_offset = from.offset_of_row(row);
  const std::size_t width = to.extent().width;
  for (Observer* observer : observers) {
    if (to.device_only() && from.device_only()) {
      observer->on_device_copy(*to.allocation(), to_offset, *from.allocation(), from_offset, width);
      continue;
    }
    if (from.device_only())
      observer->on_host_read(*from.allocation(), from_offset, width, copy.site);
    if (!to.pageable()) observer->on_host_write(*to.allocation(), to_offset, width);
  }
}

void CopyEngine::note_row(const Region& region, std::size_t row, bool writes) {
  if (region.pageable()) return;
  races.note(region.byte_of_row(row), region.extent().width, writes);
}

}  // namespace warpbook::sim::cudart
