#include "runtime/report.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

#include "core/json.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr std::uint64_t kSeparateLaunches = 1000;
constexpr std::size_t kMaxApiErrors = 100;
constexpr std::chrono::seconds kProgressInterval{1};

// In the order of FindingKind.
constexpr std::array kKindNames{"out-of-bounds",
                                "misaligned",
                                "use-after-free",
                                "uninitialized",
                                "race",
                                "barrier-divergence",
                                "host-pointer",
                                "device-pointer-on-host",
                                "bad-copy",
                                "invalid-launch",
                                "leak"};

// A member that follows another.
std::string member(const char* key, const std::string& json) {
  return std::string(",\"") + key + "\":" + json;
}

std::string text_member(const char* key, std::string_view text) {
  return member(key, json_string(text));
}

std::string place_members(const SourceLine& place) {
  return text_member("file", place.file) + member("line", std::to_string(place.line));
}

std::string json_object(const std::string& members) { return "{" + members.substr(1) + "}"; }

std::string to_json(const Dim3& shape) {
  return "[" + std::to_string(shape.x) + "," + std::to_string(shape.y) + "," +
         std::to_string(shape.z) + "]";
}

std::string to_json(const Counts& counts) {
  std::string members;
  for (const auto& [name, count] : kCounts) members += member(name, std::to_string(counts.*count));
  return json_object(members);
}

std::string to_json(const std::map<SourceLine, Counts>& lines) {
  std::string items;
  for (const auto& [place, counts] : lines) {
    if (!items.empty()) items += ",";
    items += json_object(place_members(place) + member("counts", to_json(counts)));
  }
  return "[" + items + "]";
}

// With no decimal point, which the program's locale might turn into a comma.
std::string seconds_to_json(double seconds) {
  return std::to_string(static_cast<std::uint64_t>(seconds * 1e9)) + "e-9";
}

// One write, so that the lines of several processes do not mix.
bool write_whole(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t size = TEMP_FAILURE_RETRY(write(file, text.data(), text.size()));
    if (size < 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

void tell_user(const SourceLine& where, const std::string& text) {
  const std::string place =
      where.line == 0 ? "warpbook" : where.file + ":" + std::to_string(where.line);
  write_whole(STDERR_FILENO, place + ": " + text + "\n");
}

// A report with a gap could pass a faulty program.
[[noreturn]] void stop_unreported() {
  tell_user({}, std::string("the simulator cannot write its report: ") + std::strerror(errno));
  _exit(kWarpbookSimTroubleStatus);
}

}  // namespace

Report::Report(const char* path) {
  if (path == nullptr) return;
  file_ = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (file_ < 0) stop_unreported();
}

void Report::emit(const char* event, const SourceLine& where, const std::string& fields) const {
  const std::string line = json_object(text_member("event", event) + place_members(where) + fields);
  if (!write_whole(file_, line + "\n")) stop_unreported();
}

void Report::add(Finding finding) {
  if (finding.where.line == 0) finding.where = launch_site_.resolve();
  if (muted_ || !said_.findings.emplace(finding.kind, finding.severity, finding.where).second) {
    return;
  }
  const bool is_error = finding.severity == Severity::error;
  said_.errors += is_error ? 1 : 0;
  const std::string severity = is_error ? "error" : "warning";
  const char* kind = kKindNames.at(static_cast<std::size_t>(finding.kind));
  if (file_ < 0) {
    tell_user(finding.where,
              severity + ": " + finding.message + " [" + kind + "]\n  " + finding.advice);
    return;
  }
  std::string fields = text_member("kind", kind) + text_member("severity", severity) +
                       text_member("message", finding.message) +
                       text_member("advice", finding.advice);
  if (finding.related) fields += member("related", json_object(place_members(*finding.related)));
  emit("finding", finding.where, fields);
}

void Report::stopped(const char* reason, const SourceLine& where, const std::string& message) {
  if (!said_.stops.emplace(reason, where).second) return;
  ++said_.errors;
  if (file_ < 0) {
    tell_user(where, "stopped: " + message + " [" + reason + "]");
  } else {
    emit("stopped", where, text_member("reason", reason) + text_member("message", message));
  }
}

void Report::last_words(const Stop& stop) {
  std::fflush(nullptr);
  flush_launches();
  stopped(stop.reason, stop.where, stop.message);
}

void Report::api_error(const char* call, const char* error, const HostSite& site) {
  if (muted_ || file_ < 0 || said_.api_errors.size() == kMaxApiErrors) return;
  if (!said_.api_errors.emplace(call, error, site).second) return;
  emit("api-error", site.resolve(), text_member("call", call) + text_member("error", error));
}

void Report::copied_to_host(const HostSite& site) const {
  if (!muted_ && file_ >= 0) emit("copy-to-host", site.resolve(), "");
}

void Report::printf_overflowed(const HostSite& site, std::uint64_t lost_bytes) const {
  if (muted_ || file_ < 0) return;
  emit("printf-overflow", site.resolve(), member("bytes", std::to_string(lost_bytes)));
}

void Report::on_progress(const LaunchView& launch, std::uint64_t blocks_started) {
  const auto now = std::chrono::steady_clock::now();
  if (file_ < 0 || now - last_progress_ < kProgressInterval) return;
  last_progress_ = now;
  emit("progress", {},
       text_member("kernel", launch.kernel) + member("launch", std::to_string(said_.launches + 1)) +
           member("started", std::to_string(blocks_started)) +
           member("blocks", std::to_string(launch.grid.volume())));
}

void Report::launched(const Kernel& kernel, const LaunchConfig& config, const HostSite& site,
                      double seconds, const LaunchProfile& profile) {
  if (muted_ || file_ < 0) return;
  LaunchSum& sum = unwritten_launches_[{&kernel, site}];
  sum.grid = config.grid;
  sum.block = config.block;
  sum.shared_bytes = kernel.static_shared_bytes + config.dynamic_shared_bytes;
  ++sum.launches;
  sum.seconds += seconds;
  sum.profile.total += profile.total;
  for (const auto& [place, counts] : profile.lines) sum.profile.lines[place] += counts;
  if (++said_.launches <= kSeparateLaunches) flush_launches();
}

void Report::flush_launches() {
  for (const auto& [key, sum] : unwritten_launches_) {
    emit("launch", key.second.resolve(),
         text_member("kernel", key.first->name) + member("grid", to_json(sum.grid)) +
             member("block", to_json(sum.block)) +
             member("shared_bytes", std::to_string(sum.shared_bytes)) +
             member("launches", std::to_string(sum.launches)) +
             member("seconds", seconds_to_json(sum.seconds)) +
             member("counts", to_json(sum.profile.total)) +
             member("lines", to_json(sum.profile.lines)));
  }
  unwritten_launches_.clear();
}

void Report::restart(bool muted) {
  flush_launches();
  muted_ = muted;
  said_ = {};
}

}  // namespace warpbook::sim::cudart
