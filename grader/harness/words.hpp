// What a check says: a message from the catalogue, or a sentence in its author's own words.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "warpbook_message.hpp"

namespace warpbook {

struct Text : Message {
  Text(Message message = {}) : Message(std::move(message)) {}
  Text(const std::string& words);
  Text(const char* words) : Text(std::string(words)) {}
};

// A number in the fewest digits that identify it, or a string as it is.
template <class T>
std::string show(const T& value) {
  if constexpr (std::is_floating_point_v<T>) {
    std::array<char, 64> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value).ptr};
  } else if constexpr (std::is_integral_v<T>) {
    return std::to_string(value);
  } else {
    return std::string(value);
  }
}

// text("n = ", 257) is "n = 257".
std::string text(const auto&... parts) { return (show(parts) + ...); }

// counted(1, "block") is "1 block", and counted(2, "block") "2 blocks".
inline std::string counted(std::uint64_t count, std::string_view noun) {
  return text(count, " ", noun, count == 1 ? "" : "s");
}

}  // namespace warpbook
