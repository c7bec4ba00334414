#include "core/host_site.hpp"

#include <execinfo.h>

#include <array>
#include <map>
#include <mutex>
#include <vector>

namespace warpbook::sim {

struct HostSite::Stack {
  std::span<void* const> frames;
  std::once_flag resolved;
  SourceLine line;
};

HostSite HostSite::capture() {
  std::array<void*, kMaxFrames> frames{};
  const int depth = backtrace(frames.data(), kMaxFrames);
  return from_frames(std::span(frames).first(depth).subspan(1));
}

HostSite HostSite::from_frames(std::span<void* const> frames) {
  // Never destroyed: static destructors still call the runtime.
  static auto& stacks = *new std::map<std::vector<void*>, Stack>;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = stacks.try_emplace({frames.begin(), frames.end()});
  if (is_new) entry->second.frames = entry->first;
  HostSite site;
  site.stack_ = &entry->second;
  return site;
}

HostSite HostSite::at(const SourceLine& line) {
  static auto& stacks = *new std::map<SourceLine, Stack>;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  HostSite site;
  site.stack_ = &stacks[line];
  std::call_once(site.stack_->resolved, [&] { site.stack_->line = line; });
  return site;
}

SourceLine HostSite::resolve() const {
  if (stack_ == nullptr) return {};
  std::call_once(stack_->resolved, [&] { stack_->line = innermost_user_line(stack_->frames); });
  return stack_->line;
}

}  // namespace warpbook::sim
