// Work that may overlap. A line that must draw a race ends in RACE and words of the finding, and
// its related line in OTHER. A scenario with no such line must draw nothing.
#include <csignal>
#include <cuda/atomic>
#include <numeric>
#include <thread>

#include "scenarios.cuh"

constexpr int kCount = 5000;  // Several pages, and a part of one.
constexpr size_t kBytes = kCount * sizeof(int);
constexpr auto kToDevice = cudaMemcpyHostToDevice, kToHost = cudaMemcpyDeviceToHost;

__constant__ int factor;

template <class T>
__global__ void fill(T* out, int stride = 1) {
  out[threadIdx.x * stride] = 1;
}
__global__ void scale(const int* in, int* out) { out[threadIdx.x] = factor * in[threadIdx.x]; }
__global__ void count(int* total) { atomicAdd(total, 1); }
__global__ void count_by_swapping(int* total) {
  for (int seen = *total, old; (old = atomicCAS(total, seen, seen + 1)) != seen;) seen = old;
}
__global__ void count_under_lock(int* lock) {
  cuda::atomic_ref<int> held(*lock);
  while (held.exchange(1, cuda::memory_order_acquire) != 0) {
  }
  ++lock[1];
  held.store(0, cuda::memory_order_release);
}

cudaStream_t one, two, apart;
cudaEvent_t event;
int *a, *b, *pinned;
volatile int sink;

struct Setting {
  Setting() {
    cudaStreamCreate(&one);
    cudaStreamCreate(&two);
    cudaStreamCreateWithFlags(&apart, cudaStreamNonBlocking);
    cudaEventCreate(&event);
    for (int** buffer : {&a, &b}) {
      cudaMalloc(buffer, kBytes);
      cudaMemset(*buffer, 0, kBytes);
    }
    cudaMallocHost(&pinned, kBytes);
    cudaDeviceSynchronize();
  }
  ~Setting() { cudaDeviceReset(); }
};

void join(cudaStream_t first, cudaStream_t second) {
  cudaEventRecord(event, first);
  cudaStreamWaitEvent(second, event);
}

cudaGraphExec_t end_capture() {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  cudaStreamEndCapture(one, &graph);
  cudaGraphInstantiate(&executable, graph);
  return executable;
}

