// Kernels that go wrong. A comment at the line to blame gives the scenario, what is reported, and
// a message's id and arguments.
#include <cassert>

#include "../programs/scenarios.cuh"

void run(void (*kernel)(int*), int blocks, int threads) {
  int* data = nullptr;
  cudaMalloc(&data, 100 * sizeof(int));
  cudaMemset(data, 0, 100 * sizeof(int));
  kernel<<<blocks, threads>>>(data);
  cudaFree(data);
}

// clang-format off
__global__ void count(int* data) {
  atomicAdd(&data[threadIdx.x], 1);  // in_a_header: out-of-bounds name-unnamed-buffer file=stops.cu line=9
}
SCENARIO(in_a_header) { run(count, 1, 101); }

__global__ void fill_tiles(int* data) {
  __shared__ int first[32], second[32];
  second[threadIdx.x] = 0;
  first[threadIdx.x + 1] = 0;  // shared: out-of-bounds memory-out-of-bounds element=32 name=first
  data[threadIdx.x] = second[threadIdx.x];
}
SCENARIO(shared) { run(fill_tiles, 1, 32); }

__global__ void fill_locals(int* data) {
  int first[4], second[4] = {};
  for (int i = 0; i <= 4; i++) first[i] = i;  // local: out-of-bounds memory-out-of-bounds element=4; name-local-array
  *data = first[*data] + second[*data];
}
SCENARIO(local) { run(fill_locals, 1, 1); }

__constant__ int table[8];
__global__ void look_up(int* data) {
  data[threadIdx.x] = table[threadIdx.x];  // constant: out-of-bounds name-buffer name=table bytes=32
}
SCENARIO(constant) { run(look_up, 1, 9); }

__global__ void use_deleted(int* data) {
  int* own = new int(1);
  delete own;
  *data = *own;  // heap: use-after-free name-freed-buffer file=stops.cu line=44
}
SCENARIO(heap) { run(use_deleted, 1, 1); }

__global__ void print_number_as_text(int* data) {
  const char* text = reinterpret_cast<char*>(*data + 42ULL);
  printf("%s\n", text);  // printing: host-pointer memory-null-pointer
}
SCENARIO(printing) { run(print_number_as_text, 1, 1); }

__global__ void insist(int*) {
  assert(threadIdx.x < 5);  // asserting: assertion stop-assertion condition='threadIdx.x < 5'
}
SCENARIO(asserting) { run(insist, 1, 8); }

__device__ int descend(int n) {
  return n == 0 ? 0 : descend(n - 2) + 1;  // recursing: stack-overflow stop-recursion function=descend
}
__global__ void recurse(int* data) { *data = descend(7); }
SCENARIO(recursing) { run(recurse, 1, 1); }

__global__ void wait_for_nobody(int* data) {
  while (atomicAdd(data, 0) == 0) continue;  // spinning: deadlock stop-endless-wait
}
SCENARIO(spinning) { run(wait_for_nobody, 3, 64); }

__global__ void shuffle_with_half_mask(int* data) {
  data[threadIdx.x] = __shfl_sync(0xFFFF, 1, 0);  // mask: barrier-divergence barrier-mask-lacks-caller lane=16
}
SCENARIO(mask) { run(shuffle_with_half_mask, 1, 32); }

__global__ void shuffle_in_a_branch(int* data) {
  if (threadIdx.x < 16) *data = __shfl_sync(~0u, 1, 0);  // absent: deadlock stop-group-at-mask
  __syncthreads();
}
SCENARIO(absent) { run(shuffle_in_a_branch, 1, 32); }

__global__ void signal_profiler(int*) {
  asm volatile("pmevent 1;");  // exotic: unsupported unsupported-instruction instruction=pmevent
}
SCENARIO(exotic) { run(signal_profiler, 1, 1); }
// clang-format on
