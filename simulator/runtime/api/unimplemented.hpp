#pragma once

namespace warpbook::sim::cudart {

// Ends the process from an exported function that has no `api` body.
[[noreturn]] void stop_unimplemented(const char* feature);

}  // namespace warpbook::sim::cudart
