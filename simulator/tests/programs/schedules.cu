// Launches that are large enough to be speculated. Each scenario prints a hash of what it computed.
#include <numeric>
#include <vector>

#include "scenarios.cuh"

constexpr int kBlocks = 192, kThreads = 64, kSize = kBlocks * kThreads;
constexpr int kMiddle = kBlocks / 2 + 5;

__device__ int place() { return blockIdx.x * blockDim.x + threadIdx.x; }

template <class T = int>
struct Buffer {
  explicit Buffer(bool is_filled = true) {
    cudaMalloc(&data, kSize * sizeof(T));
    std::vector<T> values(kSize);
    std::iota(values.begin(), values.end(), T{});
    if (is_filled) cudaMemcpy(data, values.data(), kSize * sizeof(T), cudaMemcpyHostToDevice);
  }
  Buffer(const Buffer&) = delete;
  ~Buffer() { cudaFree(data); }
  operator T*() const { return data; }

  void set(int index, T value) const {
    cudaMemcpy(data + index, &value, sizeof value, cudaMemcpyHostToDevice);
  }
  [[nodiscard]] std::vector<T> values() const {
    std::vector<T> values(kSize);
    cudaMemcpy(values.data(), data, kSize * sizeof(T), cudaMemcpyDeviceToHost);
    return values;
  }
  void print() const {
    unsigned long long hash = 0;
    for (const T value : values()) hash = hash * 31 + static_cast<long long>(value);
    printf("%llu\n", hash);
  }

  T* data = nullptr;
};

struct Pair {
  int a, b;
  [[nodiscard]] __host__ __device__ Pair next() const { return {b, (a * 3 + b / 4) % 1009}; }
};

__host__ __device__ int wander(int start) {
  Pair pair{start, -start};
  int steps = 0;
  for (; steps < 40 && pair.a % 7 != 3; ++steps) pair = pair.next();
  return steps + pair.b;
}

__global__ void wander_alone(int* out) {
  const int i = blockIdx.y * gridDim.x + blockIdx.x;
  out[i] = wander(i) + static_cast<int>(threadIdx.x);
}

SCENARIO(blocks_of_one_thread) {
  const Buffer out;
  wander_alone<<<dim3(111, 37), 1>>>(out);
  const std::vector<int> values = out.values();
  int wrong = 0;
  for (int i = 0; i < kSize; ++i) wrong += values[i] != (i < 111 * 37 ? wander(i) : i);
  printf("%d wrong\n", wrong);
}

template <class T>
__global__ void blur(const T* in, T* out) {
  __shared__ T tile[16][17];
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  tile[threadIdx.y][threadIdx.x] = in[y * 128 + x];
  __syncthreads();
  out[y * 128 + x] = tile[threadIdx.y][0] + tile[0][threadIdx.x] + in[(95 - y) * 128 + x] + in[y];
}

template <class T>
int wrong_in_blur(dim3 block) {
  const Buffer<T> in, out(false);
  blur<T><<<dim3(128 / block.x, 96 / block.y), block>>>(in, out);
  const std::vector<T> from = in.values(), to = out.values();
  int wrong = 0;
  for (unsigned i = 0; i < kSize; ++i) {
    const unsigned x = i % 128, y = i / 128;
    const T expected =
        from[i - x % block.x] + from[i - y % block.y * 128] + from[(95 - y) * 128 + x] + from[y];
    wrong += to[i] != expected;
  }
  return wrong;
}

SCENARIO(rows_of_2d_blocks) {
  int wrong = 0;
  for (const dim3 block : {dim3(16, 16), dim3(8, 8), dim3(4, 16)}) {
    wrong += wrong_in_blur<signed char>(block) + wrong_in_blur<unsigned short>(block) +
             wrong_in_blur<float>(block) + wrong_in_blur<long long>(block);
  }
  printf("%d wrong\n", wrong);
}

__global__ void in_order(float* sum, int* ticket, int* out) {
  atomicAdd(sum, 1000.0F / static_cast<float>(place() + 1));
  out[atomicAdd(ticket, 1)] = place();
  if (place() % 4001 == 0) printf("thread %d\n", place());
}

SCENARIO(atomics_and_printf) {
  const Buffer<float> sum;
  const Buffer ticket, out;
  in_order<<<kBlocks, kThreads>>>(sum, ticket, out);
  printf("%a\n", sum.values()[0]);
  out.print();
}

