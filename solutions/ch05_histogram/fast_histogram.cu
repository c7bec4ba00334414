// A histogram built to keep up with the GPU's memory, whatever the bytes are.
#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int kBins = 256;
constexpr int kLanes = 32;
constexpr int kThreads = 1024;

__device__ void count_word(unsigned word, unsigned* column) {
  for (int shift = 0; shift < 32; shift += 8)
    atomicAdd(&column[((word >> shift) & 255) * kLanes], 1);
}

__device__ void count_chunk(uint4 chunk, unsigned* column) {
  count_word(chunk.x, column);
  count_word(chunk.y, column);
  count_word(chunk.z, column);
  count_word(chunk.w, column);
}

__global__ void count(const unsigned char* data, int n, unsigned* bins) {
  // A row for each bin and a column for each lane. Shared memory has 32 banks that work side by
  // side, and a column lies in one of them, so the lanes of a warp never wait for one another.
  __shared__ unsigned table[kBins * kLanes];
  for (int i = threadIdx.x; i < kBins * kLanes; i += blockDim.x) table[i] = 0;
  __syncthreads();

  // Count 16 bytes a load. Other warps use the same column, so the additions are atomic.
  unsigned* column = &table[threadIdx.x % kLanes];
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  const auto* wide = reinterpret_cast<const uint4*>(data);
  const int chunks = n / 16, stride = gridDim.x * blockDim.x;
  int next = thread;
  // Two loads are under way at once. __ldcs tells the caches that no byte is needed again.
  for (; next + stride < chunks; next += 2 * stride) {
    const uint4 first = __ldcs(&wide[next]), second = __ldcs(&wide[next + stride]);
    count_chunk(first, column);
    count_chunk(second, column);
  }
  if (next < chunks) count_chunk(wide[next], column);

  // Up to 15 bytes are left over, and the first threads take one each.
  if (thread < n % 16) atomicAdd(&column[data[16 * chunks + thread] * kLanes], 1);
  __syncthreads();

  // Add up each row. Neighbouring threads start in different columns, and so in different banks.
  for (int bin = threadIdx.x; bin < kBins; bin += blockDim.x) {
    unsigned sum = 0;
    for (int i = 0; i < kLanes; ++i) sum += table[bin * kLanes + (bin + i) % kLanes];
    if (sum != 0) atomicAdd(&bins[bin], sum);
  }
}

// data is a device array of n bytes, at least one, and its address is a multiple of 16.
// The check goes up to 34,000,000 bytes, and bench times 2^28.
// bins is a device array of kBins counters, which may hold anything.
void histogram(const unsigned char* data, int n, unsigned* bins) {
  // Every block pays to clear and add up its table, so launch just enough to fill the GPU.
  int device, multiprocessors;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);
  const int blocks = std::min(2 * multiprocessors, n / (16 * kThreads) + 1);
  cudaMemsetAsync(bins, 0, kBins * sizeof(unsigned));
  count<<<blocks, kThreads>>>(data, n, bins);
}

int main() {
  constexpr int kLength = 1 << 20;
  std::vector<unsigned char> bytes(kLength);
  for (int i = 0; i < kLength; ++i) bytes[i] = i % 256;
  unsigned char* data;
  unsigned first, *bins;
  cudaMalloc(&data, kLength);
  cudaMalloc(&bins, kBins * sizeof(unsigned));
  cudaMemcpy(data, bytes.data(), kLength, cudaMemcpyHostToDevice);
  histogram(data, kLength, bins);
  cudaMemcpy(&first, bins, sizeof first, cudaMemcpyDeviceToHost);
  printf("Bin 0 holds %u, and should hold %d\n", first, kLength / kBins);
  cudaFree(data);
  cudaFree(bins);
}
