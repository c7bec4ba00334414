// The speed challenge: a one-sweep radix sort. One kernel counts the digits for all four passes.
// Each pass then reads and writes every key once, and its tiles find their places by look-back.
#include <algorithm>
#include <cstdio>
#include <vector>

constexpr int kBits = 8, kDigits = 1 << kBits, kPasses = 32 / kBits;
constexpr int kThreads = 384, kKeysEach = 22, kBlocksAtOnce = 2;
constexpr int kWarps = kThreads / 32, kTile = kThreads * kKeysEach;
constexpr unsigned kAllLanes = 0xffffffff;
// A tile's word for a digit: a count, and whether that includes all earlier tiles. 0 is "not yet".
constexpr unsigned kOwnCount = 1U << 30, kCountSoFar = 1U << 31, kCountBits = kOwnCount - 1;

struct Totals {
  unsigned of_digit[kPasses][kDigits];
  unsigned tiles_started[kPasses];
};

__device__ __forceinline__ unsigned digit_of(unsigned key, int pass) {
  return __byte_perm(key, 0, 0x4440 + pass);
}

// One reading of the keys gives the totals of all passes, since sorting changes none of them.
__global__ void __launch_bounds__(1024) count_digits(const unsigned* keys, int n, Totals* totals) {
  constexpr int kCopies = 8;  // Fewer lanes then meet in one bank.
  __shared__ unsigned counts[kPasses][kDigits][kCopies];
  const int own_pass = threadIdx.x / kDigits, own_digit = threadIdx.x % kDigits;
  for (unsigned& count : counts[own_pass][own_digit]) count = 0;
  __syncthreads();
  const auto count_key = [&](unsigned key) {
    for (int pass = 0; pass < kPasses; ++pass) {
      atomicAdd(&counts[pass][digit_of(key, pass)][threadIdx.x % kCopies], 1);
    }
  };
  const int first = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = first; i < n / 4; i += gridDim.x * blockDim.x) {
    const uint4 four = reinterpret_cast<const uint4*>(keys)[i];
    count_key(four.x);
    count_key(four.y);
    count_key(four.z);
    count_key(four.w);
  }
  if (first < n % 4) count_key(keys[n - 1 - first]);
  __syncthreads();
  unsigned total = 0;
  for (const unsigned count : counts[own_pass][own_digit]) total += count;
  atomicAdd(&totals->of_digit[own_pass][own_digit], total);
}

// The sum of the values of the threads before this one. Only the first kDigits threads count.
__device__ __forceinline__ unsigned sum_before(unsigned value) {
  __shared__ unsigned warp_sums[kWarps];
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  unsigned sum = value;
  for (int step = 1; step < 32; step *= 2) {
    const unsigned earlier = __shfl_up_sync(kAllLanes, sum, step);
    if (lane >= step) sum += earlier;
  }
  if (lane == 31) warp_sums[warp] = sum;
  __syncthreads();
  for (int other = 0; other < kDigits / 32; ++other) sum += other < warp ? warp_sums[other] : 0;
  return sum - value;
}

// Turns each total into the place where that digit's keys start.
__global__ void find_starts(Totals* totals) {
  unsigned& total = totals->of_digit[blockIdx.x][threadIdx.x];
  total = sum_before(total);
}

// The lanes that have the same digit as this one. Eight votes are quicker than __match_any_sync.
__device__ __forceinline__ unsigned peers_of(unsigned digit) {
  unsigned peers = kAllLanes;
#pragma unroll
  for (int bit = 0; bit < kBits; ++bit) {
    // The lanes that agree on this bit. With __ballot_sync and ?: the sort takes a seventh longer.
    unsigned agreeing;
    asm volatile(
        "{ .reg .pred is_set;\n"
        "  setp.ne.u32 is_set, %1, 0;\n"
        "  vote.sync.ballot.b32 %0, is_set, 0xffffffff;\n"
        "  @!is_set not.b32 %0, %0; }"
        : "=r"(agreeing)
        : "r"(digit & 1 << bit));
    peers &= agreeing;
  }
  return peers;
}

// How many keys of the earlier tiles have this thread's digit: a decoupled look-back.
__device__ __forceinline__ unsigned look_back(const volatile unsigned* words, int tile) {
  unsigned earlier = 0;
  for (int other = tile - 1; other >= 0;) {
    const unsigned word = words[other * kDigits];
    earlier += word & kCountBits;
    if (word & kCountSoFar) break;
    if (word & kOwnCount) --other;
  }
  return earlier;
}

