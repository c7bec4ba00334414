#include "machine/names.hpp"

#include <cxxabi.h>

#include <cstdlib>

namespace warpbook::sim {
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

std::string name_position(const Dim3& shape, std::uint64_t index) {
  if (shape.y == 1 && shape.z == 1) return std::to_string(index);
  const Dim3 at = shape.coordinates(index);
  return "(" + std::to_string(at.x) + ", " + std::to_string(at.y) +
         (shape.z == 1 ? "" : ", " + std::to_string(at.z)) + ")";
}

Message with(Message message, std::initializer_list<Argument> more) {
  message.args.insert(message.args.end(), more);
  return message;
}

Message with_line(Message message, const SourceLine& source) {
  const std::string file = source.file.substr(source.file.rfind('/') + 1);
  return with(std::move(message), {{"file", file}, {"line", source.line}});
}

Message name_thread(const LaunchView& launch, std::uint64_t block, std::uint32_t thread) {
  return {"name-thread",
          {{"thread", name_position(launch.block, thread)},
           {"block", name_position(launch.grid, block)}}};
}

Message name_buffer(const Allocation& buffer) {
  if (buffer.kind == MemoryKind::grid_barrier)
    return {"name-grid-barrier", {{"bytes", buffer.size}}};
  if (!buffer.name.empty()) {
    return {"name-buffer", {{"name", buffer.name}, {"bytes", buffer.size - buffer.lead}}};
  }
  const bool in_kernel = buffer.kind == MemoryKind::heap;
  return with_line(
      {buffer.is_array ? "name-cuda-array" : "name-unnamed-buffer", {{"bytes", buffer.size}}},
      in_kernel ? buffer.allocated_in_kernel_at : buffer.allocated_at.resolve());
}

Message name_freed(const Allocation& buffer, const SourceLine& freed_at) {
  if (buffer.of_graph && buffer.freed_at == HostSite{}) {
    return {"name-unallocated-buffer", {{"buffer", name_buffer(buffer)}}};
  }
  return with_line({"name-freed-buffer", {{"buffer", name_buffer(buffer)}}}, freed_at);
}

}  // namespace warpbook::sim
