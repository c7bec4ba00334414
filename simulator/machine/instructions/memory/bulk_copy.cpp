// cp.async.bulk, of a run of bytes or of a tensor's box, and the fence for the async proxy.
#include <cstring>
#include <optional>

#include "machine/execute/block.hpp"
#include "machine/execute/launch.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/memory/bulk_chunks.hpp"
#include "machine/instructions/memory/copy_operands.hpp"
#include "machine/instructions/synchronisation/memory_barrier.hpp"

namespace warpbook::sim {
namespace {

using ptx::StateSpace;
using ptx::Type;

struct BulkForm {
  bool loads = false, is_tensor = false;
  Location shared, global;      // For a tensor, `global` is where its map is.
  std::vector<Operand> extent;  // The corner of the box, or else the size.
  Location barrier;
  std::optional<Operand> receivers;  // A bit for each block of the cluster.
};

// One thread's copy.
class BulkCopy {
 public:
  BulkCopy(Execution& execution, const Instruction& instruction, unsigned lane)
      : execution_(execution),
        warp_(execution.warp),
        instruction_(instruction),
        site_(warp_.user_site(*instruction.site, lane)),
        form_(instruction.details_as<BulkForm>()),
        lane_(lane) {}

  void run() {
    const auto shared = static_cast<std::uint32_t>(address(form_.shared));
    const std::vector<BulkChunk> chunks = form_.is_tensor ? box_at(shared) : run_at(shared);
    if (chunks.empty()) return;
    if (!form_.loads) return store(chunks);
    if (!form_.receivers) return load(chunks, SharedAddress::of(shared).block, true);
    const LaneMask ranks = execution_.get(*form_.receivers, lane_) & 0xFFFF;
    for_each_lane(ranks, [&](unsigned rank) {
      load(chunks, SharedAddress::of(warp_.parent_block.mapped(shared, rank)).block,
           rank == first_lane(ranks));
    });
  }

 private:
  [[nodiscard]] std::uint64_t address(const Location& location) const {
    return location.addresses(execution_)[lane_];
  }

  [[noreturn]] void refuse(FindingKind kind, const Message& message, const Message& advice) const {
    warp_.report(kind, site_, lane_, message, advice);
    warp_.stop(kind == FindingKind::misaligned ? LaunchOutcome::End::misaligned
                                               : LaunchOutcome::End::illegal_address,
               site_, lane_, message);
  }

  [[nodiscard]] std::vector<BulkChunk> run_at(std::uint32_t shared) const {
    const std::uint64_t bytes = execution_.get(form_.extent[0], lane_);
    if (bytes % kLargestCopy != 0) {
      refuse(FindingKind::misaligned, {"async-odd-size", {{"bytes", bytes}}},
             {"async-advice-whole-chunks"});
    }
    return chunks_of_run(shared, address(form_.global), bytes);
  }

  std::vector<BulkChunk> box_at(std::uint32_t shared) {
    constexpr std::uint32_t kAlignment = 128;
    const TensorMap map = read_map();
    std::vector<std::int64_t> corner;
    corner.reserve(form_.extent.size());
    for (const Operand& coordinate : form_.extent) {
      corner.push_back(execution_.row<std::int32_t>(coordinate)[lane_]);
    }
    if (corner.size() != map.dimensions) {
      refuse(FindingKind::bad_copy,
             {"async-other-rank", {{"coordinates", corner.size()}, {"dimensions", map.dimensions}}},
             {"async-advice-same-rank"});
    }
    if (shared % kAlignment != 0) {
      refuse(FindingKind::misaligned, {"async-tile-misaligned", {{"past", shared % kAlignment}}},
             {"async-advice-align-tile"});
    }
    if (corner[0] * map.strides[0] % kLargestCopy != 0) {
      refuse(
          FindingKind::misaligned,
          {"async-corner-misaligned", {{"x", corner[0]}, {"unit", kLargestCopy / map.strides[0]}}},
          {"async-advice-innermost-first"});
    }
    if (!form_.loads && std::ranges::min(corner) < 0) {
      refuse(FindingKind::out_of_bounds, {"async-negative-corner"},
             {"async-advice-innermost-first"});
    }
    element_bytes_ = static_cast<std::uint32_t>(map.strides[0]);
    return chunks_of_box(shared, map, corner);
  }

  TensorMap read_map() {
    const std::uint64_t at = address(form_.global);
    const bool is_own_copy = window_of(at) == Window::local && !warp_.launch.copies_grid_constants;
    if (is_own_copy || window_of(at) == Window::shared) {
      refuse(FindingKind::bad_copy, {"async-map-out-of-reach"}, {"async-advice-grid-constant"});
    }
    std::array<std::byte, sizeof(TensorMap)> bytes;
    // A thread's local bytes do not lie together.
    const std::uint32_t piece = window_of(at) == Window::local ? 4 : alignof(TensorMap);
    for (std::uint32_t done = 0; done < bytes.size(); done += piece) {
      std::memcpy(&bytes[done], touch({.size = piece}, at + done, {}, false), piece);
    }
    const auto map = std::bit_cast<TensorMap>(bytes);
    if (map.signature != TensorMap::kSignature) {
      refuse(FindingKind::bad_copy, {"async-no-map"}, {"async-advice-encode"});
    }
    return map;
  }

