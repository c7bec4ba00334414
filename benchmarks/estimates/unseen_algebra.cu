// Dense and sparse linear algebra and neural-network layers, written without sight of the model.
#include <cuda_fp16.h>

#include "corpus.cuh"

__device__ float warp_sum(float value) {
  for (int offset = 16; offset > 0; offset /= 2) value += __shfl_xor_sync(~0U, value, offset);
  return value;
}

// Every thread of the block gets the sum.
__device__ float block_sum(float value) {
  __shared__ float partial[32];
  int lane = threadIdx.x % 32;
  value = warp_sum(value);
  if (lane == 0) partial[threadIdx.x / 32] = value;
  __syncthreads();
  value = warp_sum(lane < blockDim.x / 32 ? partial[lane] : 0);
  __syncthreads();
  return value;
}

// Each output has its own row of weights.
__global__ void linear_relu(const float* in, const float* weights, const float* bias, float* out,
                            int batch, int inputs, int outputs) {
  int unit = thread_index(), sample = blockIdx.y * blockDim.y + threadIdx.y;
  if (unit >= outputs || sample >= batch) return;
  float sum = bias[unit];
  for (int k = 0; k < inputs; ++k) sum += in[sample * inputs + k] * weights[unit * inputs + k];
  out[sample * outputs + unit] = fmaxf(sum, 0);
}

constexpr int kTile = 64, kDepth = 16;

// 256 threads make a tile of the product, 4 by 4 elements each.
__global__ void sgemm_4x4_a_thread(const float* __restrict__ a, const float* __restrict__ b,
                                   float* __restrict__ c, int n) {
  __shared__ float a_tile[kDepth][kTile + 1], b_tile[kDepth][kTile];
  int top = blockIdx.y * kTile, left = blockIdx.x * kTile;
  int tx = threadIdx.x % 16, ty = threadIdx.x / 16;
  float sums[4][4] = {};
  for (int start = 0; start < n; start += kDepth) {
    for (int i = threadIdx.x; i < kTile * kDepth; i += 256) {
      a_tile[i % kDepth][i / kDepth] = a[(top + i / kDepth) * n + start + i % kDepth];
      b_tile[i / kTile][i % kTile] = b[(start + i / kTile) * n + left + i % kTile];
    }
    __syncthreads();
#pragma unroll
    for (int k = 0; k < kDepth; ++k)
      for (int i = 0; i < 4; ++i)
        for (int j = 0; j < 4; ++j) sums[i][j] += a_tile[k][4 * ty + i] * b_tile[k][tx + 16 * j];
    __syncthreads();
  }
  for (int i = 0; i < 4; ++i)
    for (int j = 0; j < 4; ++j) c[(top + 4 * ty + i) * n + left + tx + 16 * j] = sums[i][j];
}

// The lower triangle of A^T A, summed in doubles.
__global__ void gram_matrix(const float* a, double* gram, int rows, int columns) {
  int j = thread_index(), i = blockIdx.y * blockDim.y + threadIdx.y;
  if (i >= columns || j > i) return;
  double sum = 0;
  for (int r = 0; r < rows; ++r) sum += double(a[r * columns + i]) * a[r * columns + j];
  gram[i * columns + j] = sum;
}

// A warp takes one row of signed 8-bit weights, four to a word.
__global__ void int8_gemv(const int4* __restrict__ weights, const int4* __restrict__ in,
                          const float* __restrict__ scales, float* __restrict__ out,
                          int vectors_a_row) {
  int row = thread_index() / 32, lane = threadIdx.x % 32, sum = 0;
  for (int k = lane; k < vectors_a_row; k += 32) {
    int4 w = weights[row * vectors_a_row + k], v = in[k];
    sum = __dp4a(w.x, v.x, sum);
    sum = __dp4a(w.y, v.y, sum);
    sum = __dp4a(w.z, v.z, sum);
    sum = __dp4a(w.w, v.w, sum);
  }
  float total = warp_sum(sum);
  if (lane == 0) out[row] = total * scales[row];
}

