#include <utility>

#include "machine/execute/host_addresses.hpp"
#include "machine/execute/launch.hpp"
#include "machine/execute/region.hpp"
#include "machine/execute/warp.hpp"
#include "machine/names.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kNullReach = 1 << 22;     // A null pointer, indexed.
constexpr std::uint64_t kWildDistance = 1 << 28;  // Too far for an index that is merely off.
constexpr std::uint64_t kHostAddressEnd = std::uint64_t{1} << 48;

struct Fault {
  FindingKind kind;
  Message message;  // It has yet to say which thread made what kind of access.
  Message advice;
  std::optional<SourceLine> related = {};
  bool wild = false;
};

bool is_dynamic_shared(const Region& region) {
  return region.variable && region.variable->is_dynamic;
}

Message name_region(const Region& region) {
  const Argument bytes{"bytes", region.size};
  if (region.allocation) return name_buffer(*region.allocation);
  if (region.window == Window::local) return {"name-local-array", {bytes}};
  if (region.window == Window::parameter) return {"name-parameters", {bytes}};
  return {is_dynamic_shared(region) ? "name-dynamic-shared-array" : "name-static-shared-array",
          {{"name", region.variable->name}, bytes}};
}

std::optional<SourceLine> known(const SourceLine& source) {
  return source.line == 0 ? std::nullopt : std::optional(source);
}

Fault wild_pointer(std::uint64_t address) {
  return {FindingKind::out_of_bounds,
          {"memory-wild-pointer", {{"address", address}}},
          {"memory-advice-set-pointer"},
          std::nullopt,
          true};
}

Message host_pointer_advice(const Machine& machine, std::uint64_t address) {
  for (const HostShadow& shadow : machine.host_shadows) {
    if (address - shadow.address < shadow.size) return {"memory-advice-symbol"};
  }
  if (is_in_function_table(address)) return {"memory-advice-virtual"};
  return {is_on_this_threads_stack(address) ? "memory-advice-host-stack"
                                            : "memory-advice-device-buffer"};
}

// Before sm_80, cooperative groups give a large tile a null pointer for its barriers.
bool is_in_cooperative_groups(const Warp& warp, const Site& site) {
  const auto is_theirs = [](const Site& at) {
    return at.file.find("/cooperative_groups") != at.file.npos;
  };
  bool found = is_theirs(site);
  for (const Frame* frame = &warp.frame(); frame->call; frame = frame->caller)
    found |= is_theirs(*frame->call->site);
  return found && site.in_library;
}

Fault null_pointer(const Warp& warp, const Site& site, std::uint64_t address) {
  Fault fault{FindingKind::host_pointer,
              {"memory-null-pointer", {{"address", address}}},
              {"memory-advice-allocate"}};
  const int target = warp.frame().routine->symbol.module->target;
  if (target < 80 && is_in_cooperative_groups(warp, site)) {
    fault.advice = {"memory-advice-large-tile", {{"architecture", target}}};
  } else if (const auto& failed = warp.launch.machine.failed_malloc) {
    fault.advice = with_line({"memory-advice-heap-full"}, *failed);
    fault.related = failed;
  }
  return fault;
}

Fault stray_pointer(const Warp& warp, const Site& site, const Region& region,
                    std::uint64_t address) {
  if (region.window == Window::shared) {
    const std::uint64_t block = SharedAddress::of(address % kSharedBase).block;
    if (region.variable && block <= kMostBlocksInCluster + 1) {
      return {FindingKind::out_of_bounds,
              {"cluster-no-such-block",
               {{"rank", block - 1}, {"blocks", warp.launch.cluster.volume()}}},
              {"cluster-advice-size"}};
    }
    return {FindingKind::out_of_bounds, {"memory-outside-shared"}, {"memory-advice-shared-index"}};
  }
  if (address < kNullReach) return null_pointer(warp, site, address);
  if (address < kHostAddressEnd && !is_device_address(address)) {
    return {FindingKind::host_pointer,
            {"memory-host-pointer", {{"address", address}}},
            host_pointer_advice(warp.launch.machine, address)};
  }
  return wild_pointer(address);
}

Fault unusable(const Region& region) {
  if (region.window == Window::local) {
    return {FindingKind::use_after_free, {"memory-returned-local"}, {"memory-advice-return-value"}};
  }
  if (!region.allocation || !region.allocation->freed) {
    return {FindingKind::out_of_bounds,
            {"memory-read-only", {{"buffer", name_region(region)}}},
            {"memory-advice-use-global"}};
  }
  const Allocation& buffer = *region.allocation;
  const SourceLine freed_at =
      buffer.kind == MemoryKind::heap ? buffer.freed_in_kernel_at : buffer.freed_at.resolve();
  return {FindingKind::use_after_free,
          {"memory-freed", {{"buffer", name_freed(buffer, freed_at)}}},
          {"memory-advice-free-later"},
          known(freed_at)};
}

const char* bounds_advice(const Region& region, std::int64_t offset) {
  if (offset < 0) return "memory-advice-negative-index";
  if (is_dynamic_shared(region)) return "memory-advice-dynamic-size";
  if (region.variable) return "memory-advice-shared-size";
  return region.allocation ? "memory-advice-guard-index" : "memory-advice-array-length";
}

Fault out_of_bounds(const Region& region, std::int64_t offset, std::int64_t size) {
  const Allocation* buffer = region.allocation;
  const SourceLine allocated_at = buffer ? buffer->allocated_at.resolve() : SourceLine{};
  const bool has_name = buffer && !buffer->name.empty();  // Any other goes by its line already.
  const Message message{"memory-out-of-bounds",
                        {{"element", offset / size},
                         {"byte", offset},
                         {"misalignment", offset % size},
                         {"buffer", name_region(region)},
                         {"elements", region.size / size}}};
  return {FindingKind::out_of_bounds,
          with_line(message, has_name ? allocated_at : SourceLine{}),
          {bounds_advice(region, offset)},
          known(allocated_at)};
}

// The nearest buffer may then have nothing to do with the pointer.
bool is_wild(const Region& region, std::uint64_t address) {
  return region.allocation &&
         address - (region.address - kWildDistance) >= region.size + 2 * kWildDistance;
}

Fault diagnose(const Warp& warp, const Site& site, const Region& region, std::uint64_t address,
               std::uint32_t size) {
  if (!region.exists) return stray_pointer(warp, site, region, address);
  if (is_wild(region, address)) return wild_pointer(address);
  if (!region.usable) return unusable(region);
  const std::uint64_t offset = address - region.address;
  if (address % size == 0 || offset >= region.size) {
    return out_of_bounds(region, static_cast<std::int64_t>(offset), size);
  }
  const std::uint64_t past = region.allocation ? region.address % size : 0;
  return {
      FindingKind::misaligned,
      {"memory-misaligned", {{"byte", offset}, {"buffer", name_region(region)}, {"past", past}}},
      {"memory-advice-align-cast"}};
}

}  // namespace

void report_fault(Warp& warp, const Access& access, unsigned lane, const Region& region) {
  static constexpr const char* kAccesses[] = {"read", "write", "update"};
  warp.launch.require(Schedule::exact);
  Fault fault = diagnose(warp, access.site, region, access.addresses[lane] + access.displacement,
                         access.form.size);
  const Message message =
      with(fault.message,
           {{"access", kAccesses[static_cast<int>(access.form.kind)]}, {"size", access.form.size}});
  Finding finding{fault.kind,
                  Severity::error,
                  warp.user_site(access.site, lane).source,
                  warp.about(lane, message),
                  std::move(fault.advice),
                  std::move(fault.related)};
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
