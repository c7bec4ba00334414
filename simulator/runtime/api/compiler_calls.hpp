#pragma once

#include <cuda_runtime_api.h>

using cudaKernel_t = struct CUkern_st*;  // As toolkits declare it from 12.1 on.

// What `<<<>>>` becomes. The toolkit declares it for nvcc alone.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" cudaError_t __cudaLaunchKernel(cudaKernel_t kernel, dim3 grid, dim3 block,
                                          void** arguments, size_t shared_bytes,
                                          cudaStream_t stream);
