// Kernels that launch kernels. A line that must draw a finding or a stop ends in a comment: FAULT
// and the kind, then any words that the message must hold.
#include "scenarios.cuh"

__device__ int data[64], copy[64], highest;

__global__ void fill(int* to, int value) { to[threadIdx.x] = value; }
__global__ void nothing() {}

#define PARENT(name, ...)             \
  __global__ void name##_kernel();    \
  SCENARIO(name) {                    \
    name##_kernel<<<__VA_ARGS__>>>(); \
    cudaDeviceSynchronize();          \
  }                                   \
  __global__ void name##_kernel()

PARENT(reads_the_result, 1, 64) {
  if (threadIdx.x == 0) fill<<<1, 64>>>(data, 1);
  __syncthreads();
  copy[threadIdx.x] = data[threadIdx.x];  // FAULT race race-with-child; race-advice-tail-launch
}

__global__ void duplicate() { copy[threadIdx.x] = data[threadIdx.x]; }
__global__ void forward() { duplicate<<<1, 64, 0, cudaStreamTailLaunch>>>(); }

PARENT(writes_for_a_grandchild_without_a_barrier, 1, 64) {
  data[threadIdx.x] = 1;  // FAULT race race-with-child access=write; name-kernel name=duplicate
  if (threadIdx.x == 0) forward<<<1, 1>>>();
}

PARENT(reads_the_result_in_a_tail_launch, 1, 64) {
  data[threadIdx.x] = 2;
  __syncthreads();
  if (threadIdx.x > 0) return;
  duplicate<<<1, 64, 0, cudaStreamTailLaunch>>>();
  fill<<<1, 64, 0, cudaStreamFireAndForget>>>(data, 1);
  copy[0] = 3;
}

PARENT(children_of_two_blocks, 2, 1) {
  if (blockIdx.x == 0) duplicate<<<1, 64>>>();
  if (blockIdx.x == 1) cudaMemsetAsync(data, 0, 4);  // FAULT race race-between-children
}

__global__ void raise_to(int value) {
  data[0] = 1;
  if (value > highest) atomicMax(&highest, value);
}

PARENT(children_share_a_flag_and_a_maximum, 3, 1) { raise_to<<<1, 1>>>(blockIdx.x + 1); }

// nvcc refuses the pointer where it can see through it.
PARENT(passes_local_memory, 1, 1) {
  int values[4];
  int* volatile hidden = values;
  fill<<<1, 4>>>(hidden, 1);  // FAULT invalid-launch launch-private-pointer memory=local
}

struct View {
  double scale;
  int* values;
};
__global__ void take(float2, View) {}

PARENT(passes_shared_memory_in_a_struct, 1, 1) {
  __shared__ int values[4];
  int* volatile hidden = values;
  take<<<1, 1>>>({}, {2, hidden});  // FAULT invalid-launch launch-private-pointer position=2
}

PARENT(passes_numbers_that_look_like_pointers, 1, 1) {
  volatile int large[100];
  large[0] = 0;
  take<<<1, 1>>>({2.5f, 2}, {2, data});
}

PARENT(copies_to_shared_memory, 1, 1) {
  __shared__ int values[4];
  cudaMemcpyAsync(values, data, 4, cudaMemcpyDefault);  // FAULT bad-copy copy-private-pointer
}

PARENT(uses_a_destroyed_stream, 1, 1) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaStreamDestroy(stream);
  nothing<<<1, 1, 0, stream>>>();  // FAULT invalid-launch launch-foreign-stream
}

PARENT(every_thread_launches, 9, 256) {
  nothing<<<1, 1>>>();  // FAULT invalid-launch launch-too-many-pending limit=2048
}

PARENT(one_thread_launches_many, 1, 1) {
  for (int i = 0; i < 2049; ++i) nothing<<<1, 1>>>();  // FAULT invalid-launch launch-many-children
}

PARENT(branches_without_end, 1, 2) {
  branches_without_end_kernel<<<1, 2>>>();  // FAULT invalid-launch,runaway
}

PARENT(frees_before_the_child_runs, 1, 1) {
  int* values;
  cudaMalloc(&values, 4);
  cudaMemsetAsync(values, 0, 4);  // FAULT use-after-free copy-freed
  cudaFree(values);
}

PARENT(asks_for_what_is_missing, 1, 1) {
  cudaMemset3DAsync({}, 0, {});  // FAULT unsupported unsupported-in-kernel name=cudaMemset3DAsync
}

// Grids that are large enough to be speculated, and to be skipped when they repeat.
constexpr int kLarge = 256;
__device__ int visits[kLarge * kLarge], children_run;

__global__ void count_child() { ++children_run; }
__global__ void visit() { ++visits[blockIdx.x * kLarge + threadIdx.x]; }

PARENT(one_block_of_many_races_with_a_child, kLarge, kLarge) {
  if (blockIdx.x == 100 && threadIdx.x == 0) visit<<<kLarge, kLarge>>>();
  if (blockIdx.x == 200) visits[threadIdx.x] = 1;  // FAULT race race-with-child
}

PARENT(large_children_of_two_blocks, 2, 1) {
  if (blockIdx.x == 0) visit<<<kLarge, kLarge>>>();
  if (blockIdx.x == 1) cudaMemsetAsync(visits + 5000, 0, 4);  // FAULT race race-between-children
}

__global__ void launch_late(bool visits_first) {
  if (visits_first) ++visits[blockIdx.x * kLarge + threadIdx.x];
  if (blockIdx.x == 200 && threadIdx.x == 0) count_child<<<1, 1>>>();
}

__global__ void print_counts() {
  printf("%d %d %d\n", visits[0], visits[kLarge * kLarge - 1], children_run);
}

SCENARIO(large_parents) {
  launch_late<<<kLarge, kLarge>>>(true);
  for (int i = 0; i < 4; ++i) launch_late<<<kLarge, kLarge>>>(false);
  print_counts<<<1, 1>>>();
  cudaDeviceSynchronize();
}

__global__ void fetch(cudaTextureObject_t texture) { printf("%d\n", tex1Dfetch<int>(texture, 0)); }
__global__ void launch_fetch(cudaTextureObject_t texture) { fetch<<<1, 1>>>(texture); }

SCENARIO(texture_destroyed_after_the_parents_launch) {
  const int value = 7;
  cudaResourceDesc resource{cudaResourceTypeLinear};
  resource.res.linear = {nullptr, cudaCreateChannelDesc<int>(), sizeof value};
  cudaMalloc(&resource.res.linear.devPtr, sizeof value);
  cudaMemcpy(resource.res.linear.devPtr, &value, sizeof value, cudaMemcpyHostToDevice);
  const cudaTextureDesc sampler{};
  cudaTextureObject_t texture;
  cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
  launch_fetch<<<1, 1>>>(texture);
  cudaDestroyTextureObject(texture);
  cudaFree(resource.res.linear.devPtr);
}
