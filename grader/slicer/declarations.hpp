// Splits C++ into its declarations at namespace scope, and finds the name that leads to each.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "slicer/preprocessed.hpp"

namespace warpbook::slicer {

struct Declaration {
  std::span<const Token> tokens;
  // Only code that spells this can be affected by it. Empty where that is not certain, as for an
  // enumeration, a variable, a pragma, the braces of a namespace, or syntax that we do not know.
  std::string_view name;
};

// Each token is in exactly one of them, in order.
std::vector<Declaration> split_declarations(std::span<const Token> tokens);

}  // namespace warpbook::slicer
