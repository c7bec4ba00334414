#include "runtime/ordering/guarded_pages.hpp"

#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace warpbook::sim::cudart {
namespace {

struct Addresses {
  std::uintptr_t begin, end;
};

Addresses pages_inside(Addresses bytes) {
  const std::uintptr_t mask = page_bytes() - 1;
  return {(bytes.begin + mask) & ~mask, bytes.end & ~mask};
}

Addresses pages_around(Addresses bytes) {
  const std::uintptr_t mask = page_bytes() - 1;
  return {bytes.begin & ~mask, (bytes.end + mask) & ~mask};
}

Addresses claimed_bytes(const Claim& claim, bool mixed) {
  const Allocation& buffer = *claim.buffer;
  const Addresses all{buffer.address, buffer.address + buffer.size};
  Addresses bytes{all.begin + claim.offset, all.begin + claim.offset + claim.size};
  // The rest of a buffer's last page is unused, unless the buffer is the program's own memory.
  const Addresses own = buffer.registered ? pages_inside(all) : pages_around(all);
  if (bytes.end == all.end) bytes.end = own.end;
  if (mixed) bytes = pages_around(bytes);
  return {std::max(bytes.begin, own.begin), std::min(bytes.end, own.end)};
}

void add_layer(std::vector<GuardedPages>& pages, std::span<const Claim> claims, bool readable,
               bool mixed) {
  std::vector<Addresses> runs;
  for (const Claim& claim : claims) {
    if (claim.buffer->freed || !(readable || claim.writes) || !(mixed || claim.whole)) continue;
    runs.push_back(claimed_bytes(claim, mixed));
  }
  std::ranges::sort(runs, {}, &Addresses::begin);
  for (auto next = runs.begin(); next != runs.end();) {
    Addresses run = *next;
    for (++next; next != runs.end() && next->begin <= run.end; ++next) {
      run.end = std::max(run.end, next->end);
    }
    const auto [begin, end] = pages_inside(run);
    if (begin < end) pages.push_back({begin, end, readable, mixed});
  }
}

// The names that the executable takes from libraries, each ending in a zero byte.
std::string_view imported_names() {
  const char* names = nullptr;
  std::size_t size = 0;
  for (const ElfW(Dyn)* entry = _r_debug.r_map->l_ld; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_STRTAB) names = reinterpret_cast<const char*>(entry->d_un.d_ptr);
    if (entry->d_tag == DT_STRSZ) size = entry->d_un.d_val;
  }
  return {names, size};
}

}  // namespace

std::uintptr_t page_bytes() { return getpagesize(); }

std::vector<GuardedPages> pages_to_guard(std::span<const Claim> claims, bool mixed_too) {
  std::vector<GuardedPages> pages;
  for (const bool readable : {true, false}) {
    if (mixed_too) add_layer(pages, claims, readable, true);
    add_layer(pages, claims, readable, false);
  }
  return pages;
}

bool program_does_bulk_io() {
  using namespace std::string_view_literals;
  // Parts of names: "fread" is also in __fread_chk, and "4readE" is std::istream::read.
  static constexpr std::array kCalls{"\0read"sv, "__read"sv, "pread"sv, "fread"sv, "4readE"sv,
                                     "write"sv,  "recv"sv,   "send"sv,  "MPI_"sv};
  static const bool does = std::ranges::any_of(kCalls, [names = imported_names()](auto call) {
    return names.find(call) != std::string_view::npos;
  });
  return does;
}

}  // namespace warpbook::sim::cudart
