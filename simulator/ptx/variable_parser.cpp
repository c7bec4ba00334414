#include "ptx/variable_parser.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "ptx/operand_parser.hpp"

namespace warpbook::sim::ptx {
namespace {

constexpr std::uint64_t kMaxVariableBytes = std::uint64_t{1} << 36;
constexpr std::uint64_t kMaxAlignment = 1 << 16;

std::uint32_t parse_alignment(Lexer& lexer) {
  const std::uint64_t alignment = lexer.integer();
  if (!std::has_single_bit(alignment) || alignment > kMaxAlignment) {
    lexer.fail("a power of two as the alignment");
  }
  return static_cast<std::uint32_t>(alignment);
}

// Everything before the name. The size stays 0 if no known type is named.
Variable parse_qualifiers(Lexer& lexer) {
  const auto space =
      at_declaration(lexer) ? parse_state_space(lexer.next().text.substr(1)) : std::nullopt;
  if (!space) lexer.fail("a state space");
  Variable variable;
  variable.space = *space;
  unsigned elements = 1;
  bool describes_pointee = false;
  while (lexer.at(Token::Kind::directive)) {
    const std::string_view word = lexer.next().text.substr(1);
    if (word == "align") {
      const std::uint32_t alignment = parse_alignment(lexer);
      if (!describes_pointee) variable.alignment = alignment;
    } else if (word == "attribute") {
      lexer.expect("(");
      while (!lexer.accept(")")) variable.managed |= lexer.next().text == ".managed";
    } else if (word == "v2" || word == "v4") {
      elements = word[1] - '0';
      variable.is_array = true;
    } else if (const auto type = parse_type(word)) {
      variable.type = *type;
      variable.size = size_of(*type);
    }
    describes_pointee |= word == "ptr";
  }
  variable.size *= elements;
  variable.alignment = std::max(variable.alignment, static_cast<std::uint32_t>(variable.size));
  return variable;
}

void parse_name_and_shape(Lexer& lexer, Variable& variable) {
  variable.name = lexer.word();
  if (lexer.accept("<")) {
    variable.numbered = lexer.integer();
    lexer.expect(">");
  }
  while (lexer.accept("[")) {
    variable.is_array = true;
    const std::uint64_t length = lexer.at("]") ? 0 : lexer.integer();
    if (length != 0 && variable.size > kMaxVariableBytes / length) lexer.fail("a smaller array");
    variable.size *= length;
    lexer.expect("]");
  }
}

// `name`, `generic(name)` or either with an offset.
Relocation parse_address(Lexer& lexer) {
  Relocation relocation;
  relocation.symbol = lexer.word();
  if (lexer.accept("(")) {
    relocation.symbol = lexer.word();
    lexer.expect(")");
  }
  relocation.addend = parse_offset(lexer);
  return relocation;
}

void parse_element(Lexer& lexer, Variable& variable) {
  const std::size_t offset = variable.initial.size();
  const unsigned size = std::min(size_of(variable.type), 8U);
  variable.initial.resize(offset + size_of(variable.type));
  Relocation relocation;
  if (lexer.at(Token::Kind::word)) {
    relocation = parse_address(lexer);
  } else {
    const std::uint64_t bits = parse_literal(lexer).bits_as(variable.type);
    if (!lexer.accept("(")) {
      std::memcpy(&variable.initial[offset], &bits, size);
      return;
    }
    // 0xFF00(name) is one byte of an address, in a packed struct.
    relocation = parse_address(lexer);
    relocation.shift = std::countr_zero(bits) % 64;
    lexer.expect(")");
  }
  relocation.offset = offset;
  relocation.size = size;
  variable.relocations.push_back(relocation);
}

void parse_initializer(Lexer& lexer, Variable& variable) {
  std::size_t depth = 0;
  do {
    while (lexer.accept("{")) ++depth;
    if (!lexer.at("}")) parse_element(lexer, variable);
    while (depth > 0 && lexer.accept("}")) --depth;
  } while (depth > 0 && lexer.accept(","));
  if (depth > 0) lexer.fail("`}`");
  if (variable.size == 0) variable.size = variable.initial.size();
  if (variable.initial.size() > variable.size) lexer.fail("an initialiser that fits its variable");
}

}  // namespace

bool at_declaration(const Lexer& lexer) {
  return lexer.at(Token::Kind::directive) && parse_state_space(lexer.peek().text.substr(1));
}

Variable parse_parameter(Lexer& lexer) {
  Variable parameter = parse_qualifiers(lexer);
  parse_name_and_shape(lexer, parameter);
  return parameter;
}

void parse_variables(Lexer& lexer, Linkage linkage, std::uint32_t scope,
                     std::vector<Variable>& variables) {
  Variable common = parse_qualifiers(lexer);
  common.linkage = linkage;
  common.scope = scope;
  if (common.size == 0) return lexer.skip_statement();
  do {
    Variable& variable = variables.emplace_back(common);
    parse_name_and_shape(lexer, variable);
    if (lexer.accept("=")) parse_initializer(lexer, variable);
  } while (lexer.accept(","));
  lexer.expect(";");
}

}  // namespace warpbook::sim::ptx
