#pragma once

#include <span>

#include "core/source_line.hpp"

namespace warpbook::sim {

// The first line of the user's code in a stack of return addresses, inlined calls included.
// Runs addr2line for the addresses that it has not seen before, and without it knows no lines.
// Every g++ comes with binutils, whereas only Debian's and Ubuntu's install libbacktrace.
SourceLine innermost_user_line(std::span<void* const> frames);

}  // namespace warpbook::sim