// A thread takes one row. Rows have 1 to 32 entries, in 32 slots each.
__global__ void spmv_ragged_rows(const float* values, const unsigned* columns, const float* in,
                                 float* out, int n) {
  int row = thread_index();
  if (row >= n) return;
  int begin = 32 * row, end = begin + 1 + scrambled(row) % 32;
  float sum = 0;
  for (int k = begin; k < end; ++k) sum += values[k] * in[columns[k] % n];
  out[row] = sum;
}

// A block multiplies one sparse row by a dense matrix that has a column for each thread.
__global__ void sparse_times_dense(const float* __restrict__ values,
                                   const unsigned* __restrict__ columns,
                                   const float* __restrict__ dense, float* __restrict__ out,
                                   int n) {
  constexpr int kEntries = 24;
  __shared__ float weight[kEntries];
  __shared__ int source[kEntries];
  if (threadIdx.x < kEntries) {
    weight[threadIdx.x] = values[blockIdx.x * kEntries + threadIdx.x];
    source[threadIdx.x] = columns[blockIdx.x * kEntries + threadIdx.x] % n;
  }
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < kEntries; ++k) sum += weight[k] * dense[source[k] * blockDim.x + threadIdx.x];
  out[thread_index()] = sum;
}

constexpr int kOrder = 32;

// A warp factors one matrix, one row a lane. The damping makes it positive definite.
__global__ void batched_cholesky(const float* matrices, float* factors, float damping) {
  __shared__ float a[kOrder][kOrder + 1];
  int lane = threadIdx.x, base = blockIdx.x * kOrder * kOrder;
  for (int r = 0; r < kOrder; ++r)
    a[r][lane] = matrices[base + r * kOrder + lane] + (r == lane ? damping : 0);
  __syncwarp();
  for (int k = 0; k < kOrder; ++k) {
    float pivot = sqrtf(a[k][k]);
    __syncwarp();
    if (lane >= k) a[lane][k] /= pivot;
    __syncwarp();
    for (int j = k + 1; j <= lane; ++j) a[lane][j] -= a[lane][k] * a[j][k];
    __syncwarp();
  }
  for (int r = 0; r < kOrder; ++r) factors[base + r * kOrder + lane] = lane <= r ? a[r][lane] : 0;
}

constexpr int kUnknowns = 64;

// The Thomas algorithm, one system a thread, with -1 beside the diagonal. Systems are interleaved.
__global__ void tridiagonal_solve(const float* diagonal, const float* right, double* solution,
                                  int systems) {
  int system = thread_index();
  if (system >= systems) return;
  double upper[kUnknowns], reduced[kUnknowns];
  upper[0] = -1 / (2.0 + diagonal[system]);
  reduced[0] = -upper[0] * right[system];
  for (int i = 1; i < kUnknowns; ++i) {
    double pivot = 2.0 + diagonal[i * systems + system] + upper[i - 1];
    upper[i] = -1 / pivot;
    reduced[i] = (right[i * systems + system] + reduced[i - 1]) / pivot;
  }
  double next = 0;
  for (int i = kUnknowns - 1; i >= 0; --i) {
    next = reduced[i] - upper[i] * next;
    solution[i * systems + system] = next;
  }
}

__global__ void softmax_three_passes(const float* logits, float* out, int rows, int classes) {
  int row = thread_index();
  if (row >= rows) return;
  const float* mine = logits + row * classes;
  float largest = mine[0], total = 0;
  for (int c = 1; c < classes; ++c) largest = fmaxf(largest, mine[c]);
  for (int c = 0; c < classes; ++c) total += expf(mine[c] - largest);
  for (int c = 0; c < classes; ++c) out[row * classes + c] = expf(mine[c] - largest) / total;
}

