#pragma once

#include <string>
#include <type_traits>

#include "harness/words.hpp"

namespace warpbook {

// A message as "id(value, value)". Of a list or a table, only its items are shown.
inline std::string outline(const Message& message) {
  std::string values;
  const auto add = [&](const std::string& value) {
    values += values.empty() || value.empty() ? value : ", " + value;
  };
  for (const Argument& argument : message.args) {
    std::visit(
        [&]<class T>(const T& value) {
          if constexpr (std::is_same_v<T, Message>) {
            add(outline(value));
          } else if constexpr (std::is_same_v<T, std::vector<Message>>) {
            for (const Message& item : value) add(outline(item));
          } else {
            add(show(value));
          }
        },
        argument.value);
  }
  if (message.id.starts_with("join-")) return values;
  return values.empty() ? message.id : text(message.id, "(", values, ")");
}

}  // namespace warpbook
