#include "analyses/activity/footprints.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace warpbook::sim {
namespace {

using Visit = Footprints::Visit;
using OwnedLines = std::vector<std::pair<std::uint64_t, std::uint64_t>>;  // An owner and a line.

OwnedLines lines_of_each(const std::vector<Visit>& visits, std::uint64_t Visit::*owner) {
  OwnedLines lines;
  lines.reserve(visits.size());
  for (const Visit& visit : visits) lines.emplace_back(visit.*owner, visit.line);
  std::ranges::sort(lines);
  lines.erase(std::ranges::unique(lines).begin(), lines.end());
  return lines;
}

double count_runs(const OwnedLines& lines) {
  double runs = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (at == 0 || lines[at - 1] != std::pair(lines[at].first, lines[at].second - 1)) ++runs;
  }
  return runs;
}

TouchedBytes infer_touched(const std::vector<Visit>& visits, std::uint64_t size, double times) {
  if (visits.empty()) return {};
  const OwnedLines of_pairs = lines_of_each(visits, &Visit::pair);
  std::vector<std::uint64_t> lines;
  std::set<std::uint64_t> pairs;
  for (const auto& [pair, line] : of_pairs) {
    lines.push_back(line);
    pairs.insert(pairs.end(), pair);
  }
  std::ranges::sort(lines);
  double seen = 0, lonely = 0;
  for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
    while (end < lines.size() && lines[end] == lines[begin]) ++end;
    ++seen;
    lonely += end - begin == 1 ? 1 : 0;
  }
  const auto total = static_cast<double>(lines.size());
  const auto span = static_cast<double>(lines.back() - lines.front() + 1);

  // Good and Turing's estimate: lines that one pair alone touched stand for those that none did.
  const double by_overlap = seen + lonely * std::max(times - 1, 0.0);
  // The other blocks reach a little past the outermost of the sample. But if that has left them no
  // room in between, as when blocks draw tickets, they must go on beyond it.
  const bool is_packed = pairs.size() == 1 || 2 * lonely > span;
  const double by_reach =
      span * (is_packed ? times : 1 + 1 / (static_cast<double>(pairs.size()) - 1));
  const double meetings_by_chance = total + span * std::expm1(-total / span);
  // A run that a block's neighbour continues goes on through the whole wave.
  const double isolated_runs =
      2 * count_runs(of_pairs) - count_runs(lines_of_each(visits, &Visit::block));
  return {std::min(kLineBytes * std::min(by_overlap, by_reach), static_cast<double>(size)),
          std::min((total - seen) / std::max(meetings_by_chance, 1.0), 1.0),
          std::max(isolated_runs, 0.0) * times};
}

}  // namespace

void Footprints::note_buffer(const Allocation& allocation) {
  buffers_[allocation.id].size = allocation.size;
}

void Footprints::add(const BlockCache& cache, std::uint64_t block, std::uint64_t pair) {
  for (const auto& [number, line] : cache.lines()) {
    if (!line.buffer) continue;
    Buffer& buffer = buffers_[*line.buffer];
    if (line.read != 0) buffer.read.push_back({number, block, pair});
    if (line.written != 0) buffer.written.push_back({number, block, pair});
  }
}

void Footprints::add(const Footprints& others) {
  for (const auto& [id, other] : others.buffers_) {
    Buffer& buffer = buffers_[id];
    buffer.size = other.size;
    buffer.read.insert(buffer.read.end(), other.read.begin(), other.read.end());
    buffer.written.insert(buffer.written.end(), other.written.begin(), other.written.end());
  }
}

std::map<std::uint32_t, BufferUse> Footprints::inferred(double times) const {
  std::map<std::uint32_t, BufferUse> uses;
  for (const auto& [id, buffer] : buffers_) {
    uses[id] = {infer_touched(buffer.read, buffer.size, times),
                infer_touched(buffer.written, buffer.size, times)};
  }
  return uses;
}

}  // namespace warpbook::sim
