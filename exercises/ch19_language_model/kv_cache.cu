// Attention for one new token. Each of its heads has a query q, and looks at every position so far:
//   out = the sum over positions of softmax(q . key / sqrt(head_size)) * value
// Neighbouring heads share keys and values: with 6 heads and 2 kv_heads, heads 0 to 2 use the
// first.
#include <cmath>
#include <cstdio>

constexpr int kWarps = 16, kLargestHead = 128;

// The online softmax of some positions. Each weight is exp(score - largest).
struct Partial {
  float largest, total;      // The largest score, and the sum of the weights.
  float sums[kLargestHead];  // Of weight * value.
};

// The calling warp takes every kWarps-th position. Those of one head lie `stride` floats apart.
__device__ void walk(const float* q, const float* keys, const float* values, int stride,
                     int head_size, int length, Partial& result) {
  const int warp = threadIdx.x / 32, lane = threadIdx.x % 32;
  float largest = -INFINITY, total = 0;
  for (int d = lane; d < head_size; d += 32) result.sums[d] = 0;
  for (int position = warp; position < length; position += kWarps) {
    float score = 0;
    for (int d = lane; d < head_size; d += 32) score += q[d] * keys[position * stride + d];
    for (int step = 16; step > 0; step /= 2) score += __shfl_xor_sync(0xffffffff, score, step);
    score *= rsqrtf(head_size);
    const float top = fmaxf(largest, score), shrink = expf(largest - top);
    const float weight = expf(score - top);
    largest = top;
    total = total * shrink + weight;
    for (int d = lane; d < head_size; d += 32) {
      result.sums[d] = result.sums[d] * shrink + weight * values[position * stride + d];
    }
  }
  if (lane != 0) return;
  result.largest = largest;
  result.total = total;
}

// A block takes a head.
__global__ void attend(const float* q, const float* keys, const float* values, float* out,
                       int heads, int kv_heads, int head_size, int length) {
  // TODO: Let each warp walk through the keys and values that this head uses. Then merge the
  // warps' partial results into the head's output.
}

// q and out are heads x head_size. keys and values are length x kv_heads x head_size. heads is a
// multiple of kv_heads, and at most 64. head_size is 32, 64, 96 or 128, and length from 1 to 8,192.
// Each device array starts at a multiple of 16 bytes.
void attend_to_cache(const float* q, const float* keys, const float* values, float* out, int heads,
                     int kv_heads, int head_size, int length) {
  attend<<<heads, 32 * kWarps>>>(q, keys, values, out, heads, kv_heads, head_size, length);
}

int main() {
  float(*rows)[32];  // A query, two equal keys, two values and the output.
  cudaMallocManaged(&rows, 6 * sizeof *rows);
  for (int i = 0; i < 5 * 32; ++i) rows[i / 32][i % 32] = i / 32 == 4 ? 5 : 1;
  attend_to_cache(rows[0], rows[1], rows[3], rows[5], 1, 1, 32, 2);
  cudaDeviceSynchronize();
  printf("%g should be 3, halfway between the values\n", rows[5][0]);
  cudaFree(rows);
}