// clang-format off
SCENARIO(reader_runs_first) {
  Setting setting;
  int* fresh;
  cudaMalloc(&fresh, kBytes);
  fill<<<1, 32, 0, one>>>(fresh);  // OTHER
  scale<<<1, 32, 0, two>>>(fresh, b);  // RACE race-between-streams name=scale access=read byte=0
}
SCENARIO(writer_runs_first) {
  Setting setting;
  fill<<<1, 32, 0, one>>>(a);  // OTHER
  scale<<<1, 32, 0, two>>>(a, b);  // RACE race-advice-wait-for-event
  cudaStreamSynchronize(one);
}
SCENARIO(one_shared_byte) {
  Setting setting;
  cudaMemsetAsync(a, 0, 4097, one);  // OTHER
  cudaMemsetAsync(a + 1024, 1, 64, two);  // RACE name-byte byte=4096
}
SCENARIO(event_recorded_too_soon) {
  Setting setting;
  join(one, two);
  cudaMemcpyAsync(a, pinned, kBytes, kToDevice, one);  // OTHER
  scale<<<1, 32, 0, two>>>(a, b);  // RACE name-operation-at name=cudaMemcpyAsync
}
SCENARIO(plain_copy_beside_non_blocking_stream) {
  Setting setting;
  int result;
  fill<<<1, 32, 0, apart>>>(a);  // OTHER
  cudaMemcpy(&result, a, sizeof result, kToHost);  // RACE race-with-default-stream
}
SCENARIO(failed_query) {
  Setting setting;
  fill<<<1, 32, 0, one>>>(a);  // OTHER
  cudaStreamQuery(one);
  fill<<<1, 32, 0, two>>>(a);  // RACE race-between-streams other_access=write
}
SCENARIO(constant_changed_under_kernel) {
  Setting setting;
  scale<<<1, 32, 0, one>>>(a, b);  // OTHER
  cudaMemcpyToSymbolAsync(factor, pinned, sizeof(int), 0, kToDevice, two);  // RACE name-buffer name=factor
}
SCENARIO(memset_beside_atomics) {
  Setting setting;
  cudaMemsetAsync(a, 0, sizeof(int), one);  // OTHER
  count<<<1, 32, 0, two>>>(a);  // RACE race-between-streams name=count access=write
}
SCENARIO(freed_in_another_stream) {
  Setting setting;
  cudaFreeAsync(a, one);  // OTHER
  fill<<<1, 32, 0, two>>>(a);  // RACE race-between-streams other_access=free
}
SCENARIO(graph_without_edge) {
  Setting setting;
  cudaStreamBeginCapture(one, cudaStreamCaptureModeGlobal);
  join(one, two);
  fill<<<1, 32, 0, one>>>(a);  // OTHER
  scale<<<1, 32, 0, two>>>(a, b);  // RACE race-in-graph
  join(two, one);
  cudaGraphLaunch(end_capture(), one);
}
SCENARIO(read_before_copy_ends) {
  Setting setting;
  cudaMemcpyAsync(pinned, a, kBytes, kToHost, one);  // OTHER
  sink = pinned[kCount - 1];  // RACE race-with-host access=read byte=19996
}
SCENARIO(read_in_library_code) {
  Setting setting;
  cudaMemcpyAsync(pinned + 100, a, sizeof(int), kToHost, one);  // OTHER
  sink = std::accumulate(pinned + 100, pinned + kCount, 0);  // RACE race-with-host access=read byte=400
}
SCENARIO(staging_refilled_too_soon) {
  Setting setting;
  for (int chunk = 0; chunk < 2; ++chunk) {
    for (int i = 0; i < 32; ++i) pinned[i] = chunk;  // RACE race-advice-wait-to-reuse
    cudaMemcpyAsync(a + 32 * chunk, pinned, 32 * sizeof(int), kToDevice, one);  // OTHER
  }
}
SCENARIO(write_under_copy_to_host) {
  Setting setting;
  cudaMemcpyAsync(pinned, a, kBytes, kToHost, one);  // OTHER
  pinned[7] = 0;  // RACE race-with-host access=write byte=28
}
SCENARIO(stepped_past_finished_chunk) {
  Setting setting;
  cudaMemcpyAsync(pinned, a, 400, kToHost, one);
  cudaMemcpyAsync(pinned + 100, a + 100, 400, kToHost, two);  // OTHER
  cudaStreamSynchronize(one);
  for (int i = 0; i < 200; ++i) sink = pinned[i];  // RACE race-with-host access=read byte=400
}
SCENARIO(read_before_kernel_ends) {
  Setting setting;
  fill<<<1, 32>>>(pinned);  // OTHER
  sink = pinned[3];  // RACE name-kernel name=fill<int>
}
SCENARIO(registered_memory) {
  Setting setting;
  static int own[1 << 16];
  cudaMalloc(&a, sizeof own);
  cudaHostRegister(own, sizeof own, 0);
  cudaMemcpyAsync(a, own, sizeof own, kToDevice, one);  // OTHER
  own[1 << 15] = 1;  // RACE race-with-host access=write
}
// clang-format on

SCENARIO(every_kind_of_order) {
  Setting setting;
  const auto write = [](cudaStream_t stream) { fill<<<1, 32, 0, stream>>>(a); };
  for (cudaStream_t stream : {one, cudaStreamLegacy, two}) write(stream);
  join(two, one);
  join(one, apart);
  write(apart);
  while (cudaStreamQuery(apart) != cudaSuccess) {
  }
  write(one);
  cudaEventRecord(event, one);
  cudaEventSynchronize(event);
  write(apart);
}

