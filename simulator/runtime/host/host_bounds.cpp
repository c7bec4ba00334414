#include "runtime/host/host_bounds.hpp"

#include <unwind.h>

#include <cstdint>

#include "runtime/host/malloc_blocks.hpp"
#include "runtime/memory/pointers.hpp"

namespace warpbook::sim::cudart {
namespace {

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
  return overruns_malloc_block(start, size) || overruns_stack_frame(address_of(start), size);
}

}  // namespace warpbook::sim::cudart
