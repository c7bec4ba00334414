#include "runtime/kernels/repeats.hpp"

#include <algorithm>
#include <bit>

#include "machine/execute/hash.hpp"
#include "machine/textures/texture_objects.hpp"

namespace warpbook::sim::cudart {
namespace {

constexpr std::size_t kMostKnownLaunches = 256;
// A launch with less effort, or with more bytes for its effort, is quicker to run than to hash.
constexpr std::uint64_t kLeastEffort = 1 << 16, kMostBytesPerEffort = 16;

std::uint64_t hash_of(const std::vector<const Allocation*>& buffers) {
  std::uint64_t hash = 0;
  for (const Allocation* buffer : buffers)
    hash = mix(mix(hash, buffer->revivals), hash_bytes({buffer->data, buffer->size}));
  return hash;
}

std::uint64_t bytes_in(const std::vector<const Allocation*>& buffers) {
  std::uint64_t bytes = 0;
  for (const Allocation* buffer : buffers) bytes += buffer->size;
  return bytes;
}

// Under these schedules a launch has no finding but a warning, and no effect but on its buffers.
bool is_worth_knowing(const LaunchOutcome& outcome) {
  return outcome.end == LaunchOutcome::End::completed && outcome.schedule <= Schedule::parallel &&
         outcome.effort >= std::max(kLeastEffort, bytes_in(outcome.buffers) / kMostBytesPerEffort);
}

}  // namespace

Repeats::Result Repeats::launch(Device& device, const Analyses& analyses, const Kernel& kernel,
                                const LaunchConfig& config) {
  Key key{&kernel,           config.grid,
          config.block,      config.dynamic_shared_bytes,
          config.parameters, device.textures().destroyed_before(config.serial)};
  const bool may_skip = device.allows_reuse() && !config.interleaved && !config.cooperative;
  std::optional<std::uint64_t> before;
  if (const auto found = known_.find(key); may_skip && found != known_.end()) {
    const Known& known = found->second;
    // A launch that keeps changing its buffers is asked ever more rarely.
    const bool is_due = known.fixed_point || std::has_single_bit(known.runs);
    if (is_due && std::ranges::none_of(known.buffers, &Allocation::freed))
      before = hash_of(known.buffers);
    if (before && before == known.fixed_point) return {{}, known.profile, true};
  }

  Result result{device.launch(kernel, config), analyses.last_launch()};
  if (!is_worth_knowing(result.outcome)) return result;
  if (known_.size() == kMostKnownLaunches) known_.clear();
  Known& known = known_[std::move(key)];
  const LaunchOutcome& outcome = result.outcome;
  // The first launch of most is the only one, so it is hashed only if that costs next to nothing.
  const bool is_likely_fixed =
      known.runs == 0 && outcome.is_idempotent && outcome.effort >= bytes_in(outcome.buffers);
  std::optional<std::uint64_t> after;
  if (before || is_likely_fixed) after = hash_of(outcome.buffers);
  const bool is_fixed = is_likely_fixed || (known.buffers == outcome.buffers && before == after);
  known = {known.runs + 1, outcome.buffers, is_fixed ? after : std::nullopt, result.profile};
  return result;
}

}  // namespace warpbook::sim::cudart