  std::byte* touch(AccessForm form, std::uint64_t at, std::span<const Operand> carriers,
                   bool observed = true, const std::byte* stored = nullptr) {
    form.agent = Agent::copy;
    addresses_[lane_] = at;
    if (stored) std::memcpy(&values_[lane_ * form.size], stored, form.size);
    return reach(warp_, {.form = form,
                         .site = *instruction_.site,
                         .lanes = lane_bit(lane_),
                         .addresses = addresses_,
                         .data = carriers,
                         .values = stored ? values_.data() : nullptr,
                         .observed = observed})[lane_];
  }

  // Calls `move` with the start, the size and the carriers of each piece that is in the tensor.
  template <class Move>
  void for_each_piece(const BulkChunk& chunk, Move move) const {
    const std::uint32_t size = chunk.inside == kLargestCopy ? kLargestCopy : element_bytes_;
    for (std::uint32_t at = 0; at < chunk.inside; at += size) {
      move(at, size, instruction_.results().subspan(at / 4, std::max(1U, size / 4)));
    }
  }

  // Checks the bounds of the shared side, and tells the observers.
  std::uint64_t begin(const std::vector<std::uint32_t>& shared,
                      std::optional<std::uint64_t> barrier) {
    const Block* owner = nullptr;
    const auto offset_of = [&](std::uint64_t at, std::uint32_t size) {
      const AccessKind kind = form_.loads ? AccessKind::store : AccessKind::load;
      const std::byte* place = touch({kind, StateSpace::shared, size}, at, {}, false);
      owner = &warp_.parent_block.owner_of(at);
      return static_cast<std::uint32_t>(place - owner->shared.data());
    };
    const auto counter =
        barrier ? std::optional(offset_of(*barrier, sizeof(Mbarrier))) : std::nullopt;
    std::vector<std::uint32_t> offsets;
    offsets.reserve(shared.size());
    for (const std::uint32_t at : shared) offsets.push_back(offset_of(at, kLargestCopy));
    const std::uint64_t id = ++warp_.launch.async_operations;
    warp_.launch.announce(
        &Observer::on_async_begin,
        AsyncOperation{warp_, site_, lane_, Agent::copy, id, owner->slot, offsets, counter});
    return id;
  }

  static std::vector<std::uint32_t> shared_side(const std::vector<BulkChunk>& chunks,
                                                std::uint64_t block) {
    std::vector<std::uint32_t> addresses;
    addresses.reserve(chunks.size());
    for (const BulkChunk& chunk : chunks) addresses.push_back(moved_to_block(chunk.shared, block));
    return addresses;
  }

  // A multicast reads global memory once, however many blocks receive it.
  void load(const std::vector<BulkChunk>& chunks, std::uint64_t block, bool is_observed) {
    const std::uint64_t barrier = moved_to_block(address(form_.barrier), block);
    const std::vector<std::uint32_t> shared = shared_side(chunks, block);
    begin(shared, barrier);
    for (std::size_t i = 0; i < chunks.size(); ++i) {
      std::array<std::byte, kLargestCopy> bytes{};
      warp_.announce_step(warp_.frame(), instruction_, lane_bit(lane_), Step::Kind::compute, {},
                          instruction_.results());
      for_each_piece(chunks[i], [&](std::uint32_t at, std::uint32_t size, auto carriers) {
        const AccessForm form{AccessKind::load, StateSpace::global, size};
        std::memcpy(&bytes[at], touch(form, chunks[i].global + at, carriers, is_observed), size);
      });
      const AccessForm form{AccessKind::store, StateSpace::shared, kLargestCopy};
      std::ranges::copy(bytes, touch(form, shared[i], instruction_.results(), true, bytes.data()));
    }
    count_bytes(warp_, *instruction_.site, lane_, barrier, std::ssize(chunks) * kLargestCopy);
  }

  void store(std::vector<BulkChunk> chunks) {
    std::erase_if(chunks, [](const BulkChunk& chunk) { return chunk.inside == 0; });
    if (chunks.empty()) return;
    std::vector<std::uint32_t> shared = shared_side(chunks, 0);
    const std::uint64_t id = begin(shared, std::nullopt);
    // A GPU stores all 16 bytes, even where the tensor's row ends among them.
    const std::span<const Operand> carriers = instruction_.results();
    for (const BulkChunk& chunk : chunks) {
      const std::byte* from =
          touch({AccessKind::load, StateSpace::shared, kLargestCopy}, chunk.shared, carriers);
      const AccessForm form{AccessKind::store, StateSpace::global, kLargestCopy};
      std::memcpy(touch(form, chunk.global, carriers, true, from), from, kLargestCopy);
    }
    warp_.pending_reads.add({&site_, lane_bit(lane_), Agent::copy, id, std::move(shared)});
  }

