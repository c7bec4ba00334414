// The simulator's values as JSON. Only source files include this, as it is slow to compile.
#pragma once

#include "analyses/analyses.hpp"
#include "warpbook_message_json.hpp"

namespace warpbook::sim {

using Json = nlohmann::json;

inline void to_json(Json& json, const Dim3& shape) { json = {shape.x, shape.y, shape.z}; }

inline void to_json(Json& json, const SourceLine& source) {
  json = {{"file", source.file}, {"line", source.line}};
}

inline void to_json(Json& json, const Counts& counts) {
  for (const Count count : kEveryCount) json[name_of(count)] = counts[count];
}

}  // namespace warpbook::sim
