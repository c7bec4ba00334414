#include <utility>

#include "runtime/api/entry.hpp"
#include "runtime/error_texts.hpp"

using namespace warpbook::sim;
using namespace warpbook::sim::cudart;

const char* cudaGetErrorName(cudaError_t error) { return text_of(error).name; }

const char* cudaGetErrorString(cudaError_t error) { return text_of(error).description; }

// Even a kernel's fault is cleared from here. It sticks because the next call fails again.
cudaError_t cudaGetLastError() { return std::exchange(this_thread.last_error, cudaSuccess); }

cudaError_t cudaPeekAtLastError() { return this_thread.last_error; }