// A block normalizes one row, four elements a thread.
__global__ void layer_norm_float4(const float4* __restrict__ in, const float4* __restrict__ gains,
                                  float4* __restrict__ out) {
  float4 v = in[thread_index()], gain = gains[threadIdx.x];
  float width = 4 * blockDim.x, mean = block_sum(v.x + v.y + v.z + v.w) / width;
  v = {v.x - mean, v.y - mean, v.z - mean, v.w - mean};
  float variance = block_sum(v.x * v.x + v.y * v.y + v.z * v.z + v.w * v.w) / width;
  float scale = rsqrtf(variance + 1e-5f);
  out[thread_index()] = {v.x * scale * gain.x, v.y * scale * gain.y, v.z * scale * gain.z,
                         v.w * scale * gain.w};
}

// 3 by 3 filters with zero padding, and as many channels out as in.
__global__ void conv_layer_direct(const float* in, const float* filters, float* out, int batch,
                                  int channels, int side) {
  int i = thread_index();
  if (i >= batch * channels * side * side) return;
  int col = i % side, row = i / side % side;
  int filter = i / (side * side) % channels, image = i / (side * side * channels);
  float sum = 0;
  for (int c = 0; c < channels; ++c)
    for (int ky = 0; ky < 3; ++ky)
      for (int kx = 0; kx < 3; ++kx) {
        int v = row + ky - 1, u = col + kx - 1;
        if (v >= 0 && v < side && u >= 0 && u < side)
          sum += in[((image * channels + c) * side + v) * side + u] *
                 filters[((filter * channels + c) * 3 + ky) * 3 + kx];
      }
  out[i] = sum;
}

__device__ float gelu(float v) {
  return 0.5f * v * (1 + tanhf(0.7978846f * (v + 0.044715f * v * v * v)));
}

__global__ void bias_gelu_to_half(const float2* __restrict__ in, const float2* __restrict__ bias,
                                  __half2* __restrict__ out, int pairs_a_row) {
  int i = thread_index();
  float2 v = in[i], b = bias[i % pairs_a_row];
  out[i] = __floats2half2_rn(gelu(v.x + b.x), gelu(v.y + b.y));
}

constexpr int kHead = 32, kTokensATile = 64;

// One query a thread, with a running softmax over tiles of keys and values. blockIdx.y is the head.
__global__ void attention_running_softmax(const float* __restrict__ queries,
                                          const float* __restrict__ keys,
                                          const float* __restrict__ values, float* __restrict__ out,
                                          int tokens) {
  __shared__ float key_tile[kTokensATile * kHead], value_tile[kTokensATile * kHead];
  int head = blockIdx.y * tokens * kHead, mine = head + thread_index() * kHead;
  float query[kHead], mixed[kHead] = {}, largest = -INFINITY, total = 0;
  for (int d = 0; d < kHead; ++d) query[d] = queries[mine + d] * rsqrtf(kHead);
  for (int start = 0; start < tokens; start += kTokensATile) {
    for (int i = threadIdx.x; i < kTokensATile * kHead; i += blockDim.x) {
      key_tile[i] = keys[head + start * kHead + i];
      value_tile[i] = values[head + start * kHead + i];
    }
    __syncthreads();
    for (int t = 0; t < kTokensATile; ++t) {
      float score = 0;
      for (int d = 0; d < kHead; ++d) score += query[d] * key_tile[t * kHead + d];
      float new_largest = fmaxf(largest, score);
      float fade = __expf(largest - new_largest), weight = __expf(score - new_largest);
      for (int d = 0; d < kHead; ++d)
        mixed[d] = mixed[d] * fade + weight * value_tile[t * kHead + d];
      total = total * fade + weight;
      largest = new_largest;
    }
    __syncthreads();
  }
  for (int d = 0; d < kHead; ++d) out[mine + d] = mixed[d] / total;
}

__global__ void embedding_backward(const float* gradients, const unsigned* tokens, float* table,
                                   int n, int width, int vocabulary) {
  int i = thread_index();
  if (i >= n * width) return;
  int token = tokens[i / width] % vocabulary;
  atomicAdd(&table[token * width + i % width], gradients[i]);
}

