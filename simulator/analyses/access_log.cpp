#include "analyses/access_log.hpp"

#include <algorithm>
#include <array>

#include "analyses/lanes.hpp"
#include "core/json.hpp"

namespace warpbook::sim {
namespace {

std::string logged(const char* key, std::uint64_t number) {
  return std::string(",\"") + key + "\":" + std::to_string(number);
}

std::string logged(const char* key, std::string_view text) {
  return std::string(",\"") + key + "\":" + json_string(text);
}

std::string logged(const char* key, const Dim3& shape) {
  return std::string(",\"") + key + "\":[" + std::to_string(shape.x) + "," +
         std::to_string(shape.y) + "," + std::to_string(shape.z) + "]";
}

}  // namespace

AccessLog::AccessLog(const char* path) : file_(std::fopen(path, "ae")) {}

void AccessLog::on_launch_begin(const LaunchView& launch) {
  launch_ = &launch;
  write(logged("kernel", launch.kernel) + logged("grid", launch.grid) +
        logged("block", launch.block));
}

void AccessLog::on_launch_end(const LaunchView& /*launch*/) {
  if (file_) std::fflush(file_.get());
}

void AccessLog::on_access(const MemoryAccess& access) {
  if (lines_left_ == 0) return;
  std::string members;
  std::uint64_t start = 0;
  if (const Allocation* buffer = access.allocation) {
    members = logged("name", buffer->name) + logged("id", buffer->id) +
              logged("bytes", buffer->size - buffer->lead);
    start = buffer->lead;
  } else if (access.space == Space::shared && access.warp.block == 0) {
    const std::uint64_t offset = access.offsets[first_lane(access.lanes)];
    const auto variable =
        std::ranges::find_if(launch_->shared_variables, [&](const SharedVariable& candidate) {
          return offset - candidate.offset < candidate.size;
        });
    if (variable == launch_->shared_variables.end()) return;
    members = logged("shared", variable->name) + logged("bytes", variable->size);
    start = variable->offset;
  } else {
    return;
  }

  constexpr std::array kKinds{"load", "store", "atomic"};
  members += logged("kind", kKinds.at(static_cast<std::size_t>(access.kind))) +
             logged("size", access.size) + logged("line", user_site(access).source.line) +
             logged("block", access.warp.block) + logged("warp", access.warp.index) +
             ",\"offsets\":[";
  for (unsigned lane = 0; lane < kWarpSize; ++lane) {
    const bool is_active = (access.lanes >> lane & 1) != 0;
    members += is_active ? std::to_string(access.offsets[lane] - start) : "null";
    members += lane + 1 < kWarpSize ? ',' : ']';
  }
  write(members);
}

void AccessLog::write(const std::string& members) {
  if (!file_ || lines_left_ == 0) return;
  std::fprintf(file_.get(), "{%s}\n", --lines_left_ > 0 ? members.c_str() + 1 : "\"full\":true");
}

}  // namespace warpbook::sim
