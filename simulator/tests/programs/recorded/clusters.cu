// Clusters: their registers, their shared memory, and the launches that are refused.
#include <cooperative_groups.h>

#include <vector>

#include "show.cuh"

namespace cg = cooperative_groups;

__global__ void describe(unsigned* out) {
  __shared__ unsigned word;
  const cg::cluster_group cluster = cg::this_cluster();
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  if (threadIdx.x == 0) word = block;
  cluster.sync();
  const unsigned* next =
      cluster.map_shared_rank(&word, (cluster.block_rank() + 1) % cluster.num_blocks());
  const dim3 at = __clusterIdx(), within = __clusterRelativeBlockIdx(),
             count = __clusterGridDimInClusters();
  unsigned digits = 0;
  for (const unsigned digit : {at.x, at.y, at.z, within.x, within.y, within.z, count.x, count.y})
    digits = 10 * digits + digit;
  if (threadIdx.x == 33) {
    out[3 * block] = digits;
    out[3 * block + 1] = 100 * *next + cluster.query_shared_rank(next);
    out[3 * block + 2] = 1000 * cluster.block_rank() + 100 * __isShared(next) +
                         10 * __isClusterShared(next) + __clusterDimIsSpecified();
  }
  cluster.sync();
}

__global__ void __cluster_dims__(4, 1, 1) count_together(unsigned* out) {
  extern __shared__ unsigned bins[];
  const cg::cluster_group cluster = cg::this_cluster();
  if (threadIdx.x < 3) bins[threadIdx.x] = 0;
  cluster.barrier_arrive();
  const unsigned value = (blockIdx.x * blockDim.x + threadIdx.x) * 2654435761U % 1001 % 12;
  cluster.barrier_wait();
  atomicAdd(cluster.map_shared_rank(bins, value / 3) + value % 3, 1);
  cluster.sync();
  if (threadIdx.x < 3) out[3 * blockIdx.x + threadIdx.x] = bins[threadIdx.x];
}

cudaError_t launch(void (*kernel)(unsigned*), dim3 grid, dim3 cluster, unsigned* out) {
  cudaLaunchAttribute size{cudaLaunchAttributeClusterDimension};
  size.val.clusterDim = {cluster.x, cluster.y, cluster.z};
  const cudaLaunchConfig_t config{grid, 64, 12, nullptr, &size, cluster.x == 0 ? 0U : 1U};
  return cudaLaunchKernelEx(&config, kernel, out);
}

void print(const unsigned* out, size_t blocks) {
  std::vector<unsigned> got(3 * blocks);
  cudaMemcpy(got.data(), out, got.size() * sizeof *out, cudaMemcpyDeviceToHost);
  for (size_t i = 0; i < got.size(); i += 3)
    printf("  %08u %u %u\n", got[i], got[i + 1], got[i + 2]);
}

int main() {
  unsigned* out = nullptr;
  cudaMalloc(&out, 1024);
  SHOW(launch(describe, {4, 2, 2}, {2, 1, 2}, out));
  print(out, 16);
  SHOW(launch(describe, 2, 0, out));
  print(out, 2);
  SHOW(launch(count_together, 8, 0, out));
  print(out, 8);
  SHOW(launch(count_together, 8, 4, out));
  SHOW(launch(count_together, 6, 0, out));
  SHOW(launch(count_together, 8, 2, out));
  SHOW(launch(describe, {4, 3}, {2, 2}, out));
  SHOW(launch(describe, 16, 16, out));
  SHOW(cudaFuncSetAttribute(describe, cudaFuncAttributeNonPortableClusterSizeAllowed, 1));
  SHOW(launch(describe, 16, 16, out));
  SHOW(launch(describe, 32, 32, out));
  cudaFuncAttributes attributes{};
  SHOW(cudaFuncGetAttributes(&attributes, count_together));
  VALUE(attributes.requiredClusterWidth);
  VALUE(attributes.clusterDimMustBeSet);
  SHOW(cudaDeviceSynchronize());
  cudaFree(out);
}
