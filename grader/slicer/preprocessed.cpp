#include "slicer/preprocessed.hpp"

#include <algorithm>
#include <charconv>
#include <optional>

namespace warpbook::slicer {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::size_t literal_length(std::string_view text) {
  std::size_t at = 1;
  while (at < text.size() && text[at] != text[0]) at += text[at] == '\\' ? 2 : 1;
  return std::min(at + 1, text.size());
}

// `>>` stays two tokens, since it mostly closes two lists of template arguments.
std::size_t token_length(std::string_view text) {
  if (text[0] == '#') return text.size();
  if (text[0] == '"' || text[0] == '\'') return literal_length(text);
  if (is_in_word(text[0])) {
    const auto continues = [&](char c) {
      return is_in_word(c) || (is_digit(text[0]) && (c == '.' || c == '\''));
    };
    return std::ranges::find_if_not(text, continues) - text.begin();
  }
  for (const std::string_view pair : {"::", "->", "==", "!=", "<=", ">=", "<<"}) {
    if (text.starts_with(pair)) return pair.size();
  }
  return 1;
}

std::optional<Place> marked_place(std::string_view line) {
  const std::size_t quote = line.find('"');
  if (!line.starts_with("# ") || quote == std::string_view::npos) return std::nullopt;
  Place place;
  std::from_chars(&line[2], &line[quote], place.line);
  place.file = line.substr(quote, literal_length(line.substr(quote)));
  place.flags = line.substr(quote + place.file.size());
  // These two enter and leave an included file, and would no longer pair up in a slice.
  if (place.flags.starts_with(" 1") || place.flags.starts_with(" 2")) place.flags.remove_prefix(2);
  return place;
}

}  // namespace

std::string Place::marker() const {
  return ("# " + std::to_string(line) + " ").append(file).append(flags) + "\n";
}

bool Token::is_identifier() const { return is_in_word(text[0]) && !is_digit(text[0]); }

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  Place place;
  while (!text.empty()) {
    const std::string_view line = take_until(text, '\n');
    if (const auto marked = marked_place(line)) {
      place = *marked;
      continue;
    }
    for (std::size_t at = 0; (at = line.find_first_not_of(" \t", at)) != std::string_view::npos;) {
      tokens.push_back({line.substr(at, token_length(line.substr(at))), place, at});
      at += tokens.back().text.size();
    }
    ++place.line;
  }
  return tokens;
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  return taken;
}

}  // namespace warpbook::slicer
