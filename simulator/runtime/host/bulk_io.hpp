#pragma once

namespace warpbook::sim::cudart {

// Whether the executable imports a call such as read or fwrite. A system call fails on a guarded
// page instead of faulting, so such a program could be broken by a guard on bytes that it is free
// to use.
bool program_does_bulk_io();

}  // namespace warpbook::sim::cudart
