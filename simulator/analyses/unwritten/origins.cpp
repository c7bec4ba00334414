#include "analyses/unwritten/origins.hpp"

namespace warpbook::sim {
namespace {

LaneMask lanes_from(const Marked& value, std::uint32_t origin) {
  LaneMask lanes = 0;
  for (const unsigned lane : EachLane{value.lanes}) {
    if (value.marks[lane].origin == origin) lanes |= lane_bit(lane);
  }
  return lanes;
}

// In the order of Use.
constexpr const char* kUses[] = {
    "branch", "address", "atomic-operand", "atomic-target", "printed", "computed-store", "copy"};

}  // namespace

void Origins::begin_block(std::uint64_t block) {
  block_ = block;
  origins_.resize(kUnassigned + 1);
  if (!index_.empty()) index_.clear();
}

std::uint32_t Origins::find(const Origin& origin) {
  // One instruction may read from several sources, spaces and allocations.
  const Element& element = origin.element;
  const std::uint64_t place =
      element.allocation != nullptr
          ? 16 + std::uint64_t{element.allocation->id}
          : 4 * static_cast<unsigned>(origin.source) + static_cast<unsigned>(element.space);
  const std::uint64_t key = place << 32 | (origin.site->id * kMaxWarpsPerBlock + origin.warp);
  const auto [entry, is_new] = index_.try_emplace(key, origins_.size());
  if (is_new) origins_.push_back(origin);
  return entry->second;
}

void Origins::read_from_memory(const Piece& piece, Marked& value) {
  const LaneMask lanes = lanes_from(value, 0);
  if (lanes == 0) return;
  const MemoryAccess& access = piece.access;
  const Site& site = user_site(access);
  if (site.source.line == 0) {  // A library's own business.
    value.lanes &= ~lanes;
    return;
  }
  const std::uint32_t origin = find(
      {&site, access.warp.index, Source::memory, {access.space, access.allocation, 0, piece.size}});
  for (const unsigned lane : EachLane{lanes}) {
    origins_[origin].offsets[lane] = piece.offset(lane);
    value.marks[lane] = {origin, lane, false};
  }
}

void Origins::read_from_register(const WarpView& warp, const Site& site, Marked& value) {
  const LaneMask lanes = lanes_from(value, kUnassigned);
  if (lanes == 0) return;
  const std::uint32_t origin = find({&warp.user_site(site, first_lane(lanes)), warp.index});
  for (const unsigned lane : EachLane{lanes}) value.marks[lane] = {origin, lane, false};
}

Marked Origins::read_from_lanes(const WarpView& warp, const Site& site, LaneMask lanes,
                                const std::uint8_t* source_lanes) {
  Marked value;
  const Site& users = warp.user_site(site, first_lane(lanes));
  if (users.source.line == 0) return value;
  const std::uint32_t origin = find({&users, warp.index, Source::shuffle});
  for (const unsigned lane : EachLane{lanes}) {
    origins_[origin].offsets[lane] = source_lanes[lane];
    value.set(lane, {origin, lane, false});
  }
  return value;
}

Message Origins::name_read(const LaunchView& launch, const Origin& origin, unsigned lane) {
  if (origin.source == Source::variable) return {"unwritten-variable"};
  if (origin.source == Source::shuffle) return {"unwritten-lane", {{"lane", origin.offsets[lane]}}};
  Element element = origin.element;
  element.offset = origin.offsets[lane];
  return {"unwritten-memory", {{"target", name_element(launch, element)}}};
}

const char* Origins::advice(const Origin& origin, unsigned lane) {
  if (origin.source == Source::shuffle) return "unwritten-advice-lane";
  if (origin.element.space == Space::local) return "unwritten-advice-local";
  if (origin.element.space == Space::shared) return "unwritten-advice-shared";
  if (origin.element.allocation->kind == MemoryKind::heap) return "unwritten-advice-heap";
  if (origin.element.allocation->is_array) return "unwritten-advice-array";
  const Allocation& buffer = *origin.element.allocation;
  const bool in_padding =
      buffer.pitch != 0 && origin.offsets[lane] % buffer.pitch >= buffer.row_bytes;
  return in_padding ? "unwritten-advice-pitch" : "unwritten-advice-global";
}

Finding Origins::finding(const LaunchView& launch, Mark mark, Use use,
                         const SourceLine& used_at) const {
  const Origin& origin = origins_[mark.origin];
  const SourceLine& read_at = origin.site->source;
  const bool elsewhere = used_at.line != 0 && used_at != read_at;
  const Message thread = name_thread(launch, block_, origin.warp * kWarpSize + mark.lane);
  const Message read = with(name_read(launch, origin, mark.lane),
                            {{"thread", thread}, {"use", kUses[static_cast<int>(use)]}});
  return {FindingKind::uninitialized,
          Severity::error,
          read_at,
          with_line(read, elsewhere ? used_at : SourceLine{}),
          {advice(origin, mark.lane)},
          elsewhere ? std::optional(used_at) : std::nullopt};
}

}  // namespace warpbook::sim
