#include "analyses/activity/tally.hpp"

#include <algorithm>
#include <utility>

#include "analyses/activity/instruction_cost.hpp"

namespace warpbook::sim {
namespace {

// Tensor cores' rates are given for halves and mma, which reaches three fifths of wgmma's.
double weight_of_multiply_add(std::string_view opcode) {
  const auto has = [opcode](const char* type) { return opcode.find(type) != opcode.npos; };
  const bool has_bytes = has(".s8") || has(".u8") || has(".e4m3") || has(".e5m2");
  return (has("wgmma") ? 0.6 : 1) * (has(".f64") ? 16 : has(".tf32") ? 2 : has_bytes ? 0.5 : 1);
}

}  // namespace

void Tally::add(const Tally& other) {
  for (const auto& [site, part] : other.instructions) {
    Instruction& sum = instructions[site];
    sum.executions += part.executions;
    sum.lanes += part.lanes;
    sum.multiply_adds += part.multiply_adds;
    sum.waits += part.waits;
    sum.merged += part.merged;
  }
  add_executions(other.executions);
  for (const auto& [route, part] : other.traffic) traffic[route].add(part, 1);
  add_queues(other.slices, other.sectors);
  footprints.add(other.footprints);
  paths.add(other.paths, 1);
  longest_cycles = std::max(longest_cycles, other.longest_cycles);
  blocks += other.blocks;
  has_unfinished |= other.has_unfinished;
}

void Tally::add_executions(std::span<const std::uint64_t> part) {
  executions.resize(std::max(executions.size(), part.size()));
  for (std::size_t site = 0; site < part.size(); ++site) executions[site] += part[site];
}

void Tally::add_queues(const Queues& at_slices, const Queues& at_sectors) {
  for (const auto& [sums, parts] : {std::pair(&slices, &at_slices), {&sectors, &at_sectors}}) {
    for (const auto& [place, part] : *parts) {
      Queue& sum = (*sums)[place];
      sum = {sum.turns + part.turns, sum.blocks + part.blocks, std::max(sum.site, part.site)};
    }
  }
}

// The launch's own count of each instruction scales the sample, so uneven blocks mislead less.
KernelActivity Tally::scaled_to(const LaunchView& launch) const {
  KernelActivity activity;
  if (blocks == 0) return activity;
  const auto all_blocks = static_cast<double>(launch.grid.volume());
  const double blocks_factor = all_blocks / static_cast<double>(blocks);
  const double longer = has_unfinished ? unfinished_factor(blocks_factor) : 1;
  const double skipped = launch.sample.runs_alone() ? blocks_factor * longer : 1;
  const auto executions_of = [&](std::uint32_t site) {
    return skipped * static_cast<double>(executions[site]);
  };

  double sampled = 0, whole = 0;
  for (const auto& [site, seen] : instructions) {
    if (seen.executions == 0) continue;
    sampled += seen.executions;
    whole += executions_of(site);
  }
  const double times = whole / std::max(sampled, 1.0);

  for (std::uint32_t site = 0; site < executions.size(); ++site) {
    if (executions[site] == 0) continue;
    const Site& place = launch.site(site);
    const InstructionCost cost = cost_of(place.opcode);
    const double runs = executions_of(site);
    const auto found = instructions.find(site);
    const Instruction seen = found != instructions.end() ? found->second : Instruction{};
    const double factor = runs / std::max(seen.executions, 1.0);
    Instructions& line = activity.instructions[place.source];
    line.issues += (runs - factor * seen.merged) * cost.issues;
    line.slots.at(static_cast<std::size_t>(cost.pipe)) +=
        runs * cost.slots + factor * seen.multiply_adds * weight_of_multiply_add(place.opcode);
    line.float_operations += factor * (seen.lanes * cost.float_operations + 2 * seen.multiply_adds);
    line.executions += seen.executions * cost.issues;
    line.lanes += seen.lanes * cost.issues;
    line.waits += factor * seen.waits;
  }
  for (const auto& [route, part] : traffic) {
    const auto [site, space, kind, buffer] = route;
    const auto seen = instructions.find(site);
    const bool was_issued = seen != instructions.end() && seen->second.executions != 0;
    activity.traffic[{launch.site(site).source, space, kind, buffer}].add(
        part, was_issued ? executions_of(site) / seen->second.executions : times);
  }

  activity.sampled_blocks = blocks;
  activity.is_extrapolated = has_unfinished && launch.sample.runs_alone();
  activity.usual_path.add(paths, times / all_blocks);
  activity.longest_cycles = longest_cycles * longer;
  activity.buffers = footprints.inferred(times);
  if (activity.is_extrapolated) {
    for (auto& [id, use] : activity.buffers) {
      for (TouchedBytes* part : {&use.read, &use.written})
        part->bytes = std::min(part->bytes * longer, static_cast<double>(footprints.size_of(id)));
    }
  }
  activity.at_a_slice = longest_of(slices, launch, times);
  activity.at_a_sector = longest_of(sectors, launch, times);
  return activity;
}

// A launch is taken to go on until it has been through each buffer that it has begun on.
double Tally::unfinished_factor(double blocks_factor) const {
  constexpr double kFewestTellingBytes = 8192;
  std::map<std::uint32_t, double> covered;
  for (const auto& [route, part] : traffic) covered[std::get<3>(route)] += part.first_bytes;
  double factor = 1;
  for (const auto& [buffer, bytes] : covered) {
    if (bytes < kFewestTellingBytes) continue;
    factor =
        std::max(factor, static_cast<double>(footprints.size_of(buffer)) / (bytes * blocks_factor));
  }
  return factor;
}

// A queue that more than one pair of the sample share is taken to be shared by the others as often.
Contention Tally::longest_of(const Queues& queues, const LaunchView& launch, double times) const {
  std::pair<double, std::uint32_t> longest;
  for (const auto& [place, queue] : queues) {
    const bool is_shared = queue.blocks > 2 || blocks <= 2;
    longest = std::max(longest, {queue.turns * (is_shared ? times : 1), queue.site});
  }
  if (queues.empty()) return {};
  return {longest.first, launch.site(longest.second).source};
}

}  // namespace warpbook::sim
