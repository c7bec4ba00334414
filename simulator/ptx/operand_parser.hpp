#pragma once

#include "ptx/lexer.hpp"
#include "ptx/module.hpp"

namespace warpbook::sim::ptx {

Operand parse_literal(Lexer& lexer);
// The sum of any terms such as `+4` or `+-8`.
std::uint64_t parse_offset(Lexer& lexer);
Operand parse_operand(Lexer& lexer);

// Items with commas between them, up to and including `close`.
template <class Item>
std::vector<Item> parse_list(Lexer& lexer, std::string_view close, Item (*parse)(Lexer&)) {
  std::vector<Item> items;
  if (lexer.accept(close)) return items;
  items.reserve(3);
  do {
    items.push_back(parse(lexer));
  } while (lexer.accept(","));
  lexer.expect(close);
  return items;
}

}  // namespace warpbook::sim::ptx
