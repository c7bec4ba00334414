// The simulator's own rules, which a GPU leaves to chance or does not have.
#include <dlfcn.h>

#include <thread>
#include <vector>

#include "../../include/warpbook_sim.h"
#include "scenarios.cuh"

__managed__ int total = 40;
__device__ int counter = 7;

__global__ void add(int* place, int amount) { *place += amount; }
__global__ void add_to_variables() { total += ++counter; }
__global__ void say(int number) { printf("kernel %d\n", number); }

int* managed_zero() {
  int* value;
  cudaMallocManaged(&value, sizeof *value);
  *value = 0;
  return value;
}

SCENARIO(no_wait) {
  int* value = managed_zero();
  add<<<1, 1>>>(value, 1);
  printf("%d\n", *value);
  cudaFree(value);
  say<<<1, 1>>>(1);
}

SCENARIO(fault_at_exit) { add<<<1, 1>>>(nullptr, 1); }

SCENARIO(unordered_streams) {
  cudaStream_t streams[2];
  for (int i = 0; i < 2; ++i) {
    cudaStreamCreate(&streams[i]);
    say<<<1, 1, 0, streams[i]>>>(i);
  }
  cudaDeviceSynchronize();
}

SCENARIO(managed_memory) {
  total += 2;
  add_to_variables<<<1, 1>>>();
  cudaDeviceSynchronize();
  int* value = managed_zero();
#if CUDART_VERSION >= 13000
  const cudaMemLocation gpu{cudaMemLocationTypeDevice, 0};
  cudaMemPrefetchAsync(value, sizeof *value, gpu, 0);
#else
  const int gpu = 0;
  cudaMemPrefetchAsync(value, sizeof *value, gpu);
#endif
  cudaMemAdvise(value, sizeof *value, cudaMemAdviseSetReadMostly, gpu);
  cudaMemcpyFromSymbol(value, total, sizeof *value);
  printf("%d %d %s\n", total, *value, cudaGetErrorName(cudaGetLastError()));
  cudaFree(value);
}

SCENARIO(reset) {
  managed_zero();
  add_to_variables<<<1, 1>>>();
  say<<<1, 1>>>(1);
  cudaDeviceReset();
  add_to_variables<<<1, 1>>>();
  cudaDeviceSynchronize();
  printf("%d\n", total);
}

struct Owner {
  int* value = nullptr;
  ~Owner() {
    if (value == nullptr) return;
    say<<<1, 1>>>(*value);
    cudaFree(value);
  }
} owner;

SCENARIO(static_owner) { owner.value = managed_zero(); }

SCENARIO(honest_host_buffers) {
  void* device;
  cudaMalloc(&device, 1 << 20);
  cudaMemset(device, 0, 1 << 20);
  // Contents that look like the C library's block headers.
  std::vector<size_t> small(512, 33), large(1 << 17, 33);
  size_t local[64];
  for (size_t at = 0; at < 64; ++at) {
    cudaMemcpy(device, &small[at], (small.size() - at) * 8, cudaMemcpyHostToDevice);
    cudaMemcpy(device, &large[at], (large.size() - at) * 8, cudaMemcpyHostToDevice);
    cudaMemcpy(&local[at], device, (64 - at) * 8, cudaMemcpyDeviceToHost);
  }
  printf("%zu %s\n", local[63], cudaGetErrorName(cudaGetLastError()));
  cudaFree(device);
}

SCENARIO(many_launches) {
  int* value = managed_zero();
  for (int i = 0; i < 20000; ++i) {
    add<<<1, 1>>>(value, 1);
    cudaSetDevice(9);
  }
  cudaDeviceSynchronize();
  printf("%d\n", *value);
  cudaFree(value);
}

