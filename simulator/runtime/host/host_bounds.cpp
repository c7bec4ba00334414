#include "runtime/host/host_bounds.hpp"

#include <unistd.h>
#include <unwind.h>

#include <cstdint>
#include <cstdlib>

#include "runtime/memory/pointers.hpp"

namespace warpbook::sim::cudart {
namespace {

// The two words that the GNU C library keeps before each block.
struct BlockHeader {
  static constexpr std::uintptr_t kAlignment = 16, kMapped = 2;
  std::uintptr_t previous_size, size_and_flags;

  [[nodiscard]] std::uintptr_t size() const { return size_and_flags & ~std::uintptr_t{7}; }
};

const BlockHeader& header_of(std::uintptr_t block) {
  return reinterpret_cast<const BlockHeader*>(block)[-1];
}

// Allocated before the program starts, so that its blocks follow this one.
const std::uintptr_t first_block = address_of(std::malloc(1));

bool overruns_heap_block(std::uintptr_t start, std::size_t size) {
  if (start % BlockHeader::kAlignment != 0 || start < first_block || start >= address_of(sbrk(0))) {
    return false;
  }
  const std::uintptr_t claimed = header_of(start).size();
  if (claimed == 0 || size + sizeof(std::uintptr_t) <= claimed) return false;
  // That was a header only if a block begins here, and a walk from the first one tells.
  std::uintptr_t block = first_block;
  while (block < start && header_of(block).size() - 1 < start) block += header_of(block).size();
  return block == start;
}

// A large block has pages of its own, with the header at the start of the first.
bool overruns_mapped_block(std::uintptr_t start, std::size_t size) {
  constexpr std::uintptr_t kPage = 4096, kSmallestMapped = std::uintptr_t{128} << 10;
  if (start % kPage != sizeof(BlockHeader)) return false;
  const BlockHeader& header = header_of(start);
  return header.previous_size == 0 && header.size_and_flags % kPage == BlockHeader::kMapped &&
         header.size() >= kSmallestMapped && size > header.size() - sizeof(BlockHeader);
}

bool overruns_stack_frame(std::uintptr_t start, std::size_t size) {
  if (start < address_of(__builtin_frame_address(0))) return false;
  struct Search {
    std::uintptr_t start, frame_end;
  } search{start, 0};
  _Unwind_Backtrace(
      [](_Unwind_Context* frame, void* argument) {
        auto& [wanted, frame_end] = *static_cast<Search*>(argument);
        if (_Unwind_GetCFA(frame) <= wanted) return _URC_NO_REASON;
        frame_end = _Unwind_GetCFA(frame);
        return _URC_END_OF_STACK;
      },
      &search);
  return search.frame_end != 0 && size > search.frame_end - start;
}

}  // namespace

bool overruns_host_object(const void* start, std::size_t size) {
  const std::uintptr_t address = address_of(start);
  return overruns_heap_block(address, size) || overruns_mapped_block(address, size) ||
         overruns_stack_frame(address, size);
}

}  // namespace warpbook::sim::cudart