// A block finds the mean and variance of one channel over the whole batch.
__global__ void batch_norm_statistics(const float* in, float2* statistics, int batch, int pixels) {
  float sum = 0, squares = 0;
  for (int image = 0; image < batch; ++image)
    for (int p = threadIdx.x; p < pixels; p += blockDim.x) {
      float v = in[(image * gridDim.x + blockIdx.x) * pixels + p];
      sum += v;
      squares += v * v;
    }
  float mean = block_sum(sum) / (batch * pixels),
        mean_square = block_sum(squares) / (batch * pixels);
  if (threadIdx.x == 0) statistics[blockIdx.x] = {mean, mean_square - mean * mean};
}

__global__ void channels_to_last(const float* in, float* out, int batch, int channels, int pixels) {
  int i = thread_index();
  if (i >= batch * channels * pixels) return;
  int pixel = i % pixels, channel = i / pixels % channels, image = i / (pixels * channels);
  out[(image * pixels + pixel) * channels + channel] = in[i];
}

int main(int, char** words) {
  using A = const Arrays&;
  constexpr int kHalf = kSize / 2;
  return offer(
      {{"linear_relu",
        [](A a) {
          linear_relu<<<dim3(32, 16), dim3(16, 16)>>>(a.x, a.y, a.y + kHalf, a.z, 256, 784, 512);
        }},
       {"sgemm_4x4_a_thread",
        [](A a) { sgemm_4x4_a_thread<<<dim3(24, 24), 256>>>(a.x, a.y, a.z, 1536); }},
       {"gram_matrix",
        [](A a) { gram_matrix<<<dim3(32, 32), dim3(16, 16)>>>(a.x, as<double>(a.z), 2000, 500); }},
       {"int8_gemv",
        [](A a) {
          int8_gemv<<<11008 / 8, 256>>>(as<int4>(a.keys), as<int4>(a.y), a.x, a.z, 4096 / 16);
        }},
       {"spmv_ragged_rows",
        [](A a) { spmv_ragged_rows<<<1954, 256>>>(a.x, a.keys, a.y, a.z, 500000); }},
       {"sparse_times_dense",
        [](A a) { sparse_times_dense<<<50000, 128>>>(a.x, a.keys, a.y, a.z, 50000); }},
       {"batched_cholesky", [](A a) { batched_cholesky<<<8192, kOrder>>>(a.x, a.z, kOrder); }},
       {"tridiagonal_solve",
        [](A a) { tridiagonal_solve<<<782, 128>>>(a.x, a.y, as<double>(a.z), 100000); }},
       {"softmax_three_passes",
        [](A a) { softmax_three_passes<<<16, 256>>>(a.x, a.z, 4096, 1000); }},
       {"layer_norm_float4",
        [](A a) {
          layer_norm_float4<<<16384, 768 / 4>>>(as<float4>(a.x), as<float4>(a.y), as<float4>(a.z));
        }},
       {"conv_layer_direct",
        [](A a) { conv_layer_direct<<<3136, 256>>>(a.x, a.y, a.z, 4, 64, 56); }},
       {"bias_gelu_to_half",
        [](A a) {
          bias_gelu_to_half<<<12288, 512>>>(as<float2>(a.x), as<float2>(a.y), as<__half2>(a.z),
                                            1536);
        }},
       {"attention_running_softmax",
        [](A a) {
          attention_running_softmax<<<dim3(8, 48), 128>>>(a.x, a.y + kHalf, a.y, a.z, 1024);
        }},
       {"embedding_backward",
        [](A a) { embedding_backward<<<8192, 1024>>>(a.x, a.keys, a.z, 32768, 256, 30000); }},
       {"batch_norm_statistics",
        [](A a) { batch_norm_statistics<<<64, 512>>>(a.x, as<float2>(a.z), 64, 56 * 56); }},
       {"channels_to_last",
        [](A a) { channels_to_last<<<25088, 256>>>(a.x, a.z, 32, 64, 56 * 56); }}},
      words[1]);
}
