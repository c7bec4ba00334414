#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace warpbook::sim::ptx {

struct Token {
  enum class Kind { word, directive, number, string, punctuation, end };
  Kind kind = Kind::end;
  std::string_view text;  // A word keeps its dots: `ld.global.f32` and `%tid.x` are one each.
};

// Splits PTX into tokens, one ahead. A copy is a bookmark to go back to.
class Lexer {
 public:
  explicit Lexer(std::string_view text);

  [[nodiscard]] const Token& peek() const { return token_; }
  [[nodiscard]] bool at(Token::Kind kind) const { return token_.kind == kind; }
  [[nodiscard]] bool at(std::string_view text) const { return token_.text == text; }
  // Whether a line break comes before the next token.
  [[nodiscard]] bool at_line_start() const { return at_line_start_; }

  Token next();  // Fails at the end of the text.
  bool accept(std::string_view text);
  void expect(std::string_view text);
  std::string_view word();
  std::uint64_t integer();
  std::string string();
  // Takes the next token, whose value is all of `digits`. `base` is left out for a double.
  template <class T, class... Base>
  T number(std::string_view expected, std::string_view digits, Base... base) {
    T value{};
    const char* end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data(), end, value, base...);
    if (result.ec != std::errc{} || result.ptr != end) fail(expected);
    advance();
    return value;
  }
  void skip_statement();  // Up to and including its semicolon.
  // Skips to just after the next `}`, without reading tokens: debug sections are most of a module.
  void skip_section();

  [[noreturn]] void fail(std::string_view expected) const;

 private:
  void advance();
  void skip_blanks();
  void skip_word(bool with_dots);
  void skip_number();
  void skip_string();
  [[nodiscard]] char ahead(std::size_t distance) const;

  std::string_view text_;
  std::size_t position_ = 0;
  Token token_;
  bool at_line_start_ = true;
};

}  // namespace warpbook::sim::ptx
