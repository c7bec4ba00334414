#pragma once

#include <cstddef>

#include "machine/decode/decoder.hpp"
#include "machine/execution.hpp"
#include "machine/textures/texture_objects.hpp"

// The operand `[object, {coordinates}]` of texture and surface instructions.
namespace warpbook::sim {

struct ImageOperand {
  TextureObject::Kind kind = TextureObject::Kind::texture;
  Geometry geometry = Geometry::line;
  Operand handle, layer;  // What the instruction does not name is the constant 0.
  std::array<Operand, 3> coordinates;
};

Geometry take_geometry(Decoder& decoder);

// Adds the handle, the layer and three coordinates of `type` to the instruction's sources.
ImageOperand add_image_operand(Decoder& decoder, std::size_t index, TextureObject::Kind kind,
                               Geometry geometry, ptx::Type type);

// Lanes that name the same object.
struct ObjectUse {
  const TextureObject* object;
  LaneMask lanes;
};

// The object of the first of `lanes`. Null, with a finding, if the instruction cannot use it.
ObjectUse first_object(Execution& execution, const Instruction& instruction,
                       const ImageOperand& operand, LaneMask lanes);

}  // namespace warpbook::sim
