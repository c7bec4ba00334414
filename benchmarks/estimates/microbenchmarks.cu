// Measures a GPU's constants, and prints its file for grader/warpbook/speed/estimates/gpus/.
// Each kernel does one thing, over and over. None is in the corpus.
#include <mma.h>

#include <cstdio>
#include <vector>

#include "stopwatch.cuh"

constexpr int kLanes = 32, kThreads = 256, kRounds = 256, kUnrolled = 16;
constexpr size_t kLargeBytes = size_t{1} << 30;  // Far more than L2 holds.
constexpr size_t kCachedBytes = 2 << 20;         // More than L1 holds, and less than L2.
constexpr unsigned kScattering = 2654435761U;    // A stride that lands as if at random.

__device__ long long cycles_taken;
__device__ volatile float sink;

__device__ unsigned thread_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

template <class T>
__device__ void keep(T value) {
  if (value == T(7)) sink = value;
}

// One instruction of each pipe.
struct Fp32 {
  __device__ float operator()(float x) const { return x * x + 0.25F; }
};
struct Fp64 {
  __device__ double operator()(double x) const { return x * x + 0.25; }
};
struct Integer {
  __device__ unsigned operator()(unsigned x) const { return __funnelshift_l(x, x, x); }
};
struct Multiply {
  __device__ unsigned operator()(unsigned x) const { return x * x + 3; }
};
struct Special {
  __device__ float operator()(float x) const {
    asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
  }
};
struct Shuffle {
  __device__ unsigned operator()(unsigned x) const { return __shfl_sync(~0U, x, int(x)); }
};
struct Barrier {
  __device__ unsigned operator()(unsigned x) const {
    __syncthreads();
    return x;
  }
};

template <int kChains, int kInATurn, class T, class Step>
__global__ void repeat(T seed, Step step) {
  T values[kChains];
  for (int chain = 0; chain < kChains; ++chain) values[chain] = seed + T(threadIdx.x + chain);
  const long long start = clock64();
#pragma unroll kInATurn
  for (int i = 0; i < kRounds * kUnrolled; ++i) {
    for (T& value : values) value = step(value);
  }
  if (thread_index() == 0) cycles_taken = clock64() - start;
  for (const T value : values) keep(value);
}

template <int kChains>
__global__ void multiply_tiles() {
  namespace wmma = nvcuda::wmma;
  wmma::fragment<wmma::matrix_a, 16, 16, 16, __half, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, __half, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> sums[kChains];
  wmma::fill_fragment(a, __float2half(float(threadIdx.x)));
  wmma::fill_fragment(b, __float2half(float(blockIdx.x)));
  // Equal halves of a tile would be computed only once.
  for (int chain = 0; chain < kChains; ++chain) {
    for (int i = 0; i < sums[chain].num_elements; ++i) sums[chain].x[i] = float(8 * chain + i);
  }
  const long long start = clock64();
  for (int i = 0; i < kRounds; ++i) {
    for (auto& sum : sums) wmma::mma_sync(sum, a, b, sum);
  }
  if (thread_index() == 0) cycles_taken = clock64() - start;
  for (const auto& sum : sums) {
    for (const float element : sum.x) keep(element);
  }
}

// The array holds zeros, but the compiler must wait for each before it can load the next. Each lane
// has a stretch of its own, and a warp waits for the slowest, as it does for a few loads together.
template <bool kSkipsL1>
__global__ void chase(const unsigned* zeros, unsigned stride, int passes) {
  for (int pass = 0; pass < passes; ++pass) {
    unsigned at = threadIdx.x * kRounds * stride;
    const long long start = clock64();
    for (int hop = 0; hop < kRounds; ++hop)
      at += stride + (kSkipsL1 ? __ldcg(zeros + at) : zeros[at]);
    keep(at);
    cycles_taken = clock64() - start;
  }
}

// With a stride of 32 words, each load is 32 wavefronts.
__global__ void chase_shared(unsigned zero, unsigned stride) {
  __shared__ unsigned links[kLanes * kLanes];
  for (unsigned i = threadIdx.x; i < kLanes * kLanes; i += blockDim.x) links[i] = i + zero;
  __syncthreads();
  unsigned at = threadIdx.x % kLanes * stride;
  const long long start = clock64();
  for (int hop = 0; hop < kRounds; ++hop) at = links[at];
  keep(at);
  if (thread_index() == 0) cycles_taken = clock64() - start;
}

__global__ void do_nothing() {}

__global__ void copy_once(const uint4* in, uint4* out) { out[thread_index()] = in[thread_index()]; }

__device__ unsigned folded(unsigned word) { return word; }
__device__ unsigned folded(uint4 words) { return words.x ^ words.y ^ words.z ^ words.w; }

// Each thread loads elements that are `stride` apart, past L1. An odd stride visits each once.
template <class T>
__global__ void read_round(const T* data, unsigned count, unsigned stride, int loads) {
  unsigned sum = 0;
#pragma unroll 8
  for (int i = 0; i < loads; ++i)
    sum +=
        folded(__ldcg(&data[(thread_index() + i * gridDim.x * blockDim.x) * stride & (count - 1)]));
  keep(sum);
}

