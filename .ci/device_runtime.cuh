// The runtime calls in our kernels that only nvcc declares for device code.
#pragma once

__device__ cudaError_t cudaMemcpyAsync(void*, const void*, size_t, cudaMemcpyKind);
__device__ cudaError_t cudaMemsetAsync(void*, int, size_t);
__device__ cudaError_t cudaMemset3DAsync(cudaPitchedPtr, int, cudaExtent);
