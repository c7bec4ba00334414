// The prelude is all that cuda_runtime.h brings, which nvcc puts before each source.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace warpbook::slicer {

// In the output of a preprocessor that has read `Prelude::macros`, these enclose that file's part.
inline constexpr std::string_view kMacrosBegin = "#pragma warpbook_macros_begin\n";
inline constexpr std::string_view kMacrosEnd = "#pragma warpbook_macros_end\n";

struct Prelude {
  std::string macros;        // A header that defines them as the prelude leaves them.
  std::string declarations;  // For `slice`.
  std::string headers;       // The path of each, on a line of its own.
};

// From what the preprocessor makes of an empty source with -dD, and with -dM.
Prelude index_prelude(std::string_view with_directives, std::string_view final_macros);

// Those declarations that the texts can reach, each at its own file, line and column.
std::string slice(std::string_view declarations, std::initializer_list<std::string_view> texts);

}  // namespace warpbook::slicer
