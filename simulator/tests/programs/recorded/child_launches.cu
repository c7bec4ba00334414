// flags: -rdc=true
// Kernels that launch kernels: recursion, the order of streams, and the device's runtime calls.
#include "show.cuh"

#define TELL(...) printf("%s -> %s\n", #__VA_ARGS__, cudaGetErrorName(__VA_ARGS__))

__global__ void quicksort(int* data, int left, int right) {
  const int pivot = data[(left + right) / 2];
  int low = left, high = right;
  while (low <= high) {
    while (data[low] < pivot) ++low;
    while (data[high] > pivot) --high;
    if (low > high) break;
    const int swapped = data[low];
    data[low++] = data[high];
    data[high--] = swapped;
  }
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  if (left < high) quicksort<<<1, 1, 0, stream>>>(data, left, high);
  cudaStreamDestroy(stream);
  if (low < right) quicksort<<<1, 1, 0, cudaStreamFireAndForget>>>(data, low, right);
}

__global__ void reduce(int* values, int* total) {
  values += blockIdx.x * 2 * blockDim.x;
  values[threadIdx.x] += values[threadIdx.x + blockDim.x];
  __syncthreads();
  if (threadIdx.x > 0) return;
  if (blockDim.x > 1) {
    reduce<<<1, blockDim.x / 2>>>(values, total);
  } else {
    atomicAdd(total, values[0]);
  }
}

__global__ void append(long long* digits, int digit) { *digits = *digits * 10 + digit; }

__global__ void append_twice(long long* digits, int digit) {
  append<<<1, 1, 0, cudaStreamTailLaunch>>>(digits, digit + 1);
  append<<<1, 1>>>(digits, digit);
}

__global__ void print(const long long* digits) { printf("digits %lld\n", *digits); }

__global__ void order(long long* digits) {
  append_twice<<<1, 1, 0, cudaStreamTailLaunch>>>(digits, 6);
  print<<<1, 1, 0, cudaStreamTailLaunch>>>(digits);
  *digits = 1;
  cudaStream_t first, second;
  cudaEvent_t done;
  cudaStreamCreateWithFlags(&first, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking);
  cudaEventCreateWithFlags(&done, cudaEventDisableTiming);
  append_twice<<<1, 1, 0, first>>>(digits, 2);
  append<<<1, 1, 0, first>>>(digits, 4);
  cudaEventRecord(done, first);
  cudaStreamWaitEvent(second, done, 0);
  append<<<1, 1, 0, second>>>(digits, 5);
  cudaEventDestroy(done);
  cudaStreamDestroy(first);
  cudaStreamDestroy(second);
}

struct Mixed {
  char letter;
  double scale;
  short steps[3];
};

template <int Offset>
__global__ void describe(char tag, Mixed mixed, const int* values) {
  extern __shared__ int staged[];
  staged[threadIdx.y] = values[threadIdx.y];
  __syncthreads();
  if (threadIdx.y > 0 || blockIdx.z == 0) return;
  printf("%c %c %.1f %d: %x %d\n", tag, mixed.letter, mixed.scale, mixed.steps[2] + Offset,
         staged[0], staged[3]);
}

__global__ void release(int* scratch) { TELL(cudaFree(scratch)); }

__global__ void use_memory(const int* sorted) {
  int* scratch;
  TELL(cudaMalloc(&scratch, 16));
  scratch[0] = -1;
  TELL(cudaMemsetAsync(scratch, 0, 16));
  TELL(cudaMemcpyAsync(scratch + 2, sorted + 8, 8, cudaMemcpyDeviceToDevice));
  describe<100><<<dim3(1, 1, 2), dim3(1, 4), 16>>>('a', {'b', 2.5, {1, 2, 3}}, scratch);
  release<<<1, 1, 0, cudaStreamTailLaunch>>>(scratch);
}

__global__ void nothing() {}

__global__ void refused() {
  nothing<<<1, 2048>>>();  // A mistake.
  TELL(cudaPeekAtLastError());
  printf("%s\n", cudaGetErrorString(cudaGetLastError()));
  TELL(cudaGetLastError());
  cudaStream_t stream;
  cudaEvent_t event;
  void* memory;
  TELL(cudaStreamCreateWithFlags(&stream, 7));
  TELL(cudaEventCreateWithFlags(&event, cudaEventDefault));
  TELL(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
  TELL(cudaEventRecord(event, cudaStreamTailLaunch));
  TELL(cudaMalloc(&memory, 0));
  TELL(cudaMalloc(&memory, 1 << 30));
  int value = -1;
  TELL(cudaGetDevice(&value));
  TELL(cudaDeviceGetAttribute(&value, cudaDevAttrWarpSize, value));
  size_t limit = 0;
  TELL(cudaDeviceGetLimit(&limit, cudaLimitDevRuntimePendingLaunchCount));
  printf("%d %d\n", value, int(limit));
}

__global__ void descend(int depth) {
  if (depth < 200) descend<<<1, 1>>>(depth + 1);  // A mistake.
  const cudaError_t error = cudaGetLastError();
  if (error != cudaSuccess) printf("%s at depth %d\n", cudaGetErrorName(error), depth);
}

int main() {
  int values[64], *data, *total;
  for (int i = 0; i < 64; ++i) values[i] = i * 37 % 64;
  long long* digits;
  cudaMalloc(&data, sizeof values);
  cudaMalloc(&total, 4);
  cudaMalloc(&digits, 8);
  cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice);
  quicksort<<<1, 1>>>(data, 0, 63);
  cudaMemcpy(values, data, sizeof values, cudaMemcpyDeviceToHost);
  for (int value : values) printf("%d ", value);
  printf("\n");
  use_memory<<<1, 1>>>(data);
  SHOW(cudaDeviceSynchronize());
  cudaMemset(total, 0, 4);
  reduce<<<2, 16>>>(data, total);
  cudaMemcpy(values, total, 4, cudaMemcpyDeviceToHost);
  VALUE(values[0]);
  order<<<1, 1>>>(digits);
  SHOW(cudaDeviceSynchronize());
  refused<<<1, 1>>>();
  SHOW(cudaDeviceSynchronize());
  SHOW(cudaDeviceSetLimit(cudaLimitDevRuntimePendingLaunchCount, 100));
  descend<<<1, 1>>>(0);
  SHOW(cudaDeviceSynchronize());
  cudaFree(data);
  cudaFree(total);
  cudaFree(digits);
}
