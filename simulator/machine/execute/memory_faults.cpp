#include <utility>

#include "machine/execute/launch.hpp"
#include "machine/execute/region.hpp"
#include "machine/execute/warp.hpp"
#include "machine/wording.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kNullReach = 1 << 22;     // A null pointer, indexed.
constexpr std::uint64_t kWildDistance = 1 << 28;  // Too far for an index that is merely off.
constexpr std::uint64_t kHostAddressEnd = std::uint64_t{1} << 48;

struct Fault {
  FindingKind kind;
  std::string what;  // Follows "Thread 3 of block 0 reads".
  std::string advice;
  std::optional<SourceLine> related = {};
  bool wild = false;
};

bool is_dynamic_shared(const Region& region) {
  return region.variable &&
         static_cast<std::uint32_t>(region.address) >> kSharedSlotBits == kDynamicSharedSlot;
}

std::string name_of(const Region& region) {
  const std::string size = wording::count(region.size, "byte");
  if (region.allocation) return describe(*region.allocation);
  if (region.window == Window::local) return "a local array or variable of " + size;
  if (region.window == Window::parameter) return "the kernel's parameters (" + size + ")";
  return std::string("the ") + (is_dynamic_shared(region) ? "dynamic " : "") + "shared array `" +
         region.variable->name + "` (" + size + ")";
}

std::optional<SourceLine> known(const SourceLine& source) {
  return source.line == 0 ? std::nullopt : std::optional(source);
}

Fault wild_pointer(std::uint64_t address) {
  return {FindingKind::out_of_bounds,
          "through a wild pointer (address " + wording::hex(address) + "), far from every buffer",
          "Check that the pointer and the index were given values, and that the index has not "
          "overflowed.",
          std::nullopt, true};
}

Fault stray_pointer(const Region& region, std::uint64_t address) {
  if (region.window == Window::shared) {
    return {
        FindingKind::out_of_bounds, "shared memory far outside every shared array",
        "Check the index: a shared array is indexed by threadIdx, not by the global thread ID."};
  }
  if (address < kNullReach) {
    return {FindingKind::host_pointer,
            "through a null pointer (address " + wording::hex(address) + ")",
            "Allocate the buffer before it is used, and check that the allocation succeeded."};
  }
  if (address < kHostAddressEnd && !is_device_address(address)) {
    return {FindingKind::host_pointer,
            "address " + wording::hex(address) + ", which is host memory that the GPU cannot reach",
            "Allocate a device buffer with cudaMalloc, copy the data into it with cudaMemcpy, and "
            "give the kernel that pointer."};
  }
  return wild_pointer(address);
}

Fault unusable(const Region& region) {
  if (region.window == Window::local) {
    return {FindingKind::use_after_free, "a local variable of a function that has returned",
            "Return the value itself, not a pointer or a reference to a local variable."};
  }
  if (!region.allocation || !region.allocation->freed) {
    return {FindingKind::out_of_bounds, name_of(region) + ", which kernels may only read",
            "Keep data that a kernel changes in global memory."};
  }
  const Allocation& buffer = *region.allocation;
  const auto freed_at = known(buffer.kind == MemoryKind::heap ? buffer.freed_in_kernel_at
                                                              : buffer.freed_at.resolve());
  return {
      FindingKind::use_after_free,
      name_of(region) + ", which was freed" + (freed_at ? " at " + wording::place(*freed_at) : ""),
      "Free a buffer only after the last kernel that uses it.", freed_at};
}

std::string bounds_advice(const Region& region, std::int64_t offset) {
  if (offset < 0) return "Check the index at the first element or the edge: it is negative there.";
  if (is_dynamic_shared(region)) {
    return "Give the array's size in bytes as the launch's third value: <<<blocks, threads, "
           "bytes>>>.";
  }
  if (region.variable) return "Check the index, and that the array is as large as the block needs.";
  if (!region.allocation) return "Check the index against the length of the array.";
  return "Let a thread touch an element only if its index is below the length, and check that the "
         "buffer's size was given in bytes.";
}

Fault out_of_bounds(const Region& region, std::int64_t offset, std::uint32_t size) {
  const auto bytes = static_cast<std::int64_t>(size);
  std::string what = offset % bytes == 0
                         ? "element " + std::to_string(offset / bytes)
                         : wording::count(size, "byte") + " at byte " + std::to_string(offset);
  what += " of " + name_of(region) + ", which holds " +
          wording::count(region.size / size, "element") + " of " + wording::count(size, "byte");
  std::optional<SourceLine> allocated_at;
  if (region.allocation) allocated_at = known(region.allocation->allocated_at.resolve());
  if (allocated_at && !region.allocation->name.empty()) {
    what += " and was allocated at " + wording::place(*allocated_at);
  }
  return {FindingKind::out_of_bounds, what, bounds_advice(region, offset), allocated_at};
}

// The nearest buffer may then have nothing to do with the pointer.
bool is_wild(const Region& region, std::uint64_t address) {
  return region.allocation &&
         address - (region.address - kWildDistance) >= region.size + 2 * kWildDistance;
}

Fault diagnose(const Region& region, std::uint64_t address, std::uint32_t size) {
  if (!region.exists) return stray_pointer(region, address);
  if (is_wild(region, address)) return wild_pointer(address);
  if (!region.usable) return unusable(region);
  const std::uint64_t offset = address - region.address;
  if (address % size == 0 || offset >= region.size) {
    return out_of_bounds(region, static_cast<std::int64_t>(offset), size);
  }
  const std::uint64_t past = region.allocation ? region.address % size : 0;
  return {
      FindingKind::misaligned,
      wording::count(size, "byte") + " at byte " + std::to_string(offset) + " of " +
          name_of(region) + ", an address that is not a multiple of " + std::to_string(size) +
          (past == 0 ? "" : " (the buffer starts " + wording::count(past, "byte") + " past one)"),
      "Cast a pointer to a wider type only where its address is a multiple of that type's size."};
}

}  // namespace

void report_fault(Warp& warp, const Access& access, unsigned lane, const Region& region) {
  static constexpr const char* kVerbs[] = {" reads ", " writes ", " atomically updates "};
  Fault fault = diagnose(region, access.addresses[lane], access.form.size);
  const std::string message =
      warp.thread_name(lane) + kVerbs[static_cast<int>(access.form.kind)] + fault.what + ".";
  Finding finding{fault.kind, Severity::error,         warp.user_site(access.site, lane).source,
                  message,    std::move(fault.advice), std::move(fault.related)};
  if (fault.wild) {
    warp.launch.consequence = std::move(finding);
  } else {
    warp.launch.machine.findings.add(std::move(finding));
  }
  warp.stop(fault.kind == FindingKind::misaligned ? LaunchOutcome::End::misaligned
                                                  : LaunchOutcome::End::illegal_address,
            access.site, lane, message);
}

}  // namespace warpbook::sim
