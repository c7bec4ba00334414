#include "ptx/lexer.hpp"

#include <algorithm>

#include "ptx/error.hpp"

namespace warpbook::sim::ptx {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
}

}  // namespace

Lexer::Lexer(std::string_view text) : text_(text) { advance(); }

Token Lexer::next() {
  if (at(Token::Kind::end)) fail("more text");
  const Token token = token_;
  advance();
  return token;
}

bool Lexer::accept(std::string_view text) {
  if (!at(text)) return false;
  advance();
  return true;
}

void Lexer::expect(std::string_view text) {
  if (!accept(text)) fail("`" + std::string(text) + "`");
}

std::string_view Lexer::word() {
  if (!at(Token::Kind::word)) fail("a name");
  return next().text;
}

std::uint64_t Lexer::integer() {
  if (!at(Token::Kind::number)) fail("an integer");
  std::string_view digits = token_.text;
  if (digits.ends_with('U')) digits.remove_suffix(1);
  int base = 10;
  if (digits.size() > 1 && digits[0] == '0') {
    const char prefix = static_cast<char>(digits[1] | ' ');
    base = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 8;
    if (base != 8) digits.remove_prefix(2);
  }
  return number<std::uint64_t>("an integer", digits, base);
}

std::string Lexer::string() {
  if (!at(Token::Kind::string)) fail("a string");
  const std::string_view quoted = next().text;
  std::string value;
  for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
    if (quoted[i] != '\\') {
      value += quoted[i];
    } else if (!is_digit(quoted[i + 1])) {
      value += quoted[++i];
    } else {
      int code = 0;
      for (int n = 0; n < 3 && is_digit(quoted[i + 1]); ++n) code = code * 8 + (quoted[++i] - '0');
      value += static_cast<char>(code);
    }
  }
  return value;
}

void Lexer::skip_statement() {
  while (!accept(";")) next();
}

void Lexer::skip_section() {
  const std::size_t close = text_.find('}', position_);
  if (close == std::string_view::npos) fail("a section that ends");
  position_ = close + 1;
  advance();
}

void Lexer::fail(std::string_view expected) const {
  const auto line = 1 + std::count(text_.begin(), text_.begin() + position_, '\n');
  const std::string found = at(Token::Kind::end)
                                ? "the end of the text"
                                : "`" + std::string(token_.text.substr(0, 40)) + "`";
  throw Error("PTX line " + std::to_string(line) + ": expected " + std::string(expected) +
              ", found " + found);
}

char Lexer::ahead(std::size_t distance) const {
  return position_ + distance < text_.size() ? text_[position_ + distance] : '\0';
}

void Lexer::skip_blanks() {
  at_line_start_ = false;
  while (position_ < text_.size()) {
    const char c = text_[position_];
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == '\0') {
      at_line_start_ |= c == '\n';
      ++position_;
    } else if (c == '/' && ahead(1) == '/') {
      position_ = std::min(text_.find('\n', position_), text_.size());
    } else if (c == '/' && ahead(1) == '*') {
      const std::size_t close = text_.find("*/", position_ + 2);
      if (close == std::string_view::npos) fail("a comment that ends");
      position_ = close + 2;
    } else {
      return;
    }
  }
}

void Lexer::skip_word(bool with_dots) {
  for (++position_;; ++position_) {
    const char c = ahead(0);
    if (c == ':' && ahead(1) == ':') {
      ++position_;
    } else if (!is_letter(c) && !is_digit(c) && !(with_dots && c == '.')) {
      return;
    }
  }
}

void Lexer::skip_number() {
  const bool decimal = ahead(0) != '0' || !is_letter(ahead(1));
  skip_word(true);
  const bool at_exponent = decimal && (text_[position_ - 1] | ' ') == 'e';
  if (at_exponent && (ahead(0) == '+' || ahead(0) == '-')) skip_word(false);
}

void Lexer::skip_string() {
  std::size_t end = position_ + 1;
  while (end < text_.size() && text_[end] != '"') end += text_[end] == '\\' ? 2 : 1;
  if (end >= text_.size()) fail("a string that ends");
  position_ = end + 1;
}

void Lexer::advance() {
  skip_blanks();
  const std::size_t start = position_;
  const char c = ahead(0);
  Token::Kind kind = Token::Kind::punctuation;
  if (position_ == text_.size()) {
    kind = Token::Kind::end;
  } else if (is_letter(c) || c == '%') {
    kind = Token::Kind::word;
    skip_word(true);
  } else if (c == '.') {
    kind = Token::Kind::directive;
    skip_word(false);
  } else if (is_digit(c)) {
    kind = Token::Kind::number;
    skip_number();
  } else if (c == '"') {
    kind = Token::Kind::string;
    skip_string();
  } else {
    ++position_;
  }
  token_ = {kind, text_.substr(start, position_ - start)};
}

}  // namespace warpbook::sim::ptx
