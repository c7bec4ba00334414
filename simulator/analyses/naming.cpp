#include "analyses/naming.hpp"

#include <cctype>

#include "machine/wording.hpp"

namespace warpbook::sim {
namespace {

std::string part_of(std::uint64_t offset, std::uint32_t size, const std::string& whole) {
  const std::string byte = "byte " + std::to_string(offset);
  if (size == 1 || offset % size != 0) return byte + " of " + whole;
  return "element " + std::to_string(offset / size) + " (" + byte + ") of " + whole;
}

std::string name_shared(const LaunchView& launch, const Element& element) {
  for (const SharedVariable& variable : launch.shared_variables) {
    const std::uint64_t offset = element.offset - variable.offset;
    if (offset >= variable.size) continue;
    if (variable.size == element.size) return "the shared variable `" + variable.name + "`";
    return part_of(offset, element.size, "the shared array `" + variable.name + "`");
  }
  return part_of(element.offset, element.size, "the block's shared memory");
}

}  // namespace

std::string name_block(const LaunchView& launch, std::uint64_t block) {
  return "block " + wording::position(launch.grid, block);
}

std::string name_thread(const LaunchView& launch, std::uint64_t block, std::uint32_t thread) {
  return "thread " + wording::position(launch.block, thread) + " of " + name_block(launch, block);
}

std::string name_element(const LaunchView& launch, const Element& element) {
  if (element.space == Space::local) return "a local variable or array element";
  if (element.space == Space::shared) return name_shared(launch, element);
  std::string buffer = describe(*element.allocation);
  const std::size_t lead = element.allocation->lead;
  if (element.allocation->size - lead == element.size) return buffer;
  return part_of(element.offset - lead, element.size, buffer);
}

std::string name_place(const SourceLine& line) {
  if (line.line == 0) return "in library code";
  return "at " + wording::place(line);
}

std::string capitalised(std::string text) {
  text.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(text.front())));
  return text;
}

}  // namespace warpbook::sim
