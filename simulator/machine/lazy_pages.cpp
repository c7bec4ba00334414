#include "machine/lazy_pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <vector>

#include "machine/address_space.hpp"
#include "machine/worker_threads.hpp"

namespace warpbook::sim {
namespace {

constexpr std::size_t kSmallestLazy = 256 << 10;
constexpr std::size_t kHugePage = 2 << 20;

void* map_writable(void* address, std::size_t size, int flags, int file = -1) {
  return mmap(address, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_NORESERVE | flags, file, 0);
}

}  // namespace

std::byte* allocate_pages(std::size_t size) {
  void* data =
      size < kSmallestLazy ? std::malloc(size + 1) : map_writable(nullptr, size, MAP_ANONYMOUS);
  return data == MAP_FAILED ? nullptr : static_cast<std::byte*>(data);
}

void free_pages(std::byte* data, std::size_t size) {
  if (size < kSmallestLazy) return std::free(data);
  if (data != nullptr) munmap(data, size);
}

void fill_with_garbage(std::byte* data, std::size_t size) {
  if (size < kSmallestLazy) return void(std::memset(data, kGarbageByte, size));
  // With smaller pieces, the GPU's memory would take more mappings than Linux allows a process.
  const std::size_t piece = std::clamp(std::bit_ceil(size / 64), kSmallestLazy / 2, kHugePage);
  fill_with_copies(data, size, std::vector(piece, std::byte{kGarbageByte}));
}

// One small file is mapped over and over, and the system copies a page when it is written.
void fill_with_copies(std::byte* data, std::size_t size, std::span<const std::byte> piece) {
  const int file = memfd_create("warpbook", MFD_CLOEXEC);
  bool is_mapped = write(file, piece.data(), piece.size()) == std::ssize(piece);
  for (std::size_t at = 0; is_mapped && at < size; at += piece.size()) {
    is_mapped =
        map_writable(data + at, std::min(piece.size(), size - at), MAP_FIXED, file) != MAP_FAILED;
  }
  close(file);
  if (!is_mapped) throw std::bad_alloc();
}

void fill_with_zeros(std::byte* data, std::size_t size) {
  const std::size_t head = std::min(-reinterpret_cast<std::uintptr_t>(data) % kHugePage, size);
  const std::size_t middle = (size - head) / kHugePage * kHugePage;
  std::memset(data, 0, head);
  std::memset(data + head + middle, 0, size - head - middle);
  if (middle == 0) return;
  if (map_writable(data + head, middle, MAP_FIXED | MAP_ANONYMOUS) == MAP_FAILED)
    throw std::bad_alloc();
  madvise(data + head, middle, MADV_HUGEPAGE);
}

void touch_for_writing(std::byte* byte) {
  std::byte zero{};
  std::atomic_ref(*byte).compare_exchange_strong(zero, std::byte{});
}

void touch_for_writing(std::byte* data, std::size_t size, unsigned cores) {
  constexpr std::size_t kPage = 4096, kLeastForAThread = 8 * kHugePage;
  std::atomic<std::size_t> next = 0;
  const auto touch_pages = [&] {
    for (std::size_t begin = 0; (begin = next.fetch_add(kHugePage)) < size;) {
      for (std::size_t at = begin; at < std::min(begin + kHugePage, size); at += kPage) {
        touch_for_writing(data + at);
      }
    }
  };
  WorkerThreads helpers;
  for (std::size_t core = 1; core < std::min<std::size_t>(cores, size / kLeastForAThread); ++core) {
    helpers.start(touch_pages);
  }
  touch_pages();
}

}  // namespace warpbook::sim