__global__ void write_round(unsigned* data, unsigned count, unsigned stride) {
  data[thread_index() * stride & (count - 1)] = 0;
}

template <class T>
__global__ void add_to_one_word(const unsigned* zeros, T* word) {
  atomicAdd(&word[zeros[threadIdx.x]], T(1));
}

class Gpu {
 public:
  Gpu() {
    require(cudaGetDeviceProperties(&properties, 0));
    launch_seconds = seconds_of([] { do_nothing<<<1, 1>>>(); });
    const auto spin = [] { repeat<8, 1><<<1, 1024>>>(1.0F, Special{}); };
    hertz = cycles(spin) / seconds(spin);
    full_grid = 8 * properties.multiProcessorCount;
  }

  template <class Launch>
  [[nodiscard]] double seconds(Launch launch) const {
    return seconds_of(launch) - launch_seconds;
  }
  template <class Launch>
  [[nodiscard]] double cycles(Launch launch) const {
    long long taken = 0;
    seconds_of(launch);
    require(cudaMemcpyFromSymbol(&taken, cycles_taken, sizeof taken));
    return double(taken);
  }
  // For one multiprocessor, if each warp of a full grid does `each`.
  template <class Launch>
  [[nodiscard]] double per_cycle(double each, Launch launch) const {
    return 8.0 * kThreads / kLanes * each / (seconds(launch) * hertz);
  }

  template <class T, class Step, int kInATurn = kUnrolled>
  [[nodiscard]] double latency(int threads = kLanes) const {
    return cycles([=] { repeat<1, kInATurn><<<1, threads>>>(T(1), Step{}); }) / kRounds / kUnrolled;
  }
  template <class T, class Step>
  [[nodiscard]] double rate() const {
    return per_cycle(4 * kRounds * kUnrolled, [blocks = full_grid] {
      repeat<4, kUnrolled><<<blocks, kThreads>>>(T(1), Step{});
    });
  }

  cudaDeviceProp properties{};
  double launch_seconds = 0, hertz = 0;
  int full_grid = 0;
};

void print_sizes(const Gpu& gpu) {
  const cudaDeviceProp& p = gpu.properties;
  // On the A100 and on Hopper, each half of L2 keeps a copy of what its multiprocessors read.
  const bool has_two_halves = p.major == 9 || (p.major == 8 && p.minor == 0);
  const size_t least_l1_bytes = (p.major >= 8 ? 28 : 32) << 10;
  puts("# Written by benchmarks/estimates/microbenchmarks.cu.");
  printf("title = \"%s\"\nbasis = \"measured\"\n", p.name);
  printf("architecture = %d%d\nmultiprocessors = %d\n", p.major, p.minor, p.multiProcessorCount);
  printf("hertz = %.3g\nl1_bytes = %zu\n", gpu.hertz,
         p.sharedMemPerMultiprocessor + least_l1_bytes);
  printf("l2_bytes = %d\n", p.l2CacheSize / (has_two_halves ? 2 : 1));
  printf("launch_seconds = %.3g\n", gpu.launch_seconds);
}

void print_latencies(const Gpu& gpu, const unsigned* zeros) {
  const auto hop = [&](auto launch) { return gpu.cycles(launch) / kRounds; };
  puts("\n[latency]");
  printf("shared = %.0f\n", hop([] { chase_shared<<<1, kLanes>>>(0, 1); }));
  printf("l1 = %.0f\n", hop([=] { chase<false><<<1, 1>>>(zeros, 1, 2); }));
  printf("l2 = %.0f\n", hop([=] { chase<true><<<1, 4>>>(zeros, 1056, 2); }));
  printf("memory = %.0f\n", hop([=] { chase<true><<<1, 4>>>(zeros, 1056, 1); }));
  printf("barrier = %.0f\n", gpu.latency<unsigned, Barrier>(kThreads));
  printf("loop = %.0f\n", gpu.latency<float, Fp32, 1>() - gpu.latency<float, Fp32>());
  // With all the shared memory, only one block is resident on each multiprocessor.
  const int all = int(gpu.properties.sharedMemPerBlockOptin);
  const int blocks = kRounds * gpu.properties.multiProcessorCount;
  require(cudaFuncSetAttribute(do_nothing, cudaFuncAttributeMaxDynamicSharedMemorySize, all));
  const double in_turn = gpu.seconds([=] { do_nothing<<<blocks, kThreads, all>>>(); });
  printf("block = %.0f\n", in_turn * gpu.hertz / kRounds);
  printf("\n[latency.pipes]\nfp32 = %.0f\nfp64 = %.0f\n", gpu.latency<float, Fp32>(),
         gpu.latency<double, Fp64>());
  printf("integer = %.0f\nmultiply = %.0f\n", gpu.latency<unsigned, Integer>(),
         gpu.latency<unsigned, Multiply>());
  printf("special = %.0f\nshuffle = %.0f\n", gpu.latency<float, Special>(),
         gpu.latency<unsigned, Shuffle>());
  printf("tensor = %.0f\n", hop([] { multiply_tiles<1><<<1, kLanes>>>(); }));
}