SCENARIO(chunks_and_interleaved_bytes) {
  Setting setting;
  char* bytes = reinterpret_cast<char*>(a);
  fill<<<1, 64, 0, one>>>(bytes, 2);
  fill<<<1, 64, 0, two>>>(bytes + 1, 2);
  cudaMemsetAsync(bytes + 128, 1, 4001, apart);
  cudaMemsetAsync(bytes + 4129, 1, 99, one);
  cudaMemset2DAsync(b, 100, 1, 51, 20, one);
  cudaMemset2DAsync(reinterpret_cast<char*>(b) + 51, 100, 1, 49, 20, two);
}

SCENARIO(shared_reads_atomics_and_locks) {
  Setting setting;
  for (cudaStream_t stream : {one, two}) {
    scale<<<1, 32, 0, stream>>>(a, b + (stream == one ? 0 : 32));
    count<<<1, 32, 0, stream>>>(a + 100);
    count_by_swapping<<<1, 32, 0, stream>>>(a + 101);
    count_under_lock<<<1, 1, 0, stream>>>(a + 102);
  }
}

SCENARIO(graph_with_fork_and_join) {
  Setting setting;
  cudaStreamBeginCapture(one, cudaStreamCaptureModeGlobal);
  fill<<<1, 32, 0, one>>>(a);
  join(one, two);
  scale<<<1, 32, 0, one>>>(a, b);
  scale<<<1, 32, 0, two>>>(a, b + 32);
  join(two, one);
  cudaMemsetAsync(b, 0, kBytes, one);
  const cudaGraphExec_t graph = end_capture();
  for (cudaStream_t stream : {one, one, two}) cudaGraphLaunch(graph, stream);
  fill<<<1, 32, 0, two>>>(b);
}

SCENARIO(neighbours_of_pinned_bytes) {
  Setting setting;
  char* bytes = reinterpret_cast<char*>(pinned);
  cudaMemcpyAsync(bytes + 5, a, 7, kToHost, one);
  cudaMemcpyAsync(b, bytes + 13, 9000, kToDevice, one);
  fill<<<1, 32, 0, one>>>(bytes + 10000, 2);
  memset(bytes, 1, 5);
  memset(bytes + 9013, 1, 987);
  bytes[12] = bytes[13];
  bytes[10001] = 1;
}

SCENARIO(neighbour_with_traps_blocked) {
  Setting setting;
  sigset_t traps;
  sigemptyset(&traps);
  sigaddset(&traps, SIGTRAP);
  pthread_sigmask(SIG_BLOCK, &traps, nullptr);
  cudaMemcpyAsync(pinned, a, sizeof(int), kToHost, one);
  pinned[1] = 1;
}

SCENARIO(neighbour_with_own_trap_handler) {
  Setting setting;
  cudaMemcpyAsync(pinned, a, sizeof(int), kToHost, one);
  std::signal(SIGTRAP, SIG_DFL);
  pinned[1] = 1;
}

SCENARIO(double_buffering_in_threads) {
  Setting setting;
  const auto pump = [](int* staging, int* device, cudaStream_t stream) {
    for (int round = 0; round < 50; ++round) {
      std::iota(staging, staging + 10, round);
      cudaMemcpyAsync(device, staging, 10 * sizeof(int), kToDevice, stream);
      cudaMemcpyAsync(staging, device, 10 * sizeof(int), kToHost, stream);
      cudaStreamSynchronize(stream);
      if (staging[9] != round + 9) abort();
    }
  };
  std::thread other(pump, pinned, a, one);
  pump(pinned + 10, a + 10, two);
  other.join();
}

SCENARIO(host_function_in_order) {
  Setting setting;
  cudaMemcpyAsync(pinned, a, kBytes, kToHost, one);
  cudaLaunchHostFunc(
      one, [](void*) { ++pinned[0]; }, nullptr);
  cudaMemcpyAsync(a, pinned, kBytes, kToDevice, one);
}

SCENARIO(long_pipeline) {
  Setting setting;
  for (int i = 0; i < 3000; ++i) {
    cudaMemcpyAsync(a + i, pinned + i, sizeof(int), kToDevice, one);
    join(one, two);
    scale<<<1, 1, 0, two>>>(a + i, b + i);
  }
}
