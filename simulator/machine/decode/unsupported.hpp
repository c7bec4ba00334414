#pragma once

#include "warpbook_message.hpp"

namespace warpbook::sim {

// Thrown while decoding. The statement becomes an instruction that stops the launch if it runs.
struct Unsupported {
  Message reason;  // May be empty.
};

}  // namespace warpbook::sim
