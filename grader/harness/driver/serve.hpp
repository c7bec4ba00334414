#pragma once

#include "harness/wire/frames.hpp"

namespace warpbook::driver {

// Calls or launches the entry that the request names.
wire::Reply serve(const wire::Request& request);

// These bracket the student's code. The end adds what the simulator saw to the reply.
void begin_observing(const wire::Request& request);
void end_observing(wire::Reply& reply);

}  // namespace warpbook::driver
