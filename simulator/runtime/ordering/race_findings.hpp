#pragma once

#include "core/finding.hpp"
#include "runtime/ordering/footprint.hpp"
#include "runtime/ordering/order.hpp"

namespace warpbook::sim::cudart {

Message name_action(const Action& action);
Message name_byte(const Byte& byte);

// At the second, which was issued later and is the one that should have waited.
Finding race_between(const Operation& first, const Operation& second, const Conflict& conflict);
// The conflict's second party is host code at `host`.
Finding race_with_host(const Operation& pending, const HostSite& host, const Conflict& conflict);

}  // namespace warpbook::sim::cudart
