#include "analyses/element.hpp"

namespace warpbook::sim {
namespace {

Message part_of(std::uint64_t offset, std::uint32_t size, const Message& whole) {
  if (size == 1 || offset % size != 0) return {"name-byte", {{"byte", offset}, {"buffer", whole}}};
  return {"name-element", {{"element", offset / size}, {"byte", offset}, {"buffer", whole}}};
}

Message name_shared(const LaunchView& launch, const Element& element) {
  for (const SharedVariable& variable : launch.shared_variables) {
    const std::uint64_t offset = element.offset - variable.offset;
    if (offset >= variable.size) continue;
    if (variable.size == element.size) return {"name-shared-variable", {{"name", variable.name}}};
    return part_of(offset, element.size, {"name-shared-array", {{"name", variable.name}}});
  }
  return part_of(element.offset, element.size, {"name-shared-memory"});
}

}  // namespace

Message name_element(const LaunchView& launch, const Element& element) {
  if (element.space == Space::local) return {"name-local-element"};
  if (element.space == Space::shared) return name_shared(launch, element);
  const Allocation& buffer = *element.allocation;
  if (buffer.size - buffer.lead == element.size) return name_buffer(buffer);
  return part_of(element.offset - buffer.lead, element.size, name_buffer(buffer));
}

}  // namespace warpbook::sim