// Nobody reads these atomics' results. The order of the additions shows in the sums' last bits.
__global__ void add_shares(float* sums, int rounds, bool looks, float* seen) {
  for (int round = 0; round < rounds; ++round) {
    atomicAdd(sums + round % 3, 1000.0F / static_cast<float>(place() + round + 1));
  }
  atomicAdd(sums + 3 + blockIdx.x, 1.0F);
  __syncthreads();
  if (looks) seen[place()] = sums[3 + blockIdx.x];
}

void add_shares_with(dim3 grid, int rounds, bool looks) {
  const Buffer<float> sums, seen;
  add_shares<<<grid, kThreads>>>(sums, rounds, looks, seen);
  const std::vector<float> values = sums.values();
  printf("%a %a %a\n", values[0], values[1], values[2]);
  printf("%g added, %g seen\n", values[3] - 3, seen.values()[0]);
}

SCENARIO(unread_atomics) { add_shares_with(kBlocks, 5, false); }
SCENARIO(atomics_that_their_block_reads) { add_shares_with(kBlocks, 5, true); }
SCENARIO(too_many_atomics_to_hold) { add_shares_with(16, 4200, false); }

__global__ void last_block_sums(int* parts, int* ticket) {
  if (threadIdx.x != 0) return;
  parts[blockIdx.x] *= 2;
  __threadfence();
  if (atomicAdd(ticket, 1) != kBlocks - 1) return;
  __threadfence();
  for (int block = 0; block < kBlocks; ++block) ticket[1] += parts[block];
}

SCENARIO(blocks_that_communicate) {
  const Buffer parts, ticket;
  last_block_sums<<<kBlocks, kThreads>>>(parts, ticket);
  printf("%d\n", ticket.values()[1]);
}

__global__ void look_up(const int* indices, const int* table, int* out) {
  out[place()] = wander(table[indices[place()]]);  // FAULT after_repeats
}

__global__ void count_up(int* values) { values[place()] += 1 + wander(place()) / 4096; }

SCENARIO(repeated_launches) {
  const Buffer indices, table, out;
  for (int run = 0; run < 10; ++run) look_up<<<kBlocks, kThreads>>>(indices, table, out);
  out.set(5, -1);
  look_up<<<kBlocks, kThreads>>>(indices, table, out);
  table.set(6, 7);
  look_up<<<kBlocks, kThreads>>>(indices, table, out);
  for (int run = 0; run < 5; ++run) count_up<<<kBlocks, kThreads>>>(out);
  const std::vector<int> values = out.values();
  printf("%d wrong\n", (values[5] != wander(5) + 5) + (values[6] != wander(7) + 5));
}

SCENARIO(after_repeats) {
  const Buffer indices, table, out;
  for (int run = 0; run < 10; ++run) {
    if (run == 8) indices.set(kMiddle * kThreads, kSize);
    look_up<<<kBlocks, kThreads>>>(indices, table, out);
  }
}

enum Mistake : char { kNone, kOverrun, kTwoWrites, kStaleRead, kTile, kUnwritten, kBarrier };

// Only one block makes the mistake. Every launch changes the values, so a missed undo would show.
__global__ void step(int* values, const int* fresh, Mistake mistake) {
  __shared__ int tile[kThreads];
  if (blockIdx.x != kMiddle) mistake = kNone;
  const int i = place();
  tile[threadIdx.x] = values[i] + wander(i);
  if (mistake != kTile) __syncthreads();
  values[i] = tile[kThreads - 1 - threadIdx.x];                           // FAULT tile
  if (threadIdx.x == 9 && mistake == kOverrun) values[kSize] = 1;         // FAULT overrun
  if (threadIdx.x == 9 && mistake == kTwoWrites) values[9] = i;           // FAULT two_writes
  if (threadIdx.x == 9 && mistake == kStaleRead) values[i] += values[9];  // FAULT stale_read
  if (threadIdx.x == 9 && mistake == kUnwritten) values[i] += fresh[i];   // FAULT unwritten
  if (mistake == kBarrier) {
    if (threadIdx.x < 9) __syncthreads();  // FAULT barrier
    if (threadIdx.x >= 9) __syncthreads();
  }
}

void step_with(Mistake mistake) {
  const Buffer values, fresh(false);
  for (int run = 0; run < 5; ++run) {
    step<<<kBlocks, kThreads>>>(values, fresh, run == 3 ? mistake : kNone);
  }
  values.print();
}

SCENARIO(in_place) { step_with(kNone); }
SCENARIO(overrun) { step_with(kOverrun); }
SCENARIO(two_writes) { step_with(kTwoWrites); }
SCENARIO(stale_read) { step_with(kStaleRead); }
SCENARIO(tile) { step_with(kTile); }
SCENARIO(unwritten) { step_with(kUnwritten); }
SCENARIO(barrier) { step_with(kBarrier); }

