#include "runtime/host/crash.hpp"

#include <unistd.h>

#include <csignal>
#include <cstring>

#include "machine/names.hpp"

namespace warpbook::sim::cudart {
namespace {

Finding host_access_finding(const Allocation& buffer, const void* address,
                            const SourceLine& where) {
  const auto offset = static_cast<std::int64_t>(address_of(address) - buffer.address - buffer.lead);
  const auto finding = [&](FindingKind kind, const char* id, const Message& name,
                           const char* advice) {
    return Finding{
        kind, Severity::error, where, {id, {{"byte", offset}, {"buffer", name}}}, {advice}};
  };
  if (!is_host_accessible(buffer)) {
    return finding(FindingKind::device_pointer_on_host, "memory-host-touched-device",
                   name_buffer(buffer),
                   offset < 0 ? "memory-advice-cuda-free" : "memory-advice-copy-to-host");
  }
  if (!buffer.freed) {
    return finding(FindingKind::out_of_bounds, "memory-host-out-of-bounds", name_buffer(buffer),
                   "memory-advice-host-index");
  }
  const SourceLine freed_at = buffer.freed_at.resolve();
  Finding freed = finding(FindingKind::use_after_free, "memory-host-touched-freed",
                          name_freed(buffer, freed_at), "free-advice-after-last-use");
  freed.related = freed_at;
  return freed;
}

Message explain(const Crash& crash, const Call& call) {
  if (crash.stack_overflow) return {"stop-host-stack"};
  if (crash.signal == SIGABRT) return {"stop-host-abort"};
  if (crash.signal == SIGFPE) return {"stop-host-division"};
  if (crash.signal == SIGILL) return {"stop-host-illegal-instruction"};
  if (crash.signal == SIGTRAP) return {"stop-host-trap"};
  constexpr std::uint64_t kNullPage = 4096;
  const Argument pointer{"pointer", address_of(crash.address) < kNullPage ? "null" : "invalid"};
  if (crash.activity == Activity::user) {
    return {"stop-host-crash", {pointer, {"signal", strsignal(crash.signal)}}};
  }
  return {"stop-call-crash", {pointer, {"call", call.name()}}};
}

}  // namespace

void CrashReporter::describe(const Crash& crash) {
  const SourceLine where = HostSite::from_frames(crash.frames).resolve();
  report.flush_launches();
  if (crash.from_outside) {
    report.stopped(StopReason::interrupted, where,
                   {queue.idle() ? "stop-host-interrupted" : "stop-host-never-waited"});
  } else if (crash.activity == Activity::kernel) {
    report.stopped(StopReason::internal_error, where,
                   {"stop-simulator-crashed", {{"signal", strsignal(crash.signal)}}});
    _exit(kWarpbookSimTroubleStatus);
  } else if (crash.activity == Activity::copy) {
    report.add({FindingKind::bad_copy,
                Severity::error,
                where,
                {"copy-bad-host-memory"},
                {"copy-advice-host-array"}});
  } else if (const Allocation* buffer = buffers.near(crash.address)) {
    report.add(host_access_finding(*buffer, crash.address, where));
  } else {
    report.stopped(StopReason::crash, where, explain(crash, call));
  }
}

}  // namespace warpbook::sim::cudart
