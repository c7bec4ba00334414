#pragma once

#include "machine/execution.hpp"
#include "ptx/type.hpp"

namespace warpbook::sim {

// What an instruction does to an mbarrier, given a count.
struct BarrierChange {
  int arrivals = 0;
  int arrivals_per_count = 0;
  int bytes_per_count = 0;  // Of copies that the phase must wait for.
  bool drops = false;       // Those who arrive are not expected again.
};

// The instruction's last two operands are the count and the barrier's address. Its first result
// receives the phase.
void update_barrier(Execution& execution, const Instruction& instruction, BarrierChange change,
                    ptx::StateSpace space);

// A bulk copy that this lane started has brought so many bytes.
void count_bytes(Warp& warp, const Site& site, unsigned lane, std::uint64_t barrier,
                 std::int64_t bytes);

}  // namespace warpbook::sim