__global__ void copy_shifted(const char* in, char* out, int shift) {
  const int i = place() + (blockIdx.x == kMiddle && threadIdx.x >= 32 ? shift : 5);
  if (i < kSize) out[i] = in[i] + threadIdx.x;  // FAULT warps_that_overlap
}

void copy_with(int shift) {
  const Buffer<char> in, out;
  copy_shifted<<<kBlocks, kThreads>>>(in, out, shift);
  out.print();
}

SCENARIO(warps_that_meet) { copy_with(5); }
SCENARIO(warps_that_overlap) { copy_with(4); }

__global__ void fill_half(int* out, int first) {
  const bool strays = first == 0 && blockIdx.x == 50 && threadIdx.x == 9 && out[place()] < 0;
  out[strays ? kSize - 1 : first + place()] = wander(place());
}

void fill_in_two_streams(int signal) {
  const Buffer out;
  out.set(50 * kThreads + 9, signal);
  cudaStream_t streams[2];
  for (int half = 0; half < 2; ++half) {
    cudaStreamCreate(&streams[half]);
    fill_half<<<kBlocks / 2, kThreads, 0, streams[half]>>>(out, half * kSize / 2);  // FAULT streams
  }
  out.print();
}

SCENARIO(streams_apart) { fill_in_two_streams(0); }
SCENARIO(streams) { fill_in_two_streams(-1); }

__global__ void stall(int* values, int step) {
  const bool stalls = blockIdx.x == kMiddle || blockIdx.x == kMiddle + 30;
  for (int i = 0; i < 10; i += stalls ? step : 1) values[place()] += i;
}

SCENARIO(endless) {
  const Buffer values;
  stall<<<kBlocks, kThreads>>>(values, 0);
}

__device__ void stir(unsigned* out, int count) {
  for (int i = 0; i < count; ++i) out[threadIdx.x * 37 % 32] += i;
}

// Each inner loop is shorter than the time that the simulator allows without progress, and two are
// longer. So between two of its verdicts there is one step of the outer loop, or one new call.
constexpr int kStirs = 900'000;

__global__ void stir_in_rounds(unsigned* out) {
  for (int round = 0; round < 2; ++round) stir(out, kStirs);
}

__global__ void stir_twice(unsigned* out) {
  stir(out, kStirs);
  stir(out, kStirs);
}

__global__ void creep(unsigned* out) {
  // NOLINTNEXTLINE(bugprone-float-loop-counter): the loop that is tested.
  for (double x = -5; x < 1; x += 1e-6) stir(out + 32, 1);
}

SCENARIO(long_but_steady) {
  const Buffer<unsigned> out;
  creep<<<1, 32>>>(out);
  stir_in_rounds<<<1, 32>>>(out);
  stir_twice<<<1, 32>>>(out);
  printf("%u\n", out.values()[0]);
}

SCENARIO(until_memory_is_full) {
  int count = 0;
  for (void* buffer = nullptr; cudaMalloc(&buffer, 4 << 20) == cudaSuccess;) ++count;
  printf("%d\n", count);
  cudaDeviceReset();
}

// The two blocks would be lanes of one packed warp.
__global__ void collide(int* out) {
  out[blockIdx.x == 1001 ? 1000 : blockIdx.x] = blockIdx.x;  // FAULT neighbours_of_one_thread
}

SCENARIO(neighbours_of_one_thread) {
  const Buffer out;
  collide<<<kSize, 1>>>(out);
  out.print();
}

__global__ void collide_in_rows(int* out) {
  const unsigned y = blockIdx.x == 7 && threadIdx.y == 5 ? 4 : threadIdx.y;
  out[blockIdx.x * 256 + y * 16 + threadIdx.x] = threadIdx.y;  // FAULT rows_of_one_warp
}

SCENARIO(rows_of_one_warp) {
  const Buffer out;
  collide_in_rows<<<kSize / 256, dim3(16, 16)>>>(out);
  out.print();
}

__global__ void overrun_in_row(const int* in, int* out) {
  const unsigned start = blockIdx.x == 7 && threadIdx.y == 4 ? kSize - 15 : threadIdx.y * 100;
  out[blockIdx.x * 256 + threadIdx.y * 16 + threadIdx.x] =
      in[start + threadIdx.x];  // FAULT row_end
}

SCENARIO(row_end) {
  const Buffer in, out;
  overrun_in_row<<<kSize / 256, dim3(16, 16)>>>(in, out);
}
