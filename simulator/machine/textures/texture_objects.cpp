#include "machine/textures/texture_objects.hpp"

#include "machine/names.hpp"

namespace warpbook::sim {

Message name_object(const TextureObject& object) {
  return with_line({"texture-object", {{"kind", name_of(object.kind)}}},
                   object.created_at.resolve());
}

Message name_shape(const Image& image) {
  return {"texture-shape",
          {{"width", image.size[0]},
           {"bytes", image.row_bytes()},
           {"height", image.size[1]},
           {"depth", image.size[2]}}};
}

}  // namespace warpbook::sim
