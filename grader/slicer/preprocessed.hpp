// Reading what a C preprocessor writes.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace warpbook::slicer {

struct Place {
  std::string_view file;  // With its quotes.
  std::size_t line = 0;
  std::string_view flags;  // Those of a line marker that say that it is a system header.

  // The line marker that makes the next line this one.
  [[nodiscard]] std::string marker() const;
};

// A directive is one token. Line markers are none: they give each token its place.
struct Token {
  std::string_view text;
  Place place;
  std::size_t column = 0;

  [[nodiscard]] bool is_identifier() const;
  [[nodiscard]] bool is_directive() const { return text.starts_with('#'); }
  bool operator==(std::string_view spelling) const { return text == spelling; }
};

std::vector<Token> tokenize(std::string_view text);

inline bool is_in_word(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// Each run of letters and digits. Every identifier is among them, whatever else the text holds.
void for_each_word(std::string_view text, auto visit) {
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
    while (end < text.size() && is_in_word(text[end])) ++end;
    if (end > begin) visit(text.substr(begin, end - begin));
  }
}

// Removes it from `text`, with its separator.
std::string_view take_until(std::string_view& text, char separator);

}  // namespace warpbook::slicer
