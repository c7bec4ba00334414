#include "runtime/memory/region.hpp"

#include <cstdint>

#include "runtime/host/host_bounds.hpp"
#include "runtime/wording.hpp"

namespace warpbook::sim::cudart {
namespace {

// From the first byte to the last. A negative count, cast to size_t, must not wrap around.
std::size_t span_of(const Rows& rows, const cudaExtent& extent) {
  std::size_t slices = 0, lines = 0, span = 0;
  const bool overflows = __builtin_mul_overflow(extent.depth - 1, rows.slice_pitch, &slices) ||
                         __builtin_mul_overflow(extent.height - 1, rows.pitch, &lines) ||
                         __builtin_add_overflow(slices, lines, &span) ||
                         __builtin_add_overflow(span, extent.width, &span);
  return overflows ? SIZE_MAX : span;
}

}  // namespace

Region::Region(const char* role, const Rows& rows, const cudaExtent& extent, Buffers& buffers,
               Call& call, FindingSink& findings)
    : role_(role),
      call_(call.name()),
      rows_(rows),
      extent_(extent),
      allocation_(buffers.near(rows.start)) {
  if (rows.start == nullptr) {
    call.refuse(
        cudaErrorInvalidValue, FindingKind::bad_copy,
        std::string("The ") + role + " of " + call_ + " is a null pointer.",
        "Allocate it first, and check that the allocation succeeded and set this very pointer, "
        "not a copy of it.");
  }
  require(check_still_allocated(call.site(), findings));
}

bool Region::check_still_allocated(const HostSite& site, FindingSink& findings) const {
  if (pageable() || !allocation_->freed) return true;
  findings.add(
      {FindingKind::use_after_free, Severity::error, site.resolve(),
       std::string("The ") + role_ + " of " + call_ + " is " + describe_freed(*allocation_) + ".",
       "Free a buffer only after its last use.", allocation_->freed_at.resolve()});
  return false;
}

void Region::check_bounds(Call& call) const {
  const std::size_t span = span_of(rows_, extent_);
  const auto needs = [&] {
    return std::string(call_) + " needs " + wording::count(span, "byte") + " of its " + role_;
  };
  const char* advice =
      "Sizes are in bytes: both the allocation and this call need the count times sizeof of one "
      "element.";
  if (pageable()) {
    if (!overruns_host_object(rows_.start, span)) return;
    call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy,
                needs() + ", but the host array or variable there is smaller.",
                std::string(advice) + " Pass the pointer itself, not its address.");
  }
  const std::size_t offset = offset_of_row(0);
  if (offset <= allocation_->size && span <= allocation_->size - offset) return;
  const auto first = static_cast<std::int64_t>(offset - allocation_->lead);
  const std::string from = first == 0 ? "" : "byte " + std::to_string(first) + " of ";
  call.refuse(cudaErrorInvalidValue, FindingKind::bad_copy,
              needs() + ", but that is " + from + describe(*allocation_) + ".", advice);
}

bool Region::device_only() const { return !pageable() && !is_host_accessible(*allocation_); }

std::size_t Region::offset_of_row(std::size_t row) const {
  return address_of(rows_.start) - (pageable() ? 0 : allocation_->address) +
         row / extent_.height * rows_.slice_pitch + row % extent_.height * rows_.pitch;
}

void Region::add_claim(std::vector<Claim>& claims, bool writes) const {
  if (pageable() || allocation_->kind != MemoryKind::pinned) return;
  const std::size_t span = span_of(rows_, extent_);
  claims.push_back({allocation_, offset_of_row(0), span, writes, span == bytes_in(extent_)});
}

std::byte* Region::row(std::size_t row) const {
  const std::size_t offset = offset_of_row(row);
  return pageable() ? reinterpret_cast<std::byte*>(offset) : allocation_->data + offset;
}

}  // namespace warpbook::sim::cudart
