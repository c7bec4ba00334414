#include "machine/instructions/texture/image_operand.hpp"

#include "machine/execute/launch.hpp"
#include "machine/execute/warp.hpp"
#include "machine/names.hpp"

namespace warpbook::sim {
namespace {

Message name_geometry(Geometry geometry) {
  static constexpr const char* kNames[] = {"line",          "plane", "volume",       "layered-line",
                                           "layered-plane", "cube",  "layered-cube", "buffer"};
  return {"texture-geometry", {{"geometry", kNames[static_cast<int>(geometry)]}}};
}

// A GPU stores some geometries alike. Any other mismatch reads as zero.
bool can_index(Geometry actual, const ImageOperand& operand) {
  const auto is_flat = [&](Geometry geometry) {
    if (geometry == Geometry::plane || geometry == Geometry::layered_plane) return true;
    return operand.kind == TextureObject::Kind::texture ? geometry == Geometry::line
                                                        : is_cube(geometry);
  };
  return actual == operand.geometry || (is_flat(actual) && is_flat(operand.geometry));
}

const TextureObject* checked_object(const Warp& warp, const Site& site, unsigned lane,
                                    const ImageOperand& operand, std::uint64_t handle) {
  const TextureObject* object = warp.launch.machine.textures.find(handle);
  if (object == nullptr || object->kind != operand.kind) {
    const Argument kind{"kind", name_of(operand.kind)};
    warp.report(FindingKind::bad_texture, site, lane,
                {"texture-no-object", {kind, {"handle", handle}}},
                {"texture-advice-create", {kind}});
    return nullptr;
  }
  if (object->destroyed_serial < warp.launch.config.serial) {
    const Message use{"texture-destroyed", {{"object", name_object(*object)}}};
    warp.report(FindingKind::use_after_free, site, lane,
                with_line(use, object->destroyed_at.resolve()), {"texture-advice-destroy-later"});
  }
  const Geometry actual = object->levels[0].geometry;
  if (can_index(actual, operand)) return object;
  warp.report(FindingKind::bad_texture, site, lane,
              {"texture-wrong-geometry",
               {{"object", name_object(*object)},
                {"used", name_geometry(operand.geometry)},
                {"actual", name_geometry(actual)}}},
              {"texture-advice-geometry"});
  return nullptr;
}

}  // namespace

Geometry take_geometry(Decoder& decoder) {
  const auto found = decoder.take_one_of({"1d", "2d", "3d", "a1d", "a2d", "cube", "acube"});
  if (!found) throw Unsupported{};
  return static_cast<Geometry>(*found);
}

ImageOperand add_image_operand(Decoder& decoder, std::size_t index, TextureObject::Kind kind,
                               Geometry geometry, ptx::Type type) {
  const ptx::Operand& whole = decoder.operand(index);
  if (whole.kind != ptx::Operand::Kind::indexed) {
    throw Unsupported{{"unsupported-operand-kind", {{"name", whole.name}}}};
  }
  const std::size_t layers = is_layered(geometry) ? 1 : 0;
  const std::size_t axes = is_cube(geometry) ? 3 : axes_of(geometry);
  if (whole.items.size() < layers + axes) throw Unsupported{{"unsupported-vector-length"}};

  const ptx::Operand zero{.kind = ptx::Operand::Kind::integer, .name = {}, .items = {}};
  const auto add = [&decoder](const ptx::Operand& source, ptx::Type as) {
    decoder.add_source(source, as);
    return decoder.instruction.operands.back();
  };
  const Operand handle = add({.name = whole.name, .items = {}}, ptx::Type::u64);
  const Operand layer = add(layers != 0 ? whole.items[0] : zero, ptx::Type::u32);
  ImageOperand operand{kind, geometry, handle, layer, {}};
  for (std::size_t axis = 0; axis < operand.coordinates.size(); ++axis) {
    operand.coordinates[axis] = add(axis < axes ? whole.items[layers + axis] : zero, type);
  }
  return operand;
}

ObjectUse first_object(Execution& execution, const Instruction& instruction,
                       const ImageOperand& operand, LaneMask lanes) {
  const unsigned lane = first_lane(lanes);
  const auto* handles = execution.row<std::uint64_t>(operand.handle);
  return {checked_object(execution.warp, *instruction.site, lane, operand, handles[lane]),
          lanes & lanes_where([&](unsigned other) { return handles[other] == handles[lane]; })};
}

}  // namespace warpbook::sim
