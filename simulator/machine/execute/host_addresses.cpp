#include "machine/execute/host_addresses.hpp"

#include <link.h>
#include <pthread.h>

#include <cstddef>
#include <span>

namespace warpbook::sim {
namespace {

using Segment = ElfW(Phdr);

// Whether the program or one of its libraries has `address` in a segment of the wanted sort.
bool is_in_segment(std::uint64_t address, bool (*is_wanted)(const Segment&)) {
  struct Search {
    std::uint64_t address;
    bool (*is_wanted)(const Segment&);
  } search{address, is_wanted};
  const auto look = [](dl_phdr_info* object, std::size_t /*size*/, void* context) {
    const Search& wanted = *static_cast<Search*>(context);
    for (const Segment& segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
      const std::uint64_t offset = wanted.address - object->dlpi_addr - segment.p_vaddr;
      if (wanted.is_wanted(segment) && offset < segment.p_memsz) return 1;
    }
    return 0;
  };
  return dl_iterate_phdr(look, &search) != 0;
}

bool is_code(const Segment& segment) {
  return segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0;
}

bool is_constant(const Segment& segment) {
  return segment.p_type == PT_GNU_RELRO || (segment.p_type == PT_LOAD && segment.p_flags == PF_R);
}

}  // namespace

bool is_on_this_threads_stack(std::uint64_t address) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return false;
  void* lowest = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &lowest, &size);
  pthread_attr_destroy(&attributes);
  return address - reinterpret_cast<std::uintptr_t>(lowest) < size;
}

bool is_in_function_table(std::uint64_t address) {
  return address % sizeof(void*) == 0 && is_in_segment(address, is_constant) &&
         is_in_segment(*reinterpret_cast<const std::uintptr_t*>(address), is_code);
}

}  // namespace warpbook::sim
