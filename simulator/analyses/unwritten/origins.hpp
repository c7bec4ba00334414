#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "analyses/element.hpp"
#include "analyses/unwritten/marks.hpp"
#include "analyses/unwritten/shadow_memory.hpp"
#include "core/finding.hpp"

namespace warpbook::sim {

// What makes an unwritten value matter.
enum class Use { branch, address, atomic_operand, atomic_target, printed, computed_store, copy };

// The reads of unwritten values in one block, so that a later use can be reported at its read.
class Origins {
 public:
  // Of a register that was never assigned, until something other than a copy reads it.
  static constexpr std::uint32_t kUnassigned = 1;

  void begin_block(std::uint64_t block);

  // Makes this load the origin of the lanes of `value` that have none yet.
  void read_from_memory(const Piece& piece, Marked& value);
  // The same for lanes that come from an unassigned register.
  void read_from_register(const WarpView& warp, const Site& site, Marked& value);
  // The result of a shuffle in the lanes whose source lane took no part.
  Marked read_from_lanes(const WarpView& warp, const Site& site, LaneMask lanes,
                         const std::uint8_t* source_lanes);

  [[nodiscard]] const Site& site(Mark mark) const { return *origins_[mark.origin].site; }
  [[nodiscard]] Finding finding(const LaunchView& launch, Mark mark, Use use,
                                const SourceLine& used_at) const;

 private:
  enum class Source { variable, shuffle, memory };
  // An instruction's reads in one warp: the latest for each lane.
  struct Origin {
    const Site* site = nullptr;
    std::uint32_t warp = 0;
    Source source = Source::variable;
    Element element{Space::local};
    PerLane<std::uint64_t> offsets{};  // For a shuffle, the lanes that were read.
  };

  std::uint32_t find(const Origin& origin);
  [[nodiscard]] static Message name_read(const LaunchView& launch, const Origin& origin,
                                         unsigned lane);
  [[nodiscard]] static const char* advice(const Origin& origin, unsigned lane);

  std::uint64_t block_ = 0;
  std::vector<Origin> origins_;
  std::unordered_map<std::uint64_t, std::uint32_t> index_;
};

}  // namespace warpbook::sim
