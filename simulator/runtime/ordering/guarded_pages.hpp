#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "runtime/streams/work.hpp"

namespace warpbook::sim::cudart {

struct GuardedPages {
  std::uintptr_t begin, end;
  bool readable;
  bool mixed;  // They may also hold bytes that the host is free to use.
};

std::uintptr_t page_bytes();

// The pages on which a host access may race with these claims. Where entries overlap, the later
// one holds.
std::vector<GuardedPages> pages_to_guard(std::span<const Claim> claims, bool mixed_too);

}  // namespace warpbook::sim::cudart
