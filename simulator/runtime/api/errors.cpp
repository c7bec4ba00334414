#include <algorithm>
#include <utility>

#include "runtime/api/entry.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

namespace {

struct ErrorText {
  int code;
  const char* name;
  const char* description;
};

constexpr ErrorText kErrorTexts[] = {
#include "toolkit_errors.inc"
};

ErrorText text_of(cudaError_t error) {
  const auto* text = std::ranges::find(kErrorTexts, static_cast<int>(error), &ErrorText::code);
  constexpr const char* kUnknown = "unrecognized error code";
  return text != std::end(kErrorTexts) ? *text : ErrorText{error, kUnknown, kUnknown};
}

}  // namespace

const char* cudaGetErrorName(cudaError_t error) { return text_of(error).name; }

const char* cudaGetErrorString(cudaError_t error) { return text_of(error).description; }

// Even a kernel's fault is cleared from here. It sticks because the next call fails again.
cudaError_t cudaGetLastError() { return std::exchange(this_thread.last_error, cudaSuccess); }

cudaError_t cudaPeekAtLastError() { return this_thread.last_error; }
