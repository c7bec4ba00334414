// Attention gives each query a blend of the values, weighted by how well it matches their keys:
//   out[i] = sum over j of softmax(scores[i])[j] * v[j],  where scores[i][j] = q[i].k[j] * kScale
// This version is right, but it writes every score to global memory. For 16 queries and 2,048 keys
// the budget is 3,072 sectors stored, where the scores alone take 4,096, and 8,192 global atomics.
// Threads must also share the reading: none may make more than 16,384 global accesses in that case.
// A thread may have up to 4 KiB of variables of its own.
#include <cmath>
#include <cstdio>

constexpr int kDim = 32;               // The floats in one query, key, value or output.
constexpr float kScale = 0.17677670f;  // 1 / sqrt(kDim)

// TODO: Replace these two kernels with one that keeps its scores and running sums on the chip.
__global__ void score(const float* q, const float* k, float* scores, int keys) {
  const int i = blockIdx.x, j = blockIdx.y * blockDim.x + threadIdx.x;
  if (j >= keys) return;
  float dot = 0;
  for (int d = 0; d < kDim; ++d) dot += q[i * kDim + d] * k[j * kDim + d];
  scores[i * keys + j] = dot * kScale;
}

__global__ void blend(const float* scores, const float* v, float* out, int keys) {
  const int i = blockIdx.x, d = threadIdx.x;
  float top = -INFINITY, total = 0, sum = 0;
  for (int j = 0; j < keys; ++j) top = fmaxf(top, scores[i * keys + j]);
  for (int j = 0; j < keys; ++j) {
    const float weight = expf(scores[i * keys + j] - top);
    total += weight;
    sum += weight * v[j * kDim + d];
  }
  out[i * kDim + d] = sum / total;
}

// q and out have `queries` rows of kDim floats, and k and v have `keys` rows, from 1 to 5,000 of
// each. All are on the device. Scores may be far above or below zero. Keep float's precision.
void attention(const float* q, const float* k, const float* v, float* out, int queries, int keys) {
  float* scores;
  cudaMalloc(&scores, sizeof(float) * queries * keys);
  score<<<dim3(queries, (keys + 127) / 128), 128>>>(q, k, scores, keys);
  blend<<<queries, kDim>>>(scores, v, out, keys);
  cudaFree(scores);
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
