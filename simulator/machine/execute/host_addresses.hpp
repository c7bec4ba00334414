#pragma once

#include <cstdint>

namespace warpbook::sim {

// What a host address that reached a kernel shows of where it came from. Any address may be asked.

bool is_on_this_threads_stack(std::uint64_t address);
// Whether it is in the program's constants and holds the address of a function.
bool is_in_function_table(std::uint64_t address);

}  // namespace warpbook::sim
