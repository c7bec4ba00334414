// Mistakes in host code. Each marked line says what must be reported there, with a message's id.
#include <sys/mman.h>

#include <cassert>
#include <csignal>
#include <ctime>
#include <vector>

#include "scenarios.cuh"

// clang-format off
__device__ int table[4];
__global__ void store(int* place) { *place = 1; }
__global__ void check(int value) { assert(value == 1); }  // kernel_assert: assertion stop-assertion condition='value == 1'
__global__ void spin(volatile int* flag) {
  while (*flag >= 0) *flag = (*flag + 1) % 1000000000;  // endless_kernel: interrupted
}

constexpr auto kToDevice = cudaMemcpyHostToDevice, kToHost = cudaMemcpyDeviceToHost;
int host[64];

template <class T = int>
struct Buffer {
  T* data = nullptr;
  explicit Buffer(size_t bytes = 256) {
    cudaMalloc(&data, bytes);
    cudaMemset(data, 0, bytes);
  }
  ~Buffer() { cudaFree(data); }
};

void terminate_soon() {
  timer_t timer;
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = SIGTERM;
  const itimerspec delay{{}, {0, 200'000'000}};
  timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer);
  timer_settime(timer, 0, &delay, nullptr);
}

SCENARIO(swapped_direction) {
  cudaMemcpy(host, Buffer().data, 4, kToDevice);  // swapped_direction: bad-copy copy-advice-direction direction=cudaMemcpyDeviceToHost
}
SCENARIO(forgiven_direction) {
  const cudaError_t error = cudaMemcpy(Buffer().data, Buffer().data, 4, kToHost);  // forgiven_direction: bad-copy copy-advice-direction direction=cudaMemcpyDeviceToDevice
  assert(error == cudaSuccess);
}
SCENARIO(never_unregistered) {
  cudaHostRegister(host, sizeof host, 0);  // never_unregistered: leak free-advice-every-path call=cudaHostUnregister
}
SCENARIO(variable_as_pointer) {
  cudaMemcpy(table, host, 4, kToDevice);  // variable_as_pointer: bad-copy copy-advice-symbol-call
}
SCENARIO(address_of_symbol) {
  cudaMemcpyToSymbol(&table, host, 4);  // address_of_symbol: bad-copy copy-not-a-symbol
}
SCENARIO(null_destination) {
  cudaMemcpy(nullptr, host, 4, kToDevice);  // null_destination: bad-copy copy-null-pointer
}
SCENARIO(small_device_buffer) {
  cudaMemcpy(Buffer(64).data, host, 256, kToDevice);  // small_device_buffer: bad-copy copy-overruns-buffer bytes=256 side=destination
}
SCENARIO(negative_size) {
  cudaMemset(Buffer().data + 1, 0, size_t(-4));  // negative_size: bad-copy copy-overruns-buffer byte=4
}
SCENARIO(small_heap_block) {
  std::vector<char> bytes(64);
  cudaMemcpy(bytes.data(), Buffer().data, 256, kToHost);  // small_heap_block: bad-copy copy-overruns-host
}
SCENARIO(small_mapped_block) {
  cudaMemcpy(malloc(1 << 20), Buffer(1 << 22).data, 1 << 22, kToHost);  // small_mapped_block: bad-copy copy-overruns-host
}
SCENARIO(address_of_pointer) {
  int* pointer = host;
  cudaMemcpy(&pointer, Buffer().data, 256, kToHost);  // address_of_pointer: bad-copy copy-advice-bytes-or-address
}
SCENARIO(unwritable_host_memory) {
  void* page = mmap(nullptr, 4096, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  cudaMemcpy(page, Buffer().data, 4, kToHost);  // unwritable_host_memory: bad-copy copy-bad-host-memory
}
SCENARIO(pitch_in_elements) {
  cudaMemcpy2D(Buffer().data, 32, host, 8, 32, 8, kToDevice);  // pitch_in_elements: bad-copy copy-short-pitch pitch=8
}
SCENARIO(memset_on_host) {
  cudaMemset(host, 0, 4);  // memset_on_host: bad-copy copy-memset-on-host
}
SCENARIO(copy_after_free) {
  int* stale = Buffer().data;
  cudaMemcpy(host, stale, 4, kToHost);  // copy_after_free: use-after-free copy-freed file=mistakes.cu
}
SCENARIO(free_twice) {
  int* stale = Buffer().data;
  cudaFree(stale);  // free_twice: use-after-free free-advice-once
}
SCENARIO(free_twice_in_stream) {
  int* buffer;
  cudaMallocAsync(&buffer, 4, nullptr);
  cudaFreeAsync(buffer, nullptr);
  cudaFreeAsync(buffer, nullptr);  // free_twice_in_stream: use-after-free free-twice call=cudaFreeAsync
}
SCENARIO(graph_outlives_buffer) {
  cudaGraph_t graph;
  cudaGraphNode_t node;
  cudaGraphExec_t executable;
  cudaGraphCreate(&graph, 0);
  cudaGraphAddMemcpyNode1D(&node, graph, nullptr, 0, host, Buffer().data, 4, kToHost);  // graph_outlives_buffer: use-after-free copy-freed side=source
  cudaGraphInstantiate(&executable, graph);
  cudaGraphLaunch(executable, nullptr);
}
SCENARIO(free_host_pointer) {
  cudaFree(host);  // free_host_pointer: host-pointer free-foreign-pointer
}
SCENARIO(free_interior_pointer) {
  cudaFree(Buffer().data + 1);  // free_interior_pointer: out-of-bounds free-interior-pointer byte=4
}
SCENARIO(large_block) {
  store<<<1, dim3(48, 48)>>>(nullptr);  // large_block: invalid-launch launch-block-too-large block='48 x 48'
}
SCENARIO(deep_block) {
  store<<<1, dim3(1, 1, 65)>>>(nullptr);  // deep_block: invalid-launch launch-block-too-deep
}
SCENARIO(empty_grid) {
  store<<<100 / 256, 256>>>(nullptr);  // empty_grid: invalid-launch launch-empty-grid grid=0
}
SCENARIO(destroyed_stream) {
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  cudaStreamDestroy(stream);
  store<<<1, 1, 0, stream>>>(nullptr);  // destroyed_stream: invalid-launch launch-no-stream
}
SCENARIO(leak_in_loop) {
  void* buffer;
  for (int i = 0; i < 3; ++i) cudaMallocHost(&buffer, 100);  // leak_in_loop: leak free-never-freed buffers=3 bytes=300
}
SCENARIO(overlapping_copy) {
  Buffer buffer;
  cudaMemcpy(buffer.data, buffer.data, 64, cudaMemcpyDeviceToDevice);
  cudaMemcpy(buffer.data, buffer.data + 16, 64, cudaMemcpyDeviceToDevice);
  cudaMemcpy(buffer.data + 16, buffer.data + 1, 64, cudaMemcpyDeviceToDevice);  // overlapping_copy: bad-copy copy-overlap
}
SCENARIO(overlapping_rows) {
  Buffer buffer;
  cudaMemcpy2D(buffer.data, 64, buffer.data + 8, 64, 32, 4, cudaMemcpyDeviceToDevice);
  cudaMemcpy2D(buffer.data, 64, buffer.data + 16, 64, 32, 3, cudaMemcpyDeviceToDevice);  // overlapping_rows: bad-copy copy-overlap
}
SCENARIO(memset_with_element) {
  Buffer buffer;
  for (const int value : {-128, -1, 255, 0x3f3f3f3f}) cudaMemset(buffer.data, value, 256);
  cudaMemset(buffer.data, 1000, 256);  // memset_with_element: bad-copy copy-memset-value value=1000 byte=232; copy-advice-fill-kernel
}
SCENARIO(memset_swapped) {
  cudaMemset(Buffer().data, 256, 0);  // memset_swapped: bad-copy copy-advice-memset-order
}
__global__ void print_size() {
  printf("%llu %lu 100%%z\n", 1ULL, 2UL);
  printf("%4zu %d\n", sizeof(int), 7);  // size_in_printf: bad-printf printf-host-only-length conversion=%4zu
}
SCENARIO(size_in_printf) { print_size<<<1, 1>>>(); cudaDeviceSynchronize(); }
__global__ void count_up(int& count) { ++count; }  // reference_parameter: host-pointer memory-advice-host-stack
SCENARIO(reference_parameter) {
  int count = 0;
  count_up<<<1, 1>>>(count);
  cudaDeviceSynchronize();
}
__global__ void set_third(int* values) { values[2] = 1; }  // symbol_as_argument: host-pointer memory-advice-symbol
SCENARIO(symbol_as_argument) { set_third<<<1, 1>>>(table); cudaDeviceSynchronize(); }
__global__ void set_fourth(int* values) { values[3] = 1; }  // host_global_as_argument: host-pointer memory-advice-device-buffer
SCENARIO(host_global_as_argument) { set_fourth<<<1, 1>>>(host); cudaDeviceSynchronize(); }
struct Shape {
  [[nodiscard]] __host__ __device__ virtual int corners() const { return 4; }
};
__global__ void ask(const Shape* shape) { if (shape->corners() != 4) __trap(); }  // copied_virtual_object: host-pointer memory-advice-virtual
SCENARIO(copied_virtual_object) {
  const Shape shape;
  Buffer<Shape> copy;
  cudaMemcpy(copy.data, static_cast<const void*>(&shape), sizeof shape, kToDevice);
  ask<<<1, 1>>>(copy.data);
}
__global__ void find_one(const char* rows) { if (rows[threadIdx.y * 20 + threadIdx.x] == 1) __trap(); }  // width_as_pitch: uninitialized unwritten-advice-pitch
SCENARIO(width_as_pitch) {
  char* rows;
  size_t pitch;
  cudaMallocPitch(&rows, &pitch, 20, 8);
  cudaMemset2D(rows, pitch, 0, 20, 8);
  find_one<<<1, dim3(20, 8)>>>(rows);
  cudaFree(rows);
}
SCENARIO(read_on_host) {
  Buffer buffer;
  host[0] = buffer.data[3];  // read_on_host: device-pointer-on-host memory-host-touched-device byte=12
}
SCENARIO(memcpy_on_host) {
  volatile size_t size = 200;
  memcpy(host, Buffer().data, size);  // memcpy_on_host: device-pointer-on-host memory-advice-copy-to-host
}
SCENARIO(printf_on_host) {
  printf("<%s>\n", Buffer<char>().data);  // printf_on_host: device-pointer-on-host memory-host-touched-device
}
SCENARIO(free_on_host) {
  free(Buffer().data);  // free_on_host: device-pointer-on-host memory-advice-cuda-free
}
SCENARIO(malloc_into_device_struct) {
  cudaMalloc(Buffer<int*>().data, 4);  // malloc_into_device_struct: device-pointer-on-host memory-host-touched-device byte=0
}
SCENARIO(managed_after_free) {
  int* managed;
  cudaMallocManaged(&managed, 4);
  cudaFree(managed);
  *managed = 1;  // managed_after_free: use-after-free memory-host-touched-freed
}
// `use` is captured after an allocation, and the graph is launched.
template <class Use>
void run_graph(Use use) {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  int* memory;
  cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
  cudaMallocAsync(&memory, 4, cudaStreamPerThread);  // graph_memory_never_freed: leak free-never-freed
  use(memory);
  cudaStreamEndCapture(cudaStreamPerThread, &graph);
  cudaGraphInstantiate(&executable, graph, 0);
  cudaGraphLaunch(executable, cudaStreamPerThread);
  cudaDeviceSynchronize();
}
SCENARIO(graph_memory_never_freed) { run_graph([](int*) {}); }
SCENARIO(graph_memory_after_its_free) {
  run_graph([](int* memory) {
    cudaFreeAsync(memory, cudaStreamPerThread);
    cudaMemsetAsync(memory, 0, 4, cudaStreamPerThread);  // graph_memory_after_its_free: use-after-free name-freed-buffer
  });
}
SCENARIO(graph_memory_before_the_launch) {
  cudaStream_t other;
  cudaStreamCreateWithFlags(&other, cudaStreamNonBlocking);
  run_graph([&](int* memory) {
    cudaMemsetAsync(memory, 0, 4, other);  // graph_memory_before_the_launch: use-after-free name-unallocated-buffer
    cudaStreamSynchronize(other);
  });
}
// These launches are large enough to be skipped when they repeat.
constexpr int kLargeBytes = 1024 * 256 * sizeof(int);
__global__ void read_freed(const int* values) { if (values[blockIdx.x * 256 + threadIdx.x] == 1) __trap(); }  // graph_memory_ends_after_repeats: use-after-free memory-freed
__global__ void read_fresh(const int* values) { if (values[blockIdx.x * 256 + threadIdx.x] == 1) __trap(); }  // graph_memory_starts_afresh: uninitialized unwritten-advice-global
// The fill leaves the bytes of fresh memory, so only the allocation tells the two apart.
template <class Use>
void allocate_twice_in_a_graph(Use use) {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  int* memory;
  cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
  cudaMallocAsync(&memory, kLargeBytes, cudaStreamPerThread);
  cudaStreamEndCapture(cudaStreamPerThread, &graph);
  cudaGraphInstantiate(&executable, graph, 0);
  for (const bool first : {true, false}) {
    cudaGraphLaunch(executable, nullptr);
    if (first) cudaMemsetAsync(memory, 0xCD, kLargeBytes);
    use(memory, first);
  }
}
SCENARIO(graph_memory_ends_after_repeats) {
  allocate_twice_in_a_graph([](int* memory, bool first) {
    for (int i = 0; first && i < 4; ++i) read_freed<<<1024, 256>>>(memory);
    cudaFreeAsync(memory, nullptr);
    if (first) read_freed<<<1024, 256>>>(memory);
  });
}
SCENARIO(graph_memory_starts_afresh) {
  allocate_twice_in_a_graph([](int* memory, bool) {
    for (int i = 0; i < 4; ++i) read_fresh<<<1024, 256>>>(memory);
    cudaFreeAsync(memory, nullptr);
  });
}
SCENARIO(null_on_host) {
  int* volatile pointer = nullptr;
  *pointer = 1;  // null_on_host: crash stop-host-crash pointer=null
}
SCENARIO(damaged_heap) {
  volatile size_t too_many = 100100;
  memset(malloc(100000), 0xff, too_many);
  host[0] = malloc(100000) != nullptr;  // damaged_heap: crash stop-host-abort
}
int descend(int depth) { return depth < 0 ? 0 : descend(depth + 1) + 1; }  // host_recursion: crash stop-host-stack
SCENARIO(host_recursion) { descend(0); }
SCENARIO(endless_host_loop) {
  terminate_soon();
  for (volatile int i = 0;;) i = i;  // endless_host_loop: interrupted stop-host-interrupted
}
SCENARIO(endless_calls) {
  terminate_soon();
  for (;;) cudaDeviceSynchronize();  // endless_calls: interrupted stop-host-interrupted
}
SCENARIO(endless_kernel) {
  Buffer flag;
  terminate_soon();
  spin<<<1, 1>>>(flag.data);
}
SCENARIO(kernel_assert) {
  check<<<1, 1>>>(0);
  if (cudaDeviceSynchronize() != cudaErrorAssert) abort();
}
SCENARIO(unsupported_call) {
  cudaGraphicsUnregisterResource(nullptr);  // unsupported_call: unsupported unsupported-name name=cudaGraphicsUnregisterResource
}
// clang-format on
