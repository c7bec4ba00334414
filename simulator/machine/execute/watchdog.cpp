#include "machine/execute/watchdog.hpp"

#include <algorithm>
#include <utility>

#include "machine/address_space.hpp"
#include "machine/execute/launch.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint64_t kEffortBetweenLooks = 1 << 22;
constexpr std::uint64_t kEffortForAVerdict = 1 << 28;  // A few seconds.
constexpr unsigned kLooksForAVerdict = 8;

// A number that grows with the distance between the two values that are compared.
std::uint64_t gap(const Registers& registers, const Instruction& comparison, unsigned lane) {
  const Operand &a = comparison.sources()[0], &b = comparison.sources()[1];
  const bool is_wide = a.width == Width::doubleword;
  if (comparison.landmark == Landmark::float_comparison) {
    const double difference =
        is_wide ? registers.row<double>(a)[lane] - registers.row<double>(b)[lane]
                : double{registers.row<float>(a)[lane]} - registers.row<float>(b)[lane];
    return std::bit_cast<std::uint64_t>(__builtin_fabs(difference));
  }
  const std::uint64_t difference = registers.get(a, lane) - registers.get(b, lane);
  if (is_wide) return std::min(difference, -difference);
  return std::min<std::uint32_t>(difference, -difference);
}

}  // namespace

void Watchdog::reset() {
  looked_at_ = judged_at_ = launch_.effort;
  looks_ = threads_ = 0;
  trends_.clear();
}

void Watchdog::look_at(const std::deque<Cluster>& clusters) {
  if (launch_.config.step_limit != kNoStepLimit) return;
  if (launch_.effort - looked_at_ < kEffortBetweenLooks) return;
  looked_at_ = launch_.effort;
  std::uint64_t threads = 0;
  const auto look_at_warp = [&](const Warp& warp) {
    threads += std::popcount(warp.alive());
    for (const LaneGroup& group : warp.lane_groups) {
      for (const Frame* frame = group.frame; frame; frame = frame->caller) {
        follow(warp, *frame, first_lane(group.lanes));
      }
    }
  };
  for (const Cluster& cluster : clusters) {
    for (const Block& block : cluster.blocks()) std::ranges::for_each(block.warps(), look_at_warp);
  }
  if (looks_++ == 0) threads_ = threads;
  if (looks_ < kLooksForAVerdict || looked_at_ - judged_at_ < kEffortForAVerdict) return;
  if (threads == threads_ && !any_is_steady()) {
    std::ranges::find_if(clusters, &Cluster::running)
        ->first_running()
        .stop(LaunchOutcome::End::runaway, {"stop-no-progress"});
  }
  looks_ = 0;
  judged_at_ = looked_at_;
  for (auto& [place, trend] : trends_) trend.rose = trend.fell = false;
}

void Watchdog::follow(const Warp& warp, const Frame& frame, unsigned lane) {
  for (const Instruction& instruction : frame.routine->code) {
    if (instruction.landmark == Landmark::none) continue;
    const bool compares = instruction.landmark != Landmark::address;
    const std::uint64_t value = compares ? gap(frame.registers, instruction, lane)
                                         : frame.registers.get(instruction.operands.back(), lane);
    const Place place{&instruction, frame.call, &warp, lane};
    Trend& trend = trends_.try_emplace(place, Trend{value}).first->second;
    if (value == trend.last) continue;
    // The first change may be from what the register held before the loop, so it only counts in the
    // loop's favour. It may also be the one step that a slow outer loop has taken.
    if (std::exchange(trend.has_changed, true) || (compares && value < trend.last)) {
      (value > trend.last ? trend.rose : trend.fell) = true;
    }
    trend.last = value;
  }
}

bool Watchdog::any_is_steady() const {
  return std::ranges::any_of(trends_, [](const auto& entry) {
    const auto& [place, trend] = entry;
    const bool is_address = std::get<0>(place)->landmark == Landmark::address;
    return trend.rose != trend.fell && (trend.fell || is_address);
  });
}

}  // namespace warpbook::sim
