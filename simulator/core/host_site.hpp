#pragma once

#include <span>
#include <string_view>

#include "core/source_line.hpp"

namespace warpbook::sim {

// Where host code called the runtime. Capturing is cheap; only a message pays for resolving.
class HostSite {
 public:
  static constexpr int kMaxFrames = 64;  // Thrust alone is 40 deep when it is not optimised.

  static HostSite capture();
  // From return addresses, innermost first.
  static HostSite from_frames(std::span<void* const> frames);
  // For a call that device code makes.
  static HostSite at(const SourceLine& line);

  // The innermost line of the user's own code; line 0 if the program has no debug information.
  [[nodiscard]] SourceLine resolve() const;

  // Equal sites have equal call stacks.
  friend auto operator<=>(const HostSite&, const HostSite&) = default;

 private:
  struct Stack;
  Stack* stack_ = nullptr;
};

// The first line of the user's code in a stack of return addresses, inlined calls included.
// Runs addr2line for the addresses that it has not seen before, and without it knows no lines.
// Every g++ comes with binutils, whereas only Debian's and Ubuntu's install libbacktrace.
SourceLine innermost_user_line(std::span<void* const> frames);

// False for toolkit headers, system headers, nvcc's generated stubs and the test driver.
bool is_user_file(std::string_view path);

}  // namespace warpbook::sim
