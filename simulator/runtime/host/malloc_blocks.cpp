#include "runtime/host/malloc_blocks.hpp"

#include <dlfcn.h>
#include <malloc.h>
#include <unistd.h>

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

// The library that the process takes this function from.
const void* library_of(const char* function) {
  Dl_info info{};
  return dladdr(dlsym(RTLD_DEFAULT, function), &info) != 0 ? info.dli_fbase : nullptr;
}

// On the main heap. It stays 0 unless its header is as described above.
std::uintptr_t first_block = 0;

// Before all else that this library allocates, so that the program's blocks follow this one.
[[gnu::constructor(101)]] void probe_heap() {
  if (library_of("malloc") != library_of("gnu_get_libc_version")) return;
  static void* const probe = std::malloc(1);
  const std::uintptr_t block = address_of(probe);
  if (block == 0 || block >= address_of(sbrk(0))) return;
  if (header_of(block).size() == malloc_usable_size(probe) + sizeof(std::uintptr_t)) {
    first_block = block;
  }
}

bool overruns_heap_block(std::uintptr_t start, std::size_t size) {
  if (start % BlockHeader::kAlignment != 0 || start < first_block || start >= address_of(sbrk(0))) {
    return false;
  }
  const std::uintptr_t claimed = header_of(start).size();
  if (claimed == 0 || size + sizeof(std::uintptr_t) <= claimed) return false;
  // That was a header only if a block begins here, and a walk from the first one tells. It
  // reads nothing outside the heap, and a damaged header ends it.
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

}  // namespace

bool overruns_malloc_block(const void* start, std::size_t size) {
  return first_block != 0 && (overruns_heap_block(address_of(start), size) ||
                              overruns_mapped_block(address_of(start), size));
}

}  // namespace warpbook::sim::cudart
