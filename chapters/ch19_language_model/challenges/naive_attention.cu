// A step of the chart: the starter of ch19.fast_attention.
#include <cmath>

#include <cuda_bf16.h>

constexpr int kHeadSize = 128;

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