__global__ void __launch_bounds__(kThreads, kBlocksAtOnce)
    sort_by_digit(const unsigned* in, unsigned* out, int n, int pass, Totals* totals,
                  volatile unsigned* words) {
  __shared__ unsigned next_place[kWarps][kDigits], staged[kTile], shift[kDigits];
  __shared__ int ticket;
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  const bool has_digit = threadIdx.x < kDigits;

  // Tiles go out in the order in which blocks start, so none waits for one that has not.
  if (threadIdx.x == 0) ticket = atomicAdd(&totals->tiles_started[pass], 1);
  for (int digit = lane; digit < kDigits; digit += 32) next_place[warp][digit] = 0;
  __syncthreads();
  const int tile = ticket, length = min(kTile, n - tile * kTile);
  in += tile * kTile;

  // Each warp counts the digits of its stretch. The largest key fills a short tile, and sorts last.
  unsigned keys[kKeysEach];
#pragma unroll
  for (int i = 0; i < kKeysEach; ++i) {
    const int at = (warp * kKeysEach + i) * 32 + lane;
    keys[i] = at < length ? in[at] : ~0U;
  }
#pragma unroll
  for (const unsigned key : keys) atomicAdd(&next_place[warp][digit_of(key, pass)], 1);
  __syncthreads();

  // Tell the later tiles at once. Then work out where in the tile each warp's keys of a digit go.
  unsigned count = 0;
  if (has_digit) {
    for (int other = 0; other < kWarps; ++other) count += next_place[other][threadIdx.x];
    words[tile * kDigits + threadIdx.x] = kOwnCount | count;
  }
  const unsigned start = sum_before(count);
  if (has_digit) {
    unsigned place = start;
    for (int other = 0; other < kWarps; ++other) {
      const unsigned own = next_place[other][threadIdx.x];
      next_place[other][threadIdx.x] = place;
      place += own;
    }
  }
  __syncthreads();

  // Sort the tile in shared memory. Lanes with one digit keep their order, as a radix sort needs.
#pragma unroll
  for (const unsigned key : keys) {
    const unsigned digit = digit_of(key, pass), peers = peers_of(digit);
    const int leader = 31 - __clz(peers), rank = __popc(peers & ((1U << lane) - 1));
    unsigned place = 0;
    if (lane == leader) place = atomicAdd(&next_place[warp][digit], rank + 1);
    staged[__shfl_sync(kAllLanes, place, leader) + rank] = key;
  }

  if (has_digit) {
    const unsigned earlier = look_back(words + threadIdx.x, tile);
    words[tile * kDigits + threadIdx.x] = kCountSoFar | (earlier + count);
    shift[threadIdx.x] = totals->of_digit[pass][threadIdx.x] + earlier - start;
  }
  __syncthreads();

  // Neighbours in the sorted tile mostly go to neighbouring places, so the stores coalesce.
#pragma unroll
  for (int i = 0; i < kKeysEach; ++i) {
    const int at = i * kThreads + threadIdx.x;
    const unsigned key = staged[at];
    if (at < length) out[shift[digit_of(key, pass)] + at] = key;
  }
}

// keys and sorted are device arrays of n keys, from 1 to 2^28 of them. scratch has room for
// 2 * n + 8192 values, and may hold anything. All three come straight from cudaMalloc, so they are
// aligned for any load.
void sort_keys(const unsigned* keys, unsigned* sorted, int n, unsigned* scratch) {
  const int tiles = (n + kTile - 1) / kTile;
  unsigned* spare = scratch;
  unsigned* words = scratch + n;
  auto* totals = reinterpret_cast<Totals*>(words + kPasses * tiles * kDigits);
  cudaMemsetAsync(words, 0, sizeof(unsigned) * kPasses * tiles * kDigits + sizeof(Totals));
  count_digits<<<std::min(tiles, 1024), 1024>>>(keys, n, totals);
  find_starts<<<kPasses, kDigits>>>(totals);
  for (int pass = 0; pass < kPasses; ++pass) {
    unsigned* out = pass % 2 == 0 ? spare : sorted;
    sort_by_digit<<<tiles, kThreads>>>(keys, out, n, pass, totals, words + pass * tiles * kDigits);
    keys = out;
  }
}

int main() {
  constexpr int kKeys = 10'000;
  std::vector<unsigned> host(kKeys);
  for (int i = 0; i < kKeys; ++i) host[i] = i * 2654435761U;
  const size_t bytes = kKeys * sizeof(unsigned);
  unsigned *keys, *sorted, *scratch;
  cudaMalloc(&keys, bytes);
  cudaMalloc(&sorted, bytes);
  cudaMalloc(&scratch, 2 * bytes + 8192 * sizeof(unsigned));
  cudaMemcpy(keys, host.data(), bytes, cudaMemcpyHostToDevice);
  sort_keys(keys, sorted, kKeys, scratch);
  std::vector<unsigned> answer(kKeys);
  cudaMemcpy(answer.data(), sorted, bytes, cudaMemcpyDeviceToHost);
  std::sort(host.begin(), host.end());
  puts(answer == host ? "The keys are sorted" : "The keys are not sorted");
  cudaFree(keys);
  cudaFree(sorted);
  cudaFree(scratch);
}
