// What the built program holds, for a task whose point is how the answer is reached.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace warpbook {

struct DeviceCode {
  // Instructions by class, whether or not they ever run.
  std::size_t constant_reads = 0, float_atomics = 0, ballots = 0, warp_additions = 0;

  std::set<int> architectures;   // Such as 80 for sm_80.
  std::vector<int> local_bytes;  // Of each function that keeps variables in local memory.
  bool is_debug = false, has_line_numbers = false;
  // Those that instructions come from. Including a header, or naming its types, does not count.
  std::set<std::string> source_files;
};

// Reads the PTX among these bytes. The grader has it stored as plain text.
DeviceCode read_device_code(std::string_view program);

// That of the student's program.
const DeviceCode& device_code();

std::string program_bytes();

}  // namespace warpbook
