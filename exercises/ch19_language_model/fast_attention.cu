// Speed challenge: causal attention over a whole prompt, as fast as you can. For each head,
//   out[t] = the sum over s <= t of softmax(q[t] . k[s] / sqrt(128)) * v[s]
// To pass, be right, and do both products on the tensor cores.
// `./warpbook bench ch19.fast_attention` times a passing answer on 32 heads of 4,096 tokens.
#include <cmath>
#include <cstdio>

#include "warpbook_mma.cuh"

constexpr int kHeadSize = 128;

// TODO: Give a block many queries, so that they share each key and value, and use the tensor cores.
__global__ void attend(const __nv_bfloat16* q, const __nv_bfloat16* k, const __nv_bfloat16* v,
                       __nv_bfloat16* out, int tokens) {
  extern __shared__ float scores[];
  const int query = blockIdx.x, head = blockIdx.y * tokens * kHeadSize;
  const int mine = head + query * kHeadSize;
  for (int key = threadIdx.x; key <= query; key += blockDim.x) {
    float dot = 0;
    for (int d = 0; d < kHeadSize; ++d) {
      dot += __bfloat162float(q[mine + d]) * __bfloat162float(k[head + key * kHeadSize + d]);
    }
    scores[key] = dot * rsqrtf(kHeadSize);
  }
  __syncthreads();

  float largest = -INFINITY, total = 0, sum = 0;
  for (int key = 0; key <= query; ++key) largest = fmaxf(largest, scores[key]);
  for (int key = 0; key <= query; ++key) {
    const float weight = __expf(scores[key] - largest);
    total += weight;
    sum += weight * __bfloat162float(v[head + key * kHeadSize + threadIdx.x]);
  }
  out[mine + threadIdx.x] = __float2bfloat16(sum / total);
}

// Each array is heads x tokens x 128. Token t attends to the tokens 0 to t of its head.
// There are 1 to 32 heads, and tokens is a multiple of 128 up to 4,096. Each array comes straight
// from cudaMalloc. The factors of a product may be rounded to bf16, but sums need float's
// precision.
void causal_attention(const __nv_bfloat16* q, const __nv_bfloat16* k, const __nv_bfloat16* v,
                      __nv_bfloat16* out, int heads, int tokens) {
  attend<<<dim3(tokens, heads), kHeadSize, tokens * sizeof(float)>>>(q, k, v, out, tokens);
}

int main() {
  constexpr int kTokens = 128, kSize = kTokens * kHeadSize;
  __nv_bfloat16* all;  // Zeros for the queries and keys, then the values, and the output.
  cudaMallocManaged(&all, 3 * kSize * sizeof(__nv_bfloat16));
  for (int i = 0; i < kSize; ++i) {
    const int token = i / kHeadSize;
    all[i] = __float2bfloat16(0);
    all[kSize + i] = __float2bfloat16(token);
  }
  causal_attention(all, all, all + kSize, all + 2 * kSize, 1, kTokens);
  cudaDeviceSynchronize();
  printf("%g should be 63.5, the mean of the values\n", __bfloat162float(all[3 * kSize - 1]));
  cudaFree(all);
}
