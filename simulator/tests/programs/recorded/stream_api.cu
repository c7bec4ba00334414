// What waits for what, and when a kernel's printf appears. On a GPU, pass the number of clock
// cycles that makes a kernel slow, such as 100000000.
#include <cstdlib>
#include <utility>

#include "show.cuh"

long long slow_cycles = 0;
int *device, *pinned, pageable;
cudaStream_t first, second, free_running;

__device__ int variable;

__global__ void store_after(long long cycles, int* place, int value) {
  for (const long long start = clock64(); clock64() - start < cycles;) {
  }
  *place = value;
}
__global__ void add(int* place, int amount) { *place += amount; }
__global__ void say() { printf("(kernel) "); }

void slowly_store(int* place, int value, cudaStream_t stream) {
  store_after<<<1, 1, 0, stream>>>(slow_cycles, place, value);
}

template <class Call>
void show_waiting(const char* name, Call call) {
  printf("%s waits for:", name);
  for (const auto& [label, stream] : {std::pair{"default", cudaStream_t{}},
                                      {"first", first},
                                      {"second", second},
                                      {"non-blocking", free_running}}) {
    pinned[0] = 0;
    slowly_store(pinned, 1, stream);
    call();
    if (*static_cast<volatile int*>(pinned) == 1) printf(" %s", label);  // A race, on purpose.
    cudaDeviceSynchronize();
  }
  printf("\n");
}
#define WAITS(...) show_waiting(#__VA_ARGS__, [&] { __VA_ARGS__; })

void waiting() {
  constexpr auto kAny = cudaMemcpyDefault;
  int other = 0;
  void* buffer = nullptr;
  cudaEvent_t event;
  cudaEventCreate(&event);
  WAITS(cudaDeviceSynchronize());
  WAITS(cudaStreamSynchronize(nullptr));
  WAITS(cudaStreamSynchronize(first));
  WAITS(cudaStreamSynchronize(free_running));
  WAITS(cudaStreamSynchronize(cudaStreamPerThread));
  WAITS(add<<<1, 1, 0, first>>>(device, 1), cudaStreamSynchronize(first));
  WAITS(cudaEventRecord(event, first), cudaEventSynchronize(event));
  WAITS(cudaEventRecord(event), cudaEventSynchronize(event));
  WAITS(cudaEventRecord(event, second), cudaStreamWaitEvent(free_running, event),
        cudaStreamSynchronize(free_running));
  WAITS(while (cudaStreamQuery(first) == cudaErrorNotReady){});
  WAITS(cudaMemcpy(&pageable, device, 4, kAny));
  WAITS(cudaMemcpy(pinned + 1, device, 4, kAny));
  WAITS(cudaMemcpy(device, pinned + 1, 4, kAny));
  WAITS(cudaMemcpy(device, &pageable, 4, kAny));
  WAITS(cudaMemcpy(device, device + 1, 4, kAny));
  WAITS(cudaMemcpy(&other, &pageable, 4, kAny));
  WAITS(cudaMemcpyAsync(&pageable, device, 4, kAny, first));
  WAITS(cudaMemcpyAsync(device, &pageable, 4, kAny, first));
  WAITS(cudaMemcpyAsync(pinned + 1, device, 4, kAny, first));
  WAITS(cudaMemcpyAsync(pinned + 1, pinned + 2, 4, kAny, first));
  WAITS(cudaMemcpy(&pageable, device, 0, kAny));
  WAITS(cudaMemcpyAsync(&other, &pageable, 4, kAny, first));
  WAITS(cudaMemcpyToSymbol(variable, &pageable, 4));
  WAITS(cudaMemsetAsync(pinned + 1, 0, 4, first));
  WAITS(cudaMemset(device, 0, 4));
  WAITS(cudaMemset(pinned + 1, 0, 4));
  WAITS(cudaFree(nullptr));
  WAITS(cudaMalloc(&buffer, 4), cudaFree(buffer));
  WAITS(cudaMallocHost(&buffer, 4), cudaFreeHost(buffer));
  WAITS(cudaMallocAsync(&buffer, 4, first), cudaFreeAsync(buffer, first));
  cudaEventDestroy(event);
}

template <class Call>
void show_flushing(const char* name, Call call) {
  say<<<1, 1>>>();
  call();
  printf("%s ", name);
  cudaDeviceSynchronize();
  printf("\n");
}
#define FLUSHES(...) show_flushing(#__VA_ARGS__, [&] { __VA_ARGS__; })

void finish_unnoticed() {
  while (cudaStreamQuery(nullptr) == cudaErrorNotReady) continue;
}

