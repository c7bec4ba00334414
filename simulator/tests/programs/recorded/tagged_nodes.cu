// cudaGraphAddNode and its setters, which take any kind of node. They came with CUDA 12.2.
#include "show.cuh"

__global__ void add(int* to, int value) { *to += value; }

cudaGraph_t graph;
cudaGraphNode_t last = nullptr;

cudaGraphNode_t append(cudaGraphNodeParams& node) {
  cudaGraphNode_t before = last;
#if CUDART_VERSION >= 13000
  const cudaError_t error = cudaGraphAddNode(&last, graph, &before, nullptr, !!before, &node);
#else
  const cudaError_t error = cudaGraphAddNode(&last, graph, &before, !!before, &node);
#endif
  SHOW(error);
  return last;
}

int main() {
  int value = 5, result = 0;
  cudaGraphCreate(&graph, 0);
  cudaGraphNodeParams allocation{cudaGraphNodeTypeMemAlloc}, fill{cudaGraphNodeTypeMemset},
      kernel{cudaGraphNodeTypeKernel}, copy{cudaGraphNodeTypeMemcpy}, host{cudaGraphNodeTypeHost},
      release{cudaGraphNodeTypeMemFree};
  allocation.alloc.poolProps.allocType = cudaMemAllocationTypePinned;
  allocation.alloc.poolProps.location.type = cudaMemLocationTypeDevice;
  allocation.alloc.bytesize = 4;
  const cudaGraphNode_t allocation_node = append(allocation);
  void* buffer = allocation.alloc.dptr;
  fill.memset = {buffer, 0, 100, 4, 1, 1};
  append(fill);
  void* arguments[] = {&buffer, &value};
  kernel.kernel = {reinterpret_cast<void*>(add), {1, 1, 1}, {1, 1, 1}, 0, arguments};
  const cudaGraphNode_t kernel_node = append(kernel);
  copy.memcpy.copyParams.srcPtr = {buffer, 4, 4, 1};
  copy.memcpy.copyParams.dstPtr = {&result, 4, 4, 1};
  copy.memcpy.copyParams.extent = {4, 1, 1};
  copy.memcpy.copyParams.kind = cudaMemcpyDeviceToHost;
  append(copy);
  host.host = {[](void* data) { printf("%d\n", *static_cast<int*>(data)); }, &result};
  append(host);
  release.free.dptr = buffer;
  append(release);

  value = 6;
  SHOW(cudaGraphNodeSetParams(kernel_node, &kernel));
  SHOW(cudaGraphNodeSetParams(kernel_node, &fill));
  SHOW(cudaGraphNodeSetParams(allocation_node, &allocation));
  cudaGraphExec_t executable;
  SHOW(cudaGraphInstantiate(&executable, graph, 0));
  for (value = 7; value < 9; ++value) {
    cudaGraphLaunch(executable, nullptr);
    SHOW(cudaDeviceSynchronize());
    SHOW(cudaGraphExecNodeSetParams(executable, kernel_node, &kernel));
  }
}
