#include "machine/wording.hpp"

#include <cxxabi.h>

#include <charconv>
#include <cstdlib>
#include <iterator>

#include "machine/allocation.hpp"

namespace warpbook::sim {
namespace wording {
namespace {

std::string demangle(std::string_view mangled) {
  // Separate compilation puts a prefix before the names of static symbols.
  const std::size_t start = mangled.starts_with("__nv_static_") ? mangled.find("__Z") + 1 : 0;
  std::string name(mangled.substr(start));
  if (!name.starts_with("_Z")) return name;
  if (char* text = abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr)) {
    name = text;
    std::free(text);
  }
  return name;
}

// The last `wanted` that no brackets enclose.
std::size_t find_last_outside_brackets(std::string_view text, char wanted) {
  int depth = 0;
  for (std::size_t i = text.size(); i-- > 0;) {
    if (text[i] == ')' || text[i] == '>') ++depth;
    if (text[i] == '(' || text[i] == '<') --depth;
    if (text[i] == wanted && depth == 0) return i;
  }
  return std::string_view::npos;
}

}  // namespace

std::string function_name(std::string_view mangled) {
  std::string name = demangle(mangled);
  name = name.substr(0, find_last_outside_brackets(name, '('));
  return name.substr(find_last_outside_brackets(name, ' ') + 1);  // Templates have a return type.
}

std::string variable_name(std::string_view mangled) {
  const std::string name = demangle(mangled);
  return name.substr(find_last_outside_brackets(name, ':') + 1);
}

std::string place(const SourceLine& source) {
  if (source.line == 0) return "an unknown line";
  return source.file.substr(source.file.rfind('/') + 1) + ":" + std::to_string(source.line);
}

std::string position(const Dim3& shape, std::uint64_t index) {
  if (shape.y == 1 && shape.z == 1) return std::to_string(index);
  const Dim3 at = shape.coordinates(index);
  return "(" + std::to_string(at.x) + ", " + std::to_string(at.y) +
         (shape.z == 1 ? "" : ", " + std::to_string(at.z)) + ")";
}

std::string count(std::uint64_t number, std::string_view noun) {
  return std::to_string(number) + " " + std::string(noun) + (number == 1 ? "" : "s");
}

std::string hex(std::uint64_t value) {
  char digits[16];
  return "0x" + std::string(digits, std::to_chars(digits, std::end(digits), value, 16).ptr);
}

}  // namespace wording

std::string describe(const Allocation& allocation) {
  if (!allocation.name.empty()) {
    return "`" + allocation.name + "` (" +
           wording::count(allocation.size - allocation.lead, "byte") + ")";
  }
  const SourceLine source = allocation.kind == MemoryKind::heap ? allocation.allocated_in_kernel_at
                                                                : allocation.allocated_at.resolve();
  const std::string buffer = "the " + std::to_string(allocation.size) + "-byte buffer";
  return source.line == 0 ? buffer : buffer + " allocated at " + wording::place(source);
}

}  // namespace warpbook::sim
