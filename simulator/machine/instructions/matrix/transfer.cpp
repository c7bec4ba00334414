// Fragments to and from memory: wmma.load, wmma.store, ldmatrix and stmatrix. Also movmatrix.
#include <algorithm>
#include <cstring>

#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/matrix/fragment.hpp"
#include "machine/instructions/memory/access_form.hpp"

namespace warpbook::sim {
namespace {

using ptx::Type;

// The warp moves a matrix as one, so what any lane does next comes after all of it.
void finish_together(const Execution& execution) {
  execution.warp.launch.announce(&Observer::on_warp_sync, execution.warp, kAllLanes);
}

struct FragmentTransfer {
  Fragment fragment;
  AccessForm form;  // Of a run, if that is contiguous in memory, or else of one element.
  bool row_major;
  unsigned line_bytes;  // Of a row or a column, whichever is contiguous in memory.
};

// A GPU may forgive these, or quietly move the wrong elements.
void check_tile(const Warp& warp, const Instruction& instruction,
                const PerLane<std::uint64_t>& origins, const PerLane<std::int32_t>& strides) {
  const auto& transfer = instruction.details_as<FragmentTransfer>();
  const Site& site = *instruction.site;
  // A tile that is narrower than the documented alignment could not keep to it.
  const unsigned alignment = std::min(32U, transfer.line_bytes);
  const unsigned stride_unit = std::min(16U, transfer.line_bytes) / transfer.fragment.element_bytes;
  if (const LaneMask differing = lanes_where([&](unsigned lane) {
        return origins[lane] != origins[0] || strides[lane] != strides[0];
      })) {
    warp.report(FindingKind::barrier_divergence, site, first_lane(differing),
                {"matrix-tiles-differ"}, {"matrix-advice-one-tile"});
  } else if (strides[0] % static_cast<int>(stride_unit) != 0) {
    warp.report(FindingKind::misaligned, site, 0,
                {"matrix-odd-stride", {{"stride", strides[0]}, {"unit", stride_unit}}},
                {"matrix-advice-pad-rows"});
  } else if (origins[0] % alignment != 0) {
    warp.report(FindingKind::misaligned, site, 0,
                {"matrix-misaligned", {{"past", origins[0] % alignment}, {"alignment", alignment}}},
                {"matrix-advice-align-tile"});
  }
}

// The last two operands are the stride, in elements, and the address.
void transfer_fragment(Execution& execution, const Instruction& instruction) {
  require_whole_warp(execution, instruction);
  const auto& transfer = instruction.details_as<FragmentTransfer>();
  const Fragment& fragment = transfer.fragment;
  const Operand &base = instruction.operands.back(),
                &stride = instruction.operands[instruction.operands.size() - 2];
  const PerLane<std::uint64_t> origins = addresses_of(execution, base, instruction.immediate);
  PerLane<std::int32_t> strides;
  std::memcpy(strides.data(), execution.row<std::int32_t>(stride), sizeof strides);
  check_tile(execution.warp, instruction, origins, strides);
  const std::size_t size = fragment.element_bytes, elements = fragment.places.size();
  const unsigned count = transfer.form.size / size;
  const bool stores = transfer.form.kind == AccessKind::store;

  for (unsigned first = 0; first < elements; first += count) {
    PerLane<std::uint64_t> addresses;
    std::byte values[kWarpSize * 2 * sizeof(double)];
    for_each_lane(kAllLanes, [&](unsigned lane) {
      const auto [row, column] = fragment.places[first][lane];
      const std::int64_t line = transfer.row_major ? row : column;
      addresses[lane] =
          origins[lane] + (line * strides[lane] + (transfer.row_major ? column : row)) * size;
      for (unsigned i = 0; stores && i < count; ++i) {
        const std::uint64_t bits = fragment.get(execution, first + i, lane);
        std::memcpy(&values[(lane * count + i) * size], &bits, size);
      }
    });
    const Places places =
        reach(execution.warp, {transfer.form, *instruction.site, kAllLanes, addresses, base,
                               fragment.registers_of(first, count), stores ? values : nullptr});
    for_each_lane(kAllLanes, [&](unsigned lane) {
      if (stores) std::memcpy(places[lane], &values[lane * count * size], count * size);
      for (unsigned i = 0; !stores && i < count; ++i) {
        std::uint64_t bits = 0;
        std::memcpy(&bits, places[lane] + i * size, size);
        fragment.set(execution, first + i, lane, bits);
      }
    });
  }

  const std::size_t distinct = fragment.registers_of(0, elements).size();
  for (std::size_t i = distinct; !stores && i < fragment.registers.size(); ++i) {
    const Operand &repeat = fragment.registers[i], &original = fragment.registers[i - distinct];
    execution.warp.announce_step(execution.warp.frame(), instruction, kAllLanes, Step::Kind::copy,
                                 {&original, 1}, {&repeat, 1});
    execution.blend(repeat, execution.row<std::byte>(original), kAllLanes);
  }
  finish_together(execution);
}

Handler decode_wmma_transfer(Decoder& decoder) {
  const bool stores = decoder.take("store");
  if (!stores && !decoder.take("load")) return nullptr;
  const auto matrix = decoder.take_one_of({"a", "b", stores ? "d" : "c"});
  const auto layout = decoder.take_one_of({"row", "col"});
  if (!matrix || !layout) return nullptr;
  take_warp_wide(decoder);
  const auto role = static_cast<MatrixRole>(*matrix);
  const MatrixShape shape = take_shape(decoder);
  AccessForm form = take_access_form(decoder, stores ? AccessKind::store : AccessKind::load);
  Fragment fragment(decoder, stores ? 1 : 0, !stores, shape, role, decoder.take_type());
  const bool row_major = *layout == 0;
  const bool runs_along_rows = fragment.places[0][1].row == 0;
  form.size = fragment.element_bytes * (runs_along_rows == row_major ? fragment.run : 1);
  const unsigned rows = role == MatrixRole::b ? shape.k : shape.m;
  const unsigned columns = role == MatrixRole::a ? shape.k : shape.n;
  const unsigned line = row_major ? columns : rows, line_bytes = line * fragment.element_bytes;
  if (decoder.operand_count() > 2) {
    decoder.add_source(decoder.operand(2), Type::s32);
  } else {
    decoder.add_constant(line, Type::s32);
  }
  decoder.add_address(decoder.operand(stores ? 0 : 1), form.space);
  decoder.set_details(FragmentTransfer{std::move(fragment), form, row_major, line_bytes});
  decoder.instruction.flow = Flow::announced_by_handler;
  return transfer_fragment;
}

// A tile is 8 by 8 values of 16 bits, in one register: four lanes hold a row.
PerLane<std::uint32_t> read_tile(const std::uint32_t* words, bool transposes) {
  std::uint16_t cells[8][8], turned[8][8];
  std::memcpy(cells, words, sizeof cells);
  for (unsigned i = 0; i < 64; ++i) turned[i / 8][i % 8] = cells[i % 8][i / 8];
  return std::bit_cast<PerLane<std::uint32_t>>(transposes ? turned : cells);
}

struct TileTransfer {
  AccessForm form;
  bool transposes;
};

// The operands are the tiles and then the address. Lane i names row i % 8 of tile i / 8.
void transfer_tiles(Execution& execution, const Instruction& instruction) {
  require_whole_warp(execution, instruction);
  const auto& transfer = instruction.details_as<TileTransfer>();
  const Operand& base = instruction.operands.back();
  const PerLane<std::uint64_t> rows = addresses_of(execution, base, instruction.immediate);
  const std::size_t tiles = instruction.operands.size() - 1;
  const bool stores = transfer.form.kind == AccessKind::store;
  AccessForm whole_row = transfer.form;
  whole_row.size = 16;
  reach(execution.warp, {.form = whole_row,
                         .site = *instruction.site,
                         .lanes = kAllLanes >> (kWarpSize - 8 * tiles),
                         .addresses = rows,
                         .observed = false});

  for (std::size_t tile = 0; tile < tiles; ++tile) {
    const Operand& held = instruction.operands[tile];
    PerLane<std::uint64_t> addresses;
    for_each_lane(kAllLanes, [&](unsigned lane) {
      addresses[lane] = rows[8 * tile + lane / 4] + lane % 4 * 4;
    });
    PerLane<std::uint32_t> words =
        read_tile(execution.row<std::uint32_t>(held), transfer.transposes);
    const Places places = reach(execution.warp, {transfer.form,
                                                 *instruction.site,
                                                 kAllLanes,
                                                 addresses,
                                                 {},
                                                 {&held, 1},
                                                 stores ? words.data() : nullptr});
    for_each_lane(kAllLanes, [&](unsigned lane) {
      stores ? std::memcpy(places[lane], &words[lane], 4)
             : std::memcpy(&words[lane], places[lane], 4);
    });
    if (!stores)
      execution.blend(held, read_tile(words.data(), transfer.transposes).data(), kAllLanes);
  }
  finish_together(execution);
}

Handler tile_transfer(Decoder& decoder, AccessKind kind) {
  take_warp_wide(decoder);
  const bool stores = kind == AccessKind::store;
  const auto count = decoder.take_one_of({"x1", "x2", "x4"});
  const std::span<const ptx::Operand> tiles = decoder.elements(stores ? 1 : 0);
  if (!count || tiles.size() != 1U << *count || !decoder.take("m8n8") || !decoder.take("b16")) {
    return nullptr;
  }
  AccessForm form = take_access_form(decoder, kind);
  form.size = 4;
  for (const ptx::Operand& tile : tiles) {
    stores ? decoder.add_source(tile, Type::b32) : decoder.add_result(tile, Type::b32);
  }
  decoder.add_address(decoder.operand(stores ? 0 : 1), form.space);
  decoder.set_details(TileTransfer{form, decoder.take("trans")});
  decoder.instruction.flow = Flow::announced_by_handler;
  return transfer_tiles;
}

Handler decode_movmatrix(Decoder& decoder) {
  take_warp_wide(decoder);
  if (!decoder.take("m8n8") || !decoder.take("trans") || !decoder.take("b16")) return nullptr;
  decoder.add_operands({Type::b32, Type::b32});
  return [](Execution& execution, const Instruction& instruction) {
    require_whole_warp(execution, instruction);
    const auto turned = read_tile(execution.row<std::uint32_t>(instruction.operands[1]), true);
    execution.blend(instruction.operands[0], turned.data(), kAllLanes);
  };
}

}  // namespace

void add_matrix_transfers(InstructionSet& set) {
  set.add("wmma", decode_wmma_transfer);
  set.add("ldmatrix", [](Decoder& decoder) { return tile_transfer(decoder, AccessKind::load); });
  set.add("stmatrix", [](Decoder& decoder) { return tile_transfer(decoder, AccessKind::store); });
  set.add("movmatrix", decode_movmatrix);
}

}  // namespace warpbook::sim