SCENARIO(host_threads) {
  int* values[4];
  std::vector<std::thread> threads;
  for (int*& value : values) {
    threads.emplace_back([&value] {
      value = managed_zero();
      for (int i = 0; i < 100; ++i) add<<<1, 1, 0, cudaStreamPerThread>>>(value, 1);
      cudaStreamSynchronize(cudaStreamPerThread);
      cudaSetDevice(9);
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (int* value : values) printf("%d ", *value);
  for (int* value : values) cudaFree(value);
  printf("%s\n", cudaGetErrorName(cudaGetLastError()));
}

SCENARIO(call_in_callback) {
  cudaLaunchHostFunc(
      nullptr, [](void*) { puts(cudaGetErrorName(cudaDeviceSynchronize())); }, nullptr);
  cudaDeviceSynchronize();
}

SCENARIO(launch) {
  say<<<1, 1>>>(1);
  puts(cudaGetErrorName(cudaGetLastError()));
}

#define HOOK(name) reinterpret_cast<decltype(&(name))>(dlsym(RTLD_DEFAULT, #name))

constexpr WarpbookSimOptions kPlainCall{};

// Leaks its buffer if the copy fails.
int code_under_test(int* input) {
  int *copy = nullptr, result = -1;
  if (cudaMalloc(&copy, 4) != cudaSuccess) return -2;
  if (cudaMemcpy(copy, input, 4, cudaMemcpyDeviceToDevice) != cudaSuccess) return -3;
  add<<<1, 1>>>(copy, 5);
  cudaMemcpy(&result, copy, 4, cudaMemcpyDeviceToHost);
  cudaFree(copy);
  say<<<2, 3>>>(0);
  return result;
}

void trial(int* input, const WarpbookSimOptions& options) {
  WarpbookSimSummary s;
  HOOK(warpbook_sim_begin_call)(&options);
  const int result = code_under_test(input);
  HOOK(warpbook_sim_end_call)(&s);
  printf("%d: errors %u leaks %u calls %u %u %u ran %u to host %lu", result, s.errors, s.leaks,
         s.allocations, s.copies, s.launch_attempts, s.launches, s.bytes_to_host);
  for (unsigned i = 0; i < s.launches; ++i) {
    WarpbookSimLaunch ran;
    HOOK(warpbook_sim_get_launch)(i, &ran);
    printf(" %s<%u,%u>", ran.kernel, ran.grid[0], ran.block[0]);
  }
  printf("\n");
}

SCENARIO(driver) {
  int* input;
  cudaMalloc(&input, 4);
  cudaMemset(input, 0, 4);
  for (const WarpbookSimOptions& options : {WarpbookSimOptions{},
                                            {true, 0, 0, 0},
                                            {false, 1, 0, 0},
                                            {false, 0, 1, 0},
                                            {false, 0, 0, 1}}) {
    trial(input, options);
  }
}

SCENARIO(driver_timeline) {
  int *device, *pinned, pageable;
  cudaMalloc(&device, 8);
  cudaMallocHost(&pinned, 8);
  cudaStream_t one, two;
  cudaEvent_t start, stop;
  for (cudaStream_t* stream : {&one, &two}) cudaStreamCreate(stream);
  for (cudaEvent_t* event : {&start, &stop}) cudaEventCreate(event);
  WarpbookSimOptions options{};
  options.timeline = true;
  HOOK(warpbook_sim_begin_call)(&options);

  cudaEventRecord(start, one);
  cudaMemcpyAsync(device, pinned, 8, cudaMemcpyHostToDevice, one);
  cudaStreamWaitEvent(two, start);
  cudaEventRecord(stop, two);
  cudaEventSynchronize(stop);
  float milliseconds;
  cudaEventElapsedTime(&milliseconds, start, stop);

  cudaStreamBeginCapture(one, cudaStreamCaptureModeGlobal);
  cudaEventRecord(start, one);
  cudaStreamWaitEvent(two, start);
  add<<<1, 1, 0, one>>>(device, 1);
  say<<<1, 1, 0, two>>>(1);
  cudaEventRecord(stop, two);
  cudaStreamWaitEvent(one, stop);
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  cudaStreamEndCapture(one, &graph);
  cudaGraphInstantiate(&executable, graph);
  cudaGraphLaunch(executable, one);
  cudaMemcpy(&pageable, device, 4, cudaMemcpyDeviceToHost);

  WarpbookSimSummary summary;
  HOOK(warpbook_sim_end_call)(&summary);
  for (unsigned i = 0; i < summary.steps; ++i) {
    WarpbookSimStep step;
    HOOK(warpbook_sim_get_step)(i, &step);
    printf("step %u %d %s%s%s", i, static_cast<int>(step.kind), step.name,
           step.pageable ? " pageable" : "", step.from_graph ? " node" : "");
    if (step.bytes != 0) printf(" %lu bytes", step.bytes);
    if (step.stop != 0) printf(" of %u and %u", step.start, step.stop);
    printf(" after");
    for (unsigned e = 0; e < summary.edges; ++e) {
      WarpbookSimEdge edge;
      HOOK(warpbook_sim_get_edge)(e, &edge);
      if (edge.after == i) printf(" %u", edge.before);
    }
    printf(" @%u\n", step.line);
  }
}

// Whether the timeline leaves two of the call's memsets unordered.
bool has_unordered_memsets(const WarpbookSimSummary& summary) {
  std::vector<uint64_t> before(summary.steps);
  for (unsigned i = 0; i < summary.edges; ++i) {
    WarpbookSimEdge edge;
    HOOK(warpbook_sim_get_edge)(i, &edge);
    before[edge.after] |= before[edge.before] | uint64_t{1} << edge.before;
  }
  uint64_t memsets = 0;
  for (unsigned i = 0; i < summary.steps; ++i) {
    WarpbookSimStep step;
    HOOK(warpbook_sim_get_step)(i, &step);
    if (step.kind != WarpbookSimStepKind::other_work) continue;
    if ((memsets & ~before[i]) != 0) return true;
    memsets |= uint64_t{1} << i;
  }
  return false;
}

// Races and timelines work out the order separately, so each checks the other.
SCENARIO(random_orders) {
  void* byte;
  cudaMalloc(&byte, 1);
  cudaStream_t streams[4]{};
  cudaEvent_t events[2];
  for (int i = 1; i < 4; ++i) cudaStreamCreateWithFlags(&streams[i], i == 3);
  for (cudaEvent_t& event : events) cudaEventCreate(&event);
  WarpbookSimOptions options{};
  options.timeline = true;
  int racy = 0, disagreements = 0;
  for (int round = 0; round < 2000; ++round) {
    HOOK(warpbook_sim_begin_call)(&options);
    for (int call = 0; call < 24; ++call) {
      const cudaStream_t stream = streams[rand() % 4];
      const cudaEvent_t event = events[rand() % 2];
      const int choice = rand() % 16;
      if (choice < 3) cudaMemsetAsync(byte, 0, 1, stream);
      if (choice >= 3 && choice < 8) cudaEventRecord(event, stream);
      if (choice >= 8 && choice < 14) cudaStreamWaitEvent(stream, event);
      if (choice == 14) cudaEventSynchronize(event);
      if (choice == 15) cudaStreamSynchronize(stream);
    }
    WarpbookSimSummary summary;
    HOOK(warpbook_sim_end_call)(&summary);
    racy += summary.errors > 0;
    disagreements += (summary.errors > 0) != has_unordered_memsets(summary);
  }
  printf("%d %d\n", racy, disagreements);
}

// The buffer is handed out from its second element on.
int* shifted_buffer() {
  int* block;
  cudaMalloc(&block, 16);
  HOOK(warpbook_sim_name_buffer)(block + 1, "shifted");
  HOOK(warpbook_sim_begin_call)(&kPlainCall);
  return block + 1;
}

SCENARIO(shifted_last) { add<<<1, 1>>>(shifted_buffer() + 2, 1); }
SCENARIO(shifted_before) { add<<<1, 1>>>(shifted_buffer() - 1, 1); }
SCENARIO(shifted_after) { add<<<1, 1>>>(shifted_buffer() + 3, 1); }
SCENARIO(shifted_memset) { cudaMemset(shifted_buffer() + 1, 0, 12); }

__global__ void mark_next(int* counter, int* marks) { marks[atomicAdd(counter, 1)] = 1; }

SCENARIO(wild_index) {
  int* buffers[4];
  for (int*& buffer : buffers) cudaMalloc(&buffer, 4);
  HOOK(warpbook_sim_begin_call)(&kPlainCall);
  mark_next<<<1, 1>>>(buffers[0], buffers[3]);
}

SCENARIO(driver_poison) {
  int* output;
  cudaMalloc(&output, 4);
  cudaMemset(output, 0, 4);
  HOOK(warpbook_sim_name_buffer)(output, "sum");
  HOOK(warpbook_sim_mark_unwritten)(output);
  add<<<1, 1>>>(output, 1);
  cudaFree(output);
}
