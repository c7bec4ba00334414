#include "harness/result.hpp"

namespace warpbook {

Message to_message(const Launch& launch) {
  return Message{"harness-launch",
                 {{"grid", to_string(launch.grid)},
                  {"blocks", launch.grid.size()},
                  {"block", to_string(launch.block)},
                  {"threads", launch.block.size()}}};
}

}  // namespace warpbook
