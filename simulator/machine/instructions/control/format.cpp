#include "machine/instructions/control/format.hpp"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstdio>
#include <optional>

namespace warpbook::sim {
namespace {

constexpr int kMaxFieldWidth = 1 << 16;

// %[flags][width][.precision][length]letter
struct Conversion {
  std::string_view flags, length;
  int width = 0, precision = -1;
  char letter = '\0';
};

std::string_view take_any_of(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

int take_field(std::string_view& text, FormatArguments& arguments) {
  int value = 0;
  if (text.starts_with('*')) {
    text.remove_prefix(1);
    value = static_cast<int>(arguments.next(4));
  } else {
    const std::string_view digits = take_any_of(text, "0123456789");
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
  }
  return std::clamp(value, -kMaxFieldWidth, kMaxFieldWidth);
}

// `text` follows the percent sign.
Conversion take_conversion(std::string_view& text, FormatArguments& arguments) {
  Conversion conversion;
  conversion.flags = take_any_of(text, "-+ #0");
  conversion.width = take_field(text, arguments);
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    conversion.precision = take_field(text, arguments);
  }
  conversion.length = take_any_of(text, "hlzjt");
  if (!text.empty()) {
    conversion.letter = text.front();
    text.remove_prefix(1);
  }
  return conversion;
}

template <class T>
std::string print(const Conversion& conversion, std::string_view length, T value) {
  const std::string pattern =
      "%" + std::string(conversion.flags) + "*.*" + std::string(length) + conversion.letter;
  const auto print_into = [&](char* buffer, std::size_t size) {
    return std::snprintf(buffer, size, pattern.c_str(), conversion.width, conversion.precision,
                         value);
  };
  std::string text(std::max(print_into(nullptr, 0), 0), '\0');
  print_into(text.data(), text.size() + 1);
  return text;
}

std::optional<std::string> convert(const Conversion& conversion, FormatArguments& arguments) {
  const auto is_one_of = [&](std::string_view letters) {
    return letters.find(conversion.letter) != std::string_view::npos;
  };
  if (is_one_of("diouxX") && conversion.length.find_first_of("lzjt") != std::string_view::npos) {
    return print(conversion, "ll", static_cast<long long>(arguments.next(8)));
  }
  if (is_one_of("diouxX")) {
    return print(conversion, conversion.length.substr(0, 2), static_cast<int>(arguments.next(4)));
  }
  if (is_one_of("fFeEgGaA")) return print(conversion, "", std::bit_cast<double>(arguments.next(8)));
  if (is_one_of("c")) return print(conversion, "", static_cast<int>(arguments.next(4)));
  if (is_one_of("p")) return print(conversion, "", reinterpret_cast<void*>(arguments.next(8)));
  if (is_one_of("s")) {
    const std::uint64_t address = arguments.next(8);
    const std::size_t limit = conversion.precision < 0 ? std::string::npos : conversion.precision;
    const std::string text = address == 0 ? "(null)" : arguments.string_at(address, limit);
    return print(conversion, "", text.c_str());
  }
  return is_one_of("%") ? std::optional("%") : std::nullopt;
}

}  // namespace

std::string format(std::string_view pattern, FormatArguments& arguments) {
  std::string text;
  for (;;) {
    const std::size_t percent = pattern.find('%');
    text += pattern.substr(0, percent);
    if (percent == std::string_view::npos) return text;
    const std::string_view from_percent = pattern.substr(percent);
    pattern = from_percent.substr(1);
    const Conversion conversion = take_conversion(pattern, arguments);
    const std::string_view as_written =
        from_percent.substr(0, from_percent.size() - pattern.size());
    const std::optional<std::string> converted = convert(conversion, arguments);
    if (converted && conversion.length.find_first_of("zjt") != std::string_view::npos) {
      arguments.on_host_only_length(as_written);
    }
    text += converted ? *converted : as_written;
  }
}

}  // namespace warpbook::sim
