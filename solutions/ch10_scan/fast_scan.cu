// A scan in one pass: each element is read once and written once. A block takes a tile, and learns
// the sum of all that comes before it by looking back at what earlier tiles have posted.
#include <cstdio>
#include <vector>

constexpr int kLanes = 32;
constexpr unsigned kAllLanes = 0xffffffff;
constexpr int kThreads = 256;
constexpr int kWarps = kThreads / kLanes;
constexpr int kRows = 8;          // A warp holds this many rows of the tile in its registers.
constexpr int kRow = 4 * kLanes;  // A row is an int4 for each lane.
constexpr int kTile = kWarps * kRows * kRow;

// A tile's post has a state in its upper half and a sum in its lower half. They share one word, so
// nobody can see one without the other, and no fence is needed.
using Post = unsigned long long;
enum State { kNothingYet, kOwnSum, kSumFromStart };

__device__ Post make_post(State state, int sum) { return Post(state) << 32 | unsigned(sum); }
__device__ State state_of(Post post) { return State(post >> 32); }
__device__ int sum_of(Post post) { return int(post); }

// Each lane gets the sum of the values up to and including its own.
__device__ int warp_scan(int value) {
  for (int distance = 1; distance < kLanes; distance *= 2) {
    const int earlier = __shfl_up_sync(kAllLanes, value, distance);
    if (threadIdx.x % kLanes >= distance) value += earlier;
  }
  return value;
}

__device__ int last_lane(int value) { return __shfl_sync(kAllLanes, value, kLanes - 1); }
__device__ int warp_sum(int value) { return last_lane(warp_scan(value)); }

// Elements i to i + 3, with zeros for those past the end.
__device__ int4 load_four(const int* in, int i, int n) {
  if (i + 4 <= n) return *reinterpret_cast<const int4*>(in + i);
  return make_int4(i < n ? in[i] : 0, i + 1 < n ? in[i + 1] : 0, i + 2 < n ? in[i + 2] : 0, 0);
}

__device__ void store_four(int* out, int i, int n, int4 four) {
  if (i + 4 <= n) {
    *reinterpret_cast<int4*>(out + i) = four;
  } else {
    if (i < n) out[i] = four.x;
    if (i + 1 < n) out[i + 1] = four.y;
    if (i + 2 < n) out[i + 2] = four.z;
  }
}

// The sum of all tiles before this one. A whole warp calls it, and reads 32 posts at a time, with
// the nearest in lane 0. The posts are volatile, so that each turn of the wait reads memory again.
__device__ int look_back(const volatile Post* posts, int tile) {
  const int lane = threadIdx.x % kLanes;
  int sum = 0;
  for (int other = tile - 1 - lane;; other -= kLanes) {
    Post post;
    do {
      post = other >= 0 ? posts[other] : make_post(kSumFromStart, 0);
    } while (__any_sync(kAllLanes, state_of(post) == kNothingYet));

    // The nearest sum from the start covers every tile beyond it, so the lanes past it add nothing.
    const unsigned finished = __ballot_sync(kAllLanes, state_of(post) == kSumFromStart);
    const unsigned nearer_lanes = (1u << lane) - 1;
    if ((finished & nearer_lanes) == 0) sum += sum_of(post);
    if (finished != 0) return warp_sum(sum);
  }
}

__global__ void scan_tiles(const int* __restrict__ in, int* __restrict__ out, int n, Post* posts,
                           int* tickets) {
  __shared__ int tile, warp_sums[kWarps], before_warp[kWarps];
  const int lane = threadIdx.x % kLanes, warp = threadIdx.x / kLanes;

  // Blocks may start in any order. With tiles handed out by ticket, every earlier tile belongs to a
  // block that has already started, so waiting for it is sure to end.
  if (threadIdx.x == 0) tile = atomicAdd(tickets, 1);
  __syncthreads();

  // Ask for all the rows before using any, so that their waits overlap. Then only add them up,
  // because later tiles are waiting for that sum.
  const int first = tile * kTile + warp * kRows * kRow + 4 * lane;
  int4 rows[kRows];
#pragma unroll
  for (int i = 0; i < kRows; ++i) rows[i] = load_four(in, first + i * kRow, n);
  int sum = 0;
#pragma unroll
  for (int i = 0; i < kRows; ++i) sum += rows[i].x + rows[i].y + rows[i].z + rows[i].w;
  sum = warp_sum(sum);
  if (lane == 0) warp_sums[warp] = sum;
  __syncthreads();

  // The first warp posts the tile's own sum before it waits, so that others can look past this
  // tile. Afterwards it posts the sum from the start, so that they need look no further.
  if (warp == 0) {
    const int own = lane < kWarps ? warp_sums[lane] : 0;
    const int scanned = warp_scan(own), tile_sum = last_lane(scanned);
    if (lane == 0) atomicExch(&posts[tile], make_post(kOwnSum, tile_sum));
    const int before_tile = look_back(posts, tile);
    if (lane == 0) atomicExch(&posts[tile], make_post(kSumFromStart, before_tile + tile_sum));
    if (lane < kWarps) before_warp[lane] = before_tile + scanned - own;
  }
  __syncthreads();

  // Each warp now scans its rows alone, and carries the running sum from one to the next.
  int before_row = before_warp[warp];
#pragma unroll
  for (int i = 0; i < kRows; ++i) {
    int4 four = rows[i];
    const int own = four.x + four.y + four.z + four.w;
    const int scanned = warp_scan(own);
    four.x += before_row + scanned - own;
    four.y += four.x;
    four.z += four.y;
    four.w += four.z;
    store_four(out, first + i * kRow, n, four);
    before_row += last_lane(scanned);
  }
}

// in and out are device arrays of n ints, straight from cudaMalloc, and n is from 1 to 2^28.
// scratch is n / 4 + 4096 bytes of device memory, which may hold anything.
void scan(const int* in, int* out, int n, void* scratch) {
  const int tiles = (n + kTile - 1) / kTile;
  Post* posts = static_cast<Post*>(scratch);
  int* tickets = reinterpret_cast<int*>(posts + tiles);
  cudaMemset(scratch, 0, tiles * sizeof(Post) + sizeof(int));
  scan_tiles<<<tiles, kThreads>>>(in, out, n, posts, tickets);
}

int main() {
  constexpr int kLength = 50'003;
  std::vector<int> host(kLength, 1);
  int *in, *out, *scratch;
  cudaMalloc(&in, kLength * sizeof(int));
  cudaMalloc(&out, kLength * sizeof(int));
  cudaMalloc(&scratch, kLength / 4 + 4096);
  cudaMemcpy(in, host.data(), kLength * sizeof(int), cudaMemcpyHostToDevice);
  scan(in, out, kLength, scratch);
  cudaMemcpy(host.data(), out, kLength * sizeof(int), cudaMemcpyDeviceToHost);
  printf("The last sum is %d, and should be %d\n", host.back(), kLength);
  cudaFree(in);
  cudaFree(out);
  cudaFree(scratch);
}
