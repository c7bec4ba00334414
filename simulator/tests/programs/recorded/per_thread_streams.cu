// With per-thread default streams, stream 0 is an ordinary stream. On a GPU, pass the number of
// clock cycles that makes a kernel slow, such as 100000000.
#include <cstdlib>
#include <initializer_list>

#include "show.cuh"

__global__ void store_after(long long cycles, int* place, int value) {
  for (const long long start = clock64(); clock64() - start < cycles;) {
  }
  *place = value;
}

int main(int argc, char** argv) {
  const long long cycles = argc > 1 ? atoll(argv[1]) : 0;
  int *pinned, *device, value = 0;
  cudaStream_t other;
  cudaMallocHost(&pinned, 4);
  cudaMalloc(&device, 4);
  cudaStreamCreate(&other);
  for (cudaStream_t busy : {other, cudaStreamLegacy, cudaStreamPerThread}) {
    *pinned = 0;
    store_after<<<1, 1, 0, busy>>>(cycles, pinned, 1);
    cudaMemset(device, 1, 4);
    cudaMemcpy(&value, device, 4, cudaMemcpyDeviceToHost);
    printf("copied %x, waited %d\n", value, *pinned);  // A race, on purpose.
    cudaDeviceSynchronize();
  }
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  SHOW(cudaStreamBeginCapture(nullptr, cudaStreamCaptureModeGlobal));
  store_after<<<1, 1>>>(0, pinned, 9);
  SHOW(cudaStreamEndCapture(nullptr, &graph));
  SHOW(cudaGraphInstantiate(&executable, graph));
  SHOW(cudaGraphLaunch(executable, nullptr));
  SHOW(cudaStreamSynchronize(nullptr));
  VALUE(*pinned);
  cudaFree(device);
  cudaFreeHost(pinned);
}
