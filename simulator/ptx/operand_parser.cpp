#include "ptx/operand_parser.hpp"

#include <bit>

namespace warpbook::sim::ptx {
namespace {

using Kind = Operand::Kind;

Operand parse_magnitude(Lexer& lexer) {
  if (!lexer.at(Token::Kind::number)) lexer.fail("a number");
  const std::string_view text = lexer.peek().text;
  const int prefix = text.size() > 2 && text[0] == '0' ? text[1] | ' ' : 0;
  Operand number;
  if (prefix == 'f' || prefix == 'd') {
    number.kind = prefix == 'f' ? Kind::float32 : Kind::float64;
    number.value = lexer.number<std::uint64_t>("a number", text.substr(2), 16);
  } else if (prefix != 'x' && text.find_first_of(".eE") != std::string_view::npos) {
    number.kind = Kind::float64;
    number.value = std::bit_cast<std::uint64_t>(lexer.number<double>("a number", text));
  } else {
    number.kind = Kind::integer;
    number.value = lexer.integer();
  }
  return number;
}

Operand parse_scalar(Lexer& lexer) {
  Operand operand;
  operand.negated = lexer.accept("!");
  if (!operand.negated && !lexer.at(Token::Kind::word)) return parse_literal(lexer);
  operand.name = lexer.word();
  operand.value = parse_offset(lexer);
  return operand;
}

}  // namespace

Operand parse_operand(Lexer& lexer) {
  Operand operand;
  if (lexer.accept("[")) {
    operand = parse_scalar(lexer);
    operand.kind = Kind::address;
    if (lexer.accept(",")) {
      operand.kind = Kind::indexed;
      lexer.expect("{");
      operand.items = parse_list(lexer, "}", parse_scalar);
    }
    lexer.expect("]");
  } else if (lexer.accept("{")) {
    operand.kind = Kind::vector;
    operand.items = parse_list(lexer, "}", parse_scalar);
  } else if (lexer.accept("(")) {
    operand.kind = Kind::list;
    operand.items = parse_list(lexer, ")", parse_scalar);
  } else {
    operand = parse_scalar(lexer);
  }
  if (!lexer.accept("|")) return operand;
  Operand pair;
  pair.kind = Kind::pair;
  pair.items = {operand, parse_scalar(lexer)};
  return pair;
}

std::uint64_t Operand::bits_as(Type type) const {
  if (type != Type::f32 && type != Type::f64) return value;
  if (kind == (type == Type::f32 ? Kind::float32 : Kind::float64)) return value;
  auto number = static_cast<double>(static_cast<std::int64_t>(value));
  if (kind == Kind::float32) number = std::bit_cast<float>(static_cast<std::uint32_t>(value));
  if (kind == Kind::float64) number = std::bit_cast<double>(value);
  if (type == Type::f32) return std::bit_cast<std::uint32_t>(static_cast<float>(number));
  return std::bit_cast<std::uint64_t>(number);
}

Operand parse_literal(Lexer& lexer) {
  const bool negative = lexer.accept("-");
  Operand number = parse_magnitude(lexer);
  if (negative && number.kind == Kind::integer) {
    number.value = -number.value;
  } else if (negative) {
    number.value ^= std::uint64_t{1} << (number.kind == Kind::float32 ? 31 : 63);
  }
  return number;
}

std::uint64_t parse_offset(Lexer& lexer) {
  std::uint64_t offset = 0;
  while (lexer.accept("+") || lexer.at("-")) {
    offset += lexer.accept("-") ? -lexer.integer() : lexer.integer();
  }
  return offset;
}

}  // namespace warpbook::sim::ptx
