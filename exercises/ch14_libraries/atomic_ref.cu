// Fills in a tree of sums with one launch. Node 1 is the root, the children of node i are 2 * i and
// 2 * i + 1, and the leaves are nodes n to 2 * n - 1. A thread climbs from each leaf. Two threads
// reach each parent: the first stops there, and the second adds up the children and climbs on.
#include <cstdio>
#include <cuda/atomic>

__device__ bool arrives_second(int& visits) {
  // TODO: The count is right, but nothing promises that the second thread sees the child that the
  // first one wrote. Count with a cuda::atomic_ref, and make that promise.
  return atomicAdd(&visits, 1) == 1;
}

// The check launches this with at least n threads. visits holds n zeros.
__global__ void climb(int* tree, int* visits, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  for (int node = (n + i) / 2; node >= 1; node /= 2) {
    if (!arrives_second(visits[node])) return;
    tree[node] = tree[2 * node] + tree[2 * node + 1];
  }
}

int main() {
  int host[] = {0, 0, 0, 0, 5, 1, 4, 2};
  int *tree, *visits;
  cudaMalloc(&tree, sizeof host);
  cudaMalloc(&visits, 4 * sizeof(int));
  cudaMemcpy(tree, host, sizeof host, cudaMemcpyHostToDevice);
  cudaMemset(visits, 0, 4 * sizeof(int));
  climb<<<2, 2>>>(tree, visits, 4);
  cudaMemcpy(host, tree, sizeof host, cudaMemcpyDeviceToHost);
  printf("The root holds %d, and should hold 12\n", host[1]);
  cudaFree(tree);
  cudaFree(visits);
}
