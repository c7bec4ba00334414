// suld and sust, which move a surface's bytes as they are.
#include <algorithm>
#include <cstring>

#include "machine/execute/memory_access.hpp"
#include "machine/execute/warp.hpp"
#include "machine/instructions/families.hpp"
#include "machine/instructions/memory/access_form.hpp"
#include "machine/instructions/texture/image_operand.hpp"

namespace warpbook::sim {
namespace {

constexpr std::uint32_t kMaxSurfaceAccessBytes = 16;

// In the order of .trap, .clamp and .zero.
enum class Boundary : std::uint8_t { trap, clamp, zero };

struct SurfaceForm {
  AccessForm access;
  ImageOperand image;
  Boundary boundary;
  std::uint32_t elements;  // They are the instruction's first operands.

  [[nodiscard]] std::size_t element_bytes() const { return access.size / elements; }
};

// x is in bytes, and z may be a layer.
using SurfacePosition = std::array<std::int64_t, 3>;

SurfacePosition position_of(const Execution& execution, const ImageOperand& image, unsigned lane) {
  const auto& [x, y, z] = image.coordinates;
  const auto value = [&](const Operand& from) { return execution.row<std::int32_t>(from)[lane]; };
  return {value(x), value(y), is_layered(image.geometry) ? value(image.layer) & 0xFFFF : value(z)};
}

[[noreturn, gnu::cold]] void refuse_position(Warp& warp, const Instruction& instruction,
                                             unsigned lane, const TextureObject& surface,
                                             const SurfacePosition& at) {
  const AccessForm& access = instruction.details_as<SurfaceForm>().access;
  const Image& image = surface.levels[0];
  const bool misaligned = at[0] % access.size != 0;
  const Message message{misaligned ? "texture-surface-misaligned" : "texture-outside-surface",
                        {{"access", access.kind == AccessKind::load ? "read" : "write"},
                         {"size", access.size},
                         {"object", name_object(surface)},
                         {"x", at[0]},
                         {"y", at[1]},
                         {"z", at[2]},
                         {"shape", name_shape(image)}}};
  warp.report(misaligned ? FindingKind::misaligned : FindingKind::out_of_bounds, *instruction.site,
              lane, message,
              {misaligned ? "texture-advice-x-in-bytes" : "texture-advice-guard-surface"});
  warp.stop(misaligned ? LaunchOutcome::End::misaligned : LaunchOutcome::End::illegal_address,
            *instruction.site, lane, message);
}

// 0 if the lane touches nothing.
std::uint64_t surface_address(Execution& execution, const Instruction& instruction, unsigned lane,
                              const TextureObject& surface) {
  const auto& form = instruction.details_as<SurfaceForm>();
  const Image& image = surface.levels[0];
  const std::int64_t size = form.access.size;
  const SurfacePosition wanted = position_of(execution, form.image, lane);
  const SurfacePosition last{(static_cast<std::int64_t>(image.row_bytes()) / size - 1) * size,
                             image.size[1] - 1, image.size[2] - 1};
  SurfacePosition at;
  for (std::size_t i = 0; i < at.size(); ++i) {
    at[i] = std::min(std::max<std::int64_t>(wanted[i], 0), last[i]);
  }
  const bool found = at[0] >= 0 && (at == wanted || form.boundary == Boundary::clamp);
  if (wanted[0] % size != 0 || (!found && form.boundary == Boundary::trap)) {
    refuse_position(execution.warp, instruction, lane, surface, wanted);
  }
  return found ? image.row_address(at[1], at[2]) + at[0] : 0;
}

// Returns the lanes that touch memory.
LaneMask find_addresses(Execution& execution, const Instruction& instruction,
                        PerLane<std::uint64_t>& addresses) {
  for (LaneMask left = execution.lanes; left != 0;) {
    const ObjectUse use =
        first_object(execution, instruction, instruction.details_as<SurfaceForm>().image, left);
    left &= ~use.lanes;
    if (use.object == nullptr) continue;
    for_each_lane(use.lanes, [&](unsigned lane) {
      addresses[lane] = surface_address(execution, instruction, lane, *use.object);
    });
  }
  return lanes_where([&](unsigned lane) { return addresses[lane] != 0; });
}

using SurfaceBytes = std::array<std::byte, std::size_t{kWarpSize} * kMaxSurfaceAccessBytes>;

// The rows of an array have no gaps here, so an access that is wider than a texel may be aligned in
// its row and not in memory. It is then checked in pieces. `stored` is empty for a load.
Places reach_surface(Warp& warp, const Instruction& instruction, LaneMask lanes,
                     PerLane<std::uint64_t> addresses, const SurfaceBytes& stored = {}) {
  const auto& form = instruction.details_as<SurfaceForm>();
  std::uint64_t bits = form.access.size;
  for (const std::uint64_t address : addresses) bits |= address;
  AccessForm piece = form.access;
  piece.size = static_cast<std::uint32_t>(bits & -bits);
  const auto data =
      std::span(instruction.operands).first(piece.size == form.access.size ? form.elements : 1);
  Places starts{};
  for (std::size_t offset = 0; offset < form.access.size; offset += piece.size) {
    SurfaceBytes values{};
    for_each_lane(lanes, [&](std::size_t lane) {
      std::memcpy(&values[lane * piece.size], &stored[lane * form.access.size + offset],
                  piece.size);
    });
    const Places places =
        reach(warp, {piece, *instruction.site, lanes, addresses, form.image.coordinates[0], data,
                     piece.kind == AccessKind::store ? values.data() : nullptr});
    if (offset == 0) starts = places;
    for (std::uint64_t& address : addresses) address += piece.size;
  }
  return starts;
}

void load_from_surface(Execution& execution, const Instruction& instruction) {
  const auto& form = instruction.details_as<SurfaceForm>();
  Warp& warp = execution.warp;
  PerLane<std::uint64_t> addresses{};
  const LaneMask inside = find_addresses(execution, instruction, addresses);
  const Places places = reach_surface(warp, instruction, inside, addresses);
  if (const LaneMask outside = execution.lanes & ~inside; outside != 0 && warp.traced != 0) {
    warp.announce_step(warp.frame(), instruction, outside, Step::Kind::compute, {},
                       instruction.results());
  }
  const std::size_t bytes = form.element_bytes();
  for_each_lane(execution.lanes, [&](unsigned lane) {
    for (std::size_t i = 0; i < form.elements; ++i) {
      std::uint64_t value = 0;
      if (addresses[lane] != 0) std::memcpy(&value, places[lane] + i * bytes, bytes);
      execution.set(instruction.operands[i], lane, value);
    }
  });
}

void store_to_surface(Execution& execution, const Instruction& instruction) {
  const auto& form = instruction.details_as<SurfaceForm>();
  PerLane<std::uint64_t> addresses{};
  const LaneMask inside = find_addresses(execution, instruction, addresses);
  const std::size_t size = form.access.size, bytes = form.element_bytes();
  SurfaceBytes values{};
  for_each_lane(inside, [&](unsigned lane) {
    for (std::size_t i = 0; i < form.elements; ++i) {
      const std::uint64_t value = execution.get(instruction.operands[i], lane);
      std::memcpy(&values[lane * size + i * bytes], &value, bytes);
    }
  });
  const Places places = reach_surface(execution.warp, instruction, inside, addresses, values);
  for_each_lane(inside,
                [&](unsigned lane) { std::memcpy(places[lane], &values[lane * size], size); });
}

Handler decode_surface_access(Decoder& decoder, AccessKind kind) {
  const bool loads = kind == AccessKind::load;
  const Geometry geometry = take_geometry(decoder);
  const auto boundary =
      static_cast<Boundary>(decoder.take_one_of({"trap", "clamp", "zero"}).value_or(0));
  decoder.take_one_of({"ca", "cg", "cs", "cv", "wb", "wt"});
  const ptx::Type type = decoder.take_type();
  const std::span<const ptx::Operand> elements = take_vector(decoder, loads ? 0 : 1);
  const auto count = static_cast<std::uint32_t>(elements.size());
  const AccessForm access{kind, ptx::StateSpace::global, count * ptx::size_of(type)};
  if (!decoder.take("b") || type == ptx::Type::pred || access.size > kMaxSurfaceAccessBytes) {
    return nullptr;
  }
  for (const ptx::Operand& element : elements) {
    loads ? decoder.add_result(element, type) : decoder.add_source(element, type);
  }
  const ImageOperand image = add_image_operand(decoder, loads ? 1 : 0, TextureObject::Kind::surface,
                                               geometry, ptx::Type::s32);
  decoder.set_details(SurfaceForm{access, image, boundary, count});
  decoder.instruction.flow = Flow::announced_by_handler;
  return loads ? load_from_surface : store_to_surface;
}

}  // namespace

void add_surface_accesses(InstructionSet& set) {
  set.add("suld",
          [](Decoder& decoder) { return decode_surface_access(decoder, AccessKind::load); });
  set.add("sust",
          [](Decoder& decoder) { return decode_surface_access(decoder, AccessKind::store); });
}

}  // namespace warpbook::sim