void flushing() {
  void* buffer = nullptr;
  cudaEvent_t event;
  cudaEventCreate(&event);
  FLUSHES(cudaGetLastError());
  FLUSHES(cudaStreamSynchronize(nullptr));
  FLUSHES(cudaMemset(pinned, 0, 4));
  FLUSHES(cudaMemcpy(device, device + 1, 4, cudaMemcpyDeviceToDevice));
  FLUSHES(cudaMemcpyFromSymbol(&pageable, variable, 4));
  FLUSHES(cudaMallocHost(&buffer, 4), cudaFreeHost(buffer));
  FLUSHES(finish_unnoticed(), add<<<1, 1>>>(device, 1));
  FLUSHES(finish_unnoticed(), cudaStreamSynchronize(free_running));
  FLUSHES(cudaEventRecord(event), cudaEventSynchronize(event));
  FLUSHES(cudaMemcpy(&pageable, device, 4, cudaMemcpyDeviceToHost));
  FLUSHES(cudaMemcpy(device, pinned, 4, cudaMemcpyHostToDevice));
  FLUSHES(cudaMemcpyAsync(&pageable, device, 4, cudaMemcpyDeviceToHost));
  FLUSHES(cudaMalloc(&buffer, 4), cudaFree(buffer));
  FLUSHES(while (cudaStreamQuery(nullptr) == cudaErrorNotReady){});
  FLUSHES(cudaEventRecord(event); while (cudaEventQuery(event) == cudaErrorNotReady){});
  cudaEventDestroy(event);
}

void staging() {
  pageable = pinned[1] = 1;
  slowly_store(device, 0, first);
  cudaMemcpyAsync(device, &pageable, 4, cudaMemcpyHostToDevice, first);
  cudaMemcpyAsync(device + 1, pinned + 1, 4, cudaMemcpyHostToDevice, first);
  pageable = pinned[1] = 2;  // A race, on purpose.
  int arrived[2];
  cudaMemcpy(arrived, device, 8, cudaMemcpyDeviceToHost);
  printf("from pageable %d, from pinned %d\n", arrived[0], arrived[1]);
}

void events() {
  cudaEvent_t start, stop, untimed;
  cudaEventCreate(&start);
  cudaEventCreate(&stop);
  cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming);
  float milliseconds = 0;
  SHOW(cudaEventQuery(start));
  SHOW(cudaEventSynchronize(start));
  SHOW(cudaEventElapsedTime(&milliseconds, start, stop));
  cudaEventRecord(start, first);
  slowly_store(device, 1, first);
  cudaEventRecord(untimed, first);
  cudaEventRecord(stop, first);
  SHOW(cudaEventQuery(stop));
  SHOW(cudaStreamQuery(first));
  SHOW(cudaStreamQuery(second));
  SHOW(cudaEventElapsedTime(&milliseconds, start, stop));
  SHOW(cudaEventSynchronize(stop));
  SHOW(cudaEventElapsedTime(&milliseconds, start, stop));
  VALUE(milliseconds > 0);
  SHOW(cudaEventElapsedTime(&milliseconds, start, untimed));
  SHOW(cudaEventRecord(nullptr));
  SHOW(cudaEventDestroy(start));
  SHOW(cudaStreamDestroy(nullptr));
}

void callbacks_and_properties() {
  cudaStream_t urgent;
  int priority = 0;
  unsigned flags = 0;
  SHOW(cudaStreamCreateWithFlags(&urgent, 7));
  SHOW(cudaStreamCreateWithPriority(&urgent, cudaStreamNonBlocking, -1));
  cudaStreamGetPriority(urgent, &priority);
  cudaStreamGetFlags(urgent, &flags);
  printf("priority %d, flags %u\n", priority, flags);
  slowly_store(pinned, 5, urgent);
  cudaLaunchHostFunc(
      urgent, [](void* place) { *static_cast<int*>(place) *= 2; }, pinned);
  add<<<1, 1, 0, urgent>>>(pinned, 1);
  cudaStreamAddCallback(
      urgent,
      [](cudaStream_t, cudaError_t status, void*) { printf("callback %d %d\n", status, *pinned); },
      nullptr, 0);
  SHOW(cudaStreamDestroy(urgent));
  SHOW(cudaDeviceSynchronize());
}

int main(int argc, char** argv) {
  if (argc > 1) slow_cycles = atoll(argv[1]);
  cudaMalloc(&device, 16);
  cudaMemset(device, 0, 16);
  cudaMallocHost(&pinned, 16);
  cudaStreamCreate(&first);
  cudaStreamCreate(&second);
  cudaStreamCreateWithFlags(&free_running, cudaStreamNonBlocking);
  // A GPU loads a kernel, and sets up a pool, on first use, and waits for the device to do so.
  void* buffer = nullptr;
  add<<<1, 1>>>(device, 0);
  cudaMallocAsync(&buffer, 4, first);
  cudaFreeAsync(buffer, first);
  cudaDeviceSynchronize();
  waiting();
  flushing();
  staging();
  events();
  callbacks_and_properties();
  cudaFree(device);
  cudaFreeHost(pinned);
}