  Execution& execution_;
  Warp& warp_;
  const Instruction& instruction_;
  const Site& site_;
  const BulkForm& form_;
  const unsigned lane_;
  std::uint32_t element_bytes_ = kLargestCopy;
  PerLane<std::uint64_t> addresses_{};
  std::array<std::byte, kWarpSize * kLargestCopy> values_{};
};

void copy_in_bulk(Execution& execution, const Instruction& instruction) {
  for_each_lane(execution.lanes,
                [&](unsigned lane) { BulkCopy(execution, instruction, lane).run(); });
}

void take_global_side(Decoder& decoder, BulkForm& form, ptx::Operand operand) {
  if (form.is_tensor) {
    if (operand.kind != ptx::Operand::Kind::indexed) throw Unsupported{};
    for (const ptx::Operand& coordinate : operand.items) {
      decoder.add_source(coordinate, Type::s32);
      form.extent.push_back(decoder.instruction.operands.back());
    }
    operand.kind = ptx::Operand::Kind::address;
  }
  form.global = {decoder, operand, form.is_tensor ? StateSpace::generic : StateSpace::global};
}

Handler decode_bulk_copy(Decoder& decoder) {
  BulkForm form;
  form.is_tensor = decoder.take("tensor") && decoder.take_one_of({"1d", "2d", "3d", "4d", "5d"});
  decoder.take("tile");
  const StateSpace to = decoder.take_space(), from = decoder.take_space();
  form.loads = to == StateSpace::shared;
  if (from != (form.loads ? StateSpace::global : StateSpace::shared) ||
      !decoder.take(form.loads ? "mbarrier::complete_tx::bytes" : "bulk_group")) {
    return nullptr;
  }
  add_carriers(decoder);
  form.shared = {decoder, decoder.operand(form.loads ? 0 : 1), StateSpace::shared};
  take_global_side(decoder, form, decoder.operand(form.loads ? 1 : 0));
  std::size_t next = 2;
  const auto take_word = [&] {
    decoder.add_source(decoder.operand(next++), Type::u32);
    return decoder.instruction.operands.back();
  };
  if (!form.is_tensor) form.extent = {take_word()};
  if (form.loads) form.barrier = {decoder, decoder.operand(next++), StateSpace::shared};
  if (decoder.take("multicast::cluster")) form.receivers = take_word();
  if (decoder.take("L2::cache_hint")) decoder.operand(next);
  decoder.set_details(std::move(form));
  return copy_in_bulk;
}

// For what only a cache or another proxy would notice.
Handler ignore_statement(Decoder& decoder) {
  while (!decoder.modifiers_left().empty()) decoder.take(decoder.modifiers_left().front());
  if (decoder.operand_count() > 0) decoder.operand(decoder.operand_count() - 1);
  return [](Execution&, const Instruction&) {};
}

Handler decode_bulk(Decoder& decoder) {
  if (!decoder.take("async") || !decoder.take("bulk") || decoder.take("reduce")) return nullptr;
  if (decoder.take("prefetch")) return ignore_statement(decoder);
  if (decoder.take("commit_group")) {
    return [](Execution& execution, const Instruction&) {
      execution.warp.pending_reads.commit(Agent::copy, execution.lanes);
    };
  }
  if (!decoder.take("wait_group")) return decode_bulk_copy(decoder);
  decoder.take("read");
  add_carriers(decoder);
  decoder.instruction.immediate = decoder.operand(0).value;
  return [](Execution& execution, const Instruction& instruction) {
    execution.warp.pending_reads.wait(execution, Agent::copy, instruction.immediate,
                                      instruction.operands[0]);
  };
}

Handler decode_proxy_fence(Decoder& decoder) {
  if (!decoder.take("proxy")) return nullptr;
  if (!decoder.take("async") || decoder.take("global")) return ignore_statement(decoder);
  decoder.take_space();
  return [](Execution& execution, const Instruction&) {
    execution.warp.launch.announce(&Observer::on_proxy_fence, execution.warp);
  };
}

}  // namespace

void add_bulk_copies(InstructionSet& set) { set.add("cp", decode_bulk); }

void add_proxy_instructions(InstructionSet& set) {
  set.add("fence", decode_proxy_fence);
  set.add("prefetch", [](Decoder& decoder) {
    return decoder.take("tensormap") ? ignore_statement(decoder) : nullptr;
  });
}

}  // namespace warpbook::sim
