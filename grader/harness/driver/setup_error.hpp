#pragma once

#include "warpbook_message.hpp"

namespace warpbook::driver {

// A failure of the check or the machine. An exception of any other type is the student's.
struct SetupError {
  Message message;
};

}  // namespace warpbook::driver