void print_rates_of_a_multiprocessor(const Gpu& gpu, const unsigned* zeros) {
  const int blocks = gpu.full_grid;
  const auto in_one_block = [&](auto* data, unsigned stride) {
    constexpr int kLoads = 4096;
    const auto read = [=] {
      read_round<<<1, 1024>>>(data, kCachedBytes / sizeof *data, stride, kLoads);
    };
    return 1024.0 * kLoads / (gpu.seconds(read) * gpu.hertz);
  };
  puts("\n[per_cycle]\nissues = 4");
  printf("wavefronts = %.3g\n",
         gpu.per_cycle(kRounds * kLanes, [=] { chase_shared<<<blocks, kThreads>>>(0, kLanes); }));
  printf("l2_lines = %.3g\n", in_one_block(zeros, kLanes + 1));
  printf("l2_bytes = %.3g\n",
         sizeof(uint4) * in_one_block(reinterpret_cast<const uint4*>(zeros), 1));
  printf("\n[per_cycle.pipes]\nfp32 = %.3g\nfp64 = %.3g\n", gpu.rate<float, Fp32>(),
         gpu.rate<double, Fp64>());
  printf("integer = %.3g\nmultiply = %.3g\n", gpu.rate<unsigned, Integer>(),
         gpu.rate<unsigned, Multiply>());
  printf("special = %.3g\nshuffle = %.3g\n", gpu.rate<float, Special>(),
         gpu.rate<unsigned, Shuffle>());
  printf("tensor = %.0f\n",
         gpu.per_cycle(4.0 * kRounds * 4096, [=] { multiply_tiles<4><<<blocks, kThreads>>>(); }));
}

void print_rates_of_the_whole(const Gpu& gpu, unsigned* zeros) {
  constexpr int kMany = 1 << 20, kLoads = 512;
  constexpr size_t kHalf = kLargeBytes / 2 / sizeof(uint4), kHostBytes = kLargeBytes / 16;
  auto* wide = reinterpret_cast<uint4*>(zeros);
  const int blocks = gpu.full_grid;
  const auto print = [&](const char* name, double amount, auto launch) {
    printf("%s = %.3g\n", name, amount / gpu.seconds(launch));
  };
  // In a smaller array, many multiprocessors would ask for one line at once, and share the answer.
  size_t cached = kCachedBytes;
  while (6 * cached <= size_t(gpu.properties.l2CacheSize)) cached *= 2;
  puts("\n[per_second]");
  print("memory_bytes", kLargeBytes,
        [=] { copy_once<<<kHalf / kThreads, kThreads>>>(wide, wide + kHalf); });
  print("scattered_reads", 8.0 * kMany,
        [=] { read_round<<<kMany / kThreads, kThreads>>>(wide, 2 * kHalf, kScattering, 8); });
  const auto write = [=](size_t bytes, unsigned stride) {
    return [=] { write_round<<<32 * kMany / 1024, 1024>>>(zeros, bytes / sizeof *zeros, stride); };
  };
  print("scattered_updates", 32.0 * kMany, write(kLargeBytes, kScattering));
  print("l2_bytes", 1.0 * blocks * kThreads * kLoads * sizeof(uint4),
        [=] { read_round<<<blocks, kThreads>>>(wide, cached / sizeof(uint4), 1, kLoads); });
  print("read_lines", 1.0 * blocks * kThreads * kLoads, [=] {
    read_round<<<blocks, kThreads>>>(zeros, cached / sizeof *zeros, kScattering, kLoads);
  });
  print("written_lines", 32.0 * kMany, write(kCachedBytes, kScattering));
  print("written_sectors", 32.0 * kMany, write(kCachedBytes, 8));
  unsigned* word = zeros + kThreads;
  print("integer_turns", kMany,
        [=] { add_to_one_word<<<kMany / kThreads, kThreads>>>(zeros, word); });
  print("float_turns", kMany, [=] {
    add_to_one_word<<<kMany / kThreads, kThreads>>>(zeros, reinterpret_cast<float*>(word + 1));
  });
  print("blocks", kMany, [] { do_nothing<<<kMany, kLanes>>>(); });
  void* pinned = nullptr;
  require(cudaMallocHost(&pinned, kHostBytes));
  std::vector<char> pageable(kHostBytes);
  print("pinned_bytes", kHostBytes,
        [=] { cudaMemcpy(pinned, zeros, kHostBytes, cudaMemcpyDefault); });
  print("pageable_bytes", kHostBytes,
        [&] { cudaMemcpy(pageable.data(), zeros, kHostBytes, cudaMemcpyDefault); });
  require(cudaFreeHost(pinned));
}

int main() {
  const Gpu gpu;
  unsigned* zeros = nullptr;
  require(cudaMalloc(&zeros, kLargeBytes));
  require(cudaMemset(zeros, 0, kLargeBytes));
  print_sizes(gpu);
  print_latencies(gpu, zeros);
  print_rates_of_a_multiprocessor(gpu, zeros);
  print_rates_of_the_whole(gpu, zeros);
  require(cudaFree(zeros));
}
