// Attention gives each query a blend of the values, weighted by how well it matches their keys:
//   out[i] = sum over j of softmax(scores[i])[j] * v[j],  where scores[i][j] = q[i].k[j] * kScale
// This version is fused: each score is used as soon as it is made, and never stored.
#include <cmath>
#include <cstdio>

constexpr int kDim = 32;               // The floats in one query, key, value or output.
constexpr float kScale = 0.17677670f;  // 1 / sqrt(kDim)
constexpr int kThreads = 64;
constexpr int kTile = 32;  // Keys in shared memory at a time.

// One thread takes one query. The loops over d are unrolled, so both arrays live in registers.
__global__ void attend(const float* q, const float* k, const float* v, float* out, int queries,
                       int keys) {
  __shared__ float key_tile[kTile * kDim], value_tile[kTile * kDim];
  const int i = blockIdx.x * kThreads + threadIdx.x;
  const bool has_query = i < queries;  // The others stay, to help with the tiles.
  float query[kDim], sum[kDim];
#pragma unroll
  for (int d = 0; d < kDim; ++d) {
    query[d] = has_query ? q[i * kDim + d] * kScale : 0;
    sum[d] = 0;
  }

  // total and sum are always relative to top, the largest score so far.
  float top = -INFINITY, total = 0;
  for (int first = 0; first < keys; first += kTile) {
    // Load the next keys and values together, once for the whole block.
    const int count = min(kTile, keys - first);
    for (int e = threadIdx.x; e < count * kDim; e += kThreads) {
      key_tile[e] = k[first * kDim + e];
      value_tile[e] = v[first * kDim + e];
    }
    __syncthreads();

    // All lanes read the same word of a tile, which is a broadcast and no bank conflict.
    for (int j = 0; has_query && j < count; ++j) {
      float score = 0;
#pragma unroll
      for (int d = 0; d < kDim; ++d) score += query[d] * key_tile[j * kDim + d];

      // A new top shrinks all that came before. Otherwise shrink is 1.
      const float new_top = fmaxf(top, score);
      const float shrink = expf(top - new_top), weight = expf(score - new_top);
      top = new_top;
      total = total * shrink + weight;
#pragma unroll
      for (int d = 0; d < kDim; ++d) sum[d] = sum[d] * shrink + weight * value_tile[j * kDim + d];
    }
    __syncthreads();  // Everyone is done with these tiles.
  }

  if (!has_query) return;
#pragma unroll
  for (int d = 0; d < kDim; ++d) out[i * kDim + d] = sum[d] / total;
}

// q and out have `queries` rows of kDim floats, and k and v have `keys` rows, from 1 to 5,000 of
// each. All are on the device. Scores may be far above or below zero. Keep float's precision.
void attention(const float* q, const float* k, const float* v, float* out, int queries, int keys) {
  attend<<<(queries + kThreads - 1) / kThreads, kThreads>>>(q, k, v, out, queries, keys);
}

int main() {
  // One query, two keys and two values. The query is more like the second key.
  float rows[5][kDim] = {{0, 2}, {3, 0}, {0, 3}, {100, 0}, {0, 100}}, answer[kDim], *in, *out;
  cudaMalloc(&in, sizeof rows);
  cudaMalloc(&out, sizeof answer);
  cudaMemcpy(in, rows, sizeof rows, cudaMemcpyHostToDevice);
  attention(in, in + kDim, in + 3 * kDim, out, 1, 2);
  cudaMemcpy(answer, out, sizeof answer, cudaMemcpyDeviceToHost);
  printf("%.1f %.1f should be 25.7 74.3\n", answer[0], answer[1]);
  cudaFree(in);
  cudaFree(out);
}
