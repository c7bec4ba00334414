#pragma once

#include <string>

namespace warpbook::sim {

// A line of the user's own code, never one of a toolkit or system header. Line 0 is "unknown".
struct SourceLine {
  std::string file;
  int line = 0;

  friend auto operator<=>(const SourceLine&, const SourceLine&) = default;
};

}  // namespace warpbook::sim
