// How a check knows that a library did the work. The simulator's run shows it, and comes first.
#pragma once

#include <sstream>
#include <string>
#include <string_view>

#include "harness/check.hpp"

namespace warpbook {

// Thrust runs on CUB's kernels and a few of its own, so either library will do.
inline void require_library_kernels(const Result& result, const std::string& advice) {
  if (on_gpu()) return;
  require(!result.launches.empty(), "the answer is right, but no kernel was launched\n" + advice);
  for (const Launch& launch : result.launches) {
    require(launch.kernel.starts_with("cub::") || launch.kernel.starts_with("thrust::"),
            text("the answer is right, but it launches a kernel of its own, `", launch.kernel,
                 "`\n", advice));
  }
}

// Whether any device code comes from a header in this folder. A debug build's PTX numbers its
// source files with `.file`, and marks instructions with `.loc` and that number. Including a
// header, or naming one of its types, leaves no such mark.
inline bool has_device_code_from(std::string_view folder) {
  const std::string program = program_bytes();
  std::istringstream lines(program);
  for (std::string line; std::getline(lines, line);) {
    std::string directive;
    int number = 0;
    if (line.find(folder) == std::string::npos) continue;
    std::istringstream(line) >> directive >> number;
    if (directive == ".file" && program.find(text(".loc\t", number, " ")) != std::string::npos)
      return true;
  }
  return false;
}

}  // namespace warpbook
