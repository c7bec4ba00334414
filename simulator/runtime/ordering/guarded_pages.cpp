#include "runtime/ordering/guarded_pages.hpp"

#include <unistd.h>

#include <algorithm>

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

// With `mixed`, the claim grows to whole pages, but never into memory that is not the buffer's.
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

// Adds the pages that the claims cover wholly, once neighbouring claims are joined. Any claim bars
// the host from writing, and only one that writes bars it from reading too.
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

}  // namespace

std::uintptr_t page_bytes() { return getpagesize(); }

std::vector<GuardedPages> pages_to_guard(std::span<const Claim> claims, bool mixed_too) {
  std::vector<GuardedPages> pages;
  // From the weakest protection to the strictest.
  for (const bool readable : {true, false}) {
    if (mixed_too) add_layer(pages, claims, readable, true);
    add_layer(pages, claims, readable, false);
  }
  return pages;
}

}  // namespace warpbook::sim::cudart
