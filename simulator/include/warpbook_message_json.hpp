// A message on the wire: {"id": "name-byte", "args": {"byte": 64, "buffer": {"id": ...}}}.
// An empty one is "".
#pragma once

#include <nlohmann/json.hpp>

#include "warpbook_message.hpp"

namespace warpbook {

inline void to_json(nlohmann::json& json, const Message& message) {
  nlohmann::json args = nlohmann::json::object();
  for (const Argument& argument : message.args) {
    std::visit([&](const auto& value) { args[argument.name] = value; }, argument.value);
  }
  json = message.empty() ? nlohmann::json("")
                         : nlohmann::json{{"id", message.id}, {"args", std::move(args)}};
}

// One line, whatever bytes the program's own names and output hold.
inline std::string json_line(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace warpbook
