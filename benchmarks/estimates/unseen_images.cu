// Image and signal processing and stencils, written without sight of the model.
#include "corpus.cuh"

constexpr float kPi = 3.14159265f;

__device__ int column_index() { return blockIdx.x * blockDim.x + threadIdx.x; }
__device__ int row_index() { return blockIdx.y * blockDim.y + threadIdx.y; }
__device__ int clamped(int i, int size) { return min(max(i, 0), size - 1); }

__global__ void rgb_to_gray(const unsigned char* rgb, unsigned char* gray, int width, int height) {
  int col = column_index(), row = row_index();
  if (col >= width || row >= height) return;
  int i = row * width + col;
  gray[i] = 0.299 * rgb[3 * i] + 0.587 * rgb[3 * i + 1] + 0.114 * rgb[3 * i + 2];
}

__global__ void sobel_edges(const float* in, float* out, int width, int height) {
  int col = column_index(), row = row_index();
  if (col < 1 || row < 1 || col >= width - 1 || row >= height - 1) return;
  const float* p = in + row * width + col;
  float gx = p[1 - width] + 2 * p[1] + p[1 + width] - p[-1 - width] - 2 * p[-1] - p[width - 1];
  float gy =
      p[width - 1] + 2 * p[width] + p[width + 1] - p[-width - 1] - 2 * p[-width] - p[1 - width];
  out[row * width + col] = sqrtf(gx * gx + gy * gy);
}

constexpr int kBlurRadius = 4, kBlurColumns = 32, kBlurRows = 64;
__constant__ float kBinomial[2 * kBlurRadius + 1] = {1, 8, 28, 56, 70, 56, 28, 8, 1};

// The vertical pass of a separable blur. The tiles cover the image exactly.
__global__ void gaussian_columns(const float* __restrict__ in, float* __restrict__ out, int width,
                                 int height) {
  __shared__ float tile[kBlurRows + 2 * kBlurRadius][kBlurColumns];
  int col = column_index(), top = blockIdx.y * kBlurRows;
  for (int r = threadIdx.y; r < kBlurRows + 2 * kBlurRadius; r += blockDim.y)
    tile[r][threadIdx.x] = in[clamped(top + r - kBlurRadius, height) * width + col];
  __syncthreads();
  for (int r = threadIdx.y; r < kBlurRows; r += blockDim.y) {
    float sum = 0;
#pragma unroll
    for (int k = 0; k <= 2 * kBlurRadius; ++k) sum += kBinomial[k] * tile[r + k][threadIdx.x];
    out[(top + r) * width + col] = sum / 256;
  }
}

__global__ void median_5x5(const float* in, float* out, int width, int height) {
  int col = column_index(), row = row_index();
  if (col >= width || row >= height) return;
  float window[25];
  int count = 0;
  for (int dy = -2; dy <= 2; ++dy)
    for (int dx = -2; dx <= 2; ++dx) {
      float value = in[clamped(row + dy, height) * width + clamped(col + dx, width)];
      int slot = count++;
      for (; slot > 0 && window[slot - 1] > value; --slot) window[slot] = window[slot - 1];
      window[slot] = value;
    }
  out[row * width + col] = window[12];
}

__global__ void bilateral_filter(const float* in, float* out, int width, int height, int radius,
                                 float sigma_space, float sigma_range) {
  int col = column_index(), row = row_index();
  if (col >= width || row >= height) return;
  float center = in[row * width + col], sum = 0, total_weight = 0;
  for (int dy = -radius; dy <= radius; ++dy)
    for (int dx = -radius; dx <= radius; ++dx) {
      float value = in[clamped(row + dy, height) * width + clamped(col + dx, width)];
      float difference = value - center;
      float weight = expf(-(dx * dx + dy * dy) / (2 * sigma_space * sigma_space)) *
                     expf(-difference * difference / (2 * sigma_range * sigma_range));
      sum += weight * value;
      total_weight += weight;
    }
  out[row * width + col] = sum / total_weight;
}

__global__ void rotate_bilinear(const float* in, float* out, int side, float angle) {
  int col = column_index(), row = row_index();
  if (col >= side || row >= side) return;
  float middle = side / 2.0f, dx = col - middle, dy = row - middle;
  float u = middle + dx * cosf(angle) - dy * sinf(angle);
  float v = middle + dx * sinf(angle) + dy * cosf(angle);
  float value = 0;
  if (u >= 0 && v >= 0 && u < side - 1 && v < side - 1) {
    const float* p = in + int(v) * side + int(u);
    float fu = u - floorf(u), fv = v - floorf(v);
    value = (1 - fv) * ((1 - fu) * p[0] + fu * p[1]) + fv * ((1 - fu) * p[side] + fu * p[side + 1]);
  }
  out[row * side + col] = value;
}

__device__ unsigned char developed(float linear, float exposure) {
  float light = linear * exposure;
  return 255 * __powf(__fdividef(light, 1 + light), 1 / 2.2f);
}

__global__ void tone_map(const float4* __restrict__ in, uchar4* __restrict__ out, int pixels,
                         float exposure) {
  for (int i = thread_index(); i < pixels; i += gridDim.x * blockDim.x) {
    float4 p = in[i];
    out[i] = make_uchar4(developed(p.x, exposure), developed(p.y, exposure),
                         developed(p.z, exposure), 255 * p.w);
  }
}

// A block of 8 by 8 threads transforms 8 by 8 pixels: rows, then columns.
__global__ void dct_8x8(const float* in, float* out, int width) {
  __shared__ float basis[8][9], pixels[8][9], rows[8][9];
  int u = threadIdx.x, v = threadIdx.y, i = row_index() * width + column_index();
  basis[v][u] = (v == 0 ? 0.35355339f : 0.5f) * cospif((2 * u + 1) * v / 16.0f);
  pixels[v][u] = in[i] - 0.5f;
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 8; ++k) sum += pixels[v][k] * basis[u][k];
  rows[v][u] = sum;
  __syncthreads();
  sum = 0;
  for (int k = 0; k < 8; ++k) sum += rows[k][u] * basis[v][k];
  out[i] = sum;
}

// The signal is `taps - 1` samples longer than the output.
__global__ void fir_filter(const float* signal, const float* weights, float* out, int n, int taps) {
  int i = thread_index();
  if (i >= n) return;
  float sum = 0;
  for (int k = 0; k < taps; ++k) sum += weights[k] * signal[i + taps - 1 - k];
  out[i] = sum;
}

constexpr int kFftBits = 10, kFftPoints = 1 << kFftBits;

// One transform a block, one butterfly a thread in each stage.
__global__ void batched_fft(const float2* in, float2* out) {
  __shared__ float2 data[kFftPoints];
  int base = blockIdx.x * kFftPoints;
  for (int i = threadIdx.x; i < kFftPoints; i += blockDim.x)
    data[__brev(i) >> (32 - kFftBits)] = in[base + i];
  __syncthreads();
  for (int span = 1; span < kFftPoints; span *= 2) {
    int k = threadIdx.x & (span - 1), low = 2 * (threadIdx.x - k) + k;
    float sine, cosine;
    __sincosf(-kPi * k / span, &sine, &cosine);
    float2 a = data[low], b = data[low + span];
    float2 turned = {b.x * cosine - b.y * sine, b.x * sine + b.y * cosine};
    data[low] = {a.x + turned.x, a.y + turned.y};
    data[low + span] = {a.x - turned.x, a.y - turned.y};
    __syncthreads();
  }
  for (int i = threadIdx.x; i < kFftPoints; i += blockDim.x) out[base + i] = data[i];
}

__global__ void direct_power_spectrum(const float* signal, float* power, int n) {
  int k = thread_index();
  if (k >= n) return;
  float real = 0, imaginary = 0;
  for (int t = 0; t < n; ++t) {
    float angle = 2 * kPi * (k * t % n) / n;
    real += signal[t] * cosf(angle);
    imaginary -= signal[t] * sinf(angle);
  }
  power[k] = real * real + imaginary * imaginary;
}

// A thread filters one channel, whose samples lie together.
__global__ void biquad_low_pass(const float* in, float* out, int channels, int length) {
  int channel = thread_index();
  if (channel >= channels) return;
  float first_delay = 0, second_delay = 0;
  for (int t = 0; t < length; ++t) {
    float sample = in[channel * length + t];
    float filtered = 0.0675f * sample + first_delay;
    first_delay = 0.135f * sample + 1.143f * filtered + second_delay;
    second_delay = 0.0675f * sample - 0.413f * filtered;
    out[channel * length + t] = filtered;
  }
}

// A thread marches through the planes of a cube and keeps its own column in registers.
__global__ void heat_step_3d(const float* __restrict__ in, float* __restrict__ out, int side,
                             float rate) {
  int col = column_index(), row = row_index(), plane = side * side;
  if (col < 1 || row < 1 || col >= side - 1 || row >= side - 1) return;
  int i = plane + row * side + col;
  float below = in[i - plane], here = in[i];
  for (int level = 1; level < side - 1; ++level, i += plane) {
    float above = in[i + plane];
    float around = in[i - 1] + in[i + 1] + in[i - side] + in[i + side] + below + above;
    out[i] = here + rate * (around - 6 * here);
    below = here;
    here = above;
  }
}

constexpr int kPatch = 16, kReach = 8, kShifts = 2 * kReach;

// A block finds the motion of one patch; each of its 16 by 16 threads tries one shift.
__global__ void motion_search(const float* frame, const float* previous, unsigned* motion,
                              int width, int height) {
  __shared__ float patch[kPatch][kPatch], area[kPatch + kShifts][kPatch + kShifts];
  __shared__ unsigned best;
  int tx = threadIdx.x, ty = threadIdx.y, shift = ty * kShifts + tx;
  int left = blockIdx.x * kPatch, top = blockIdx.y * kPatch;
  if (shift == 0) best = ~0U;
  patch[ty][tx] = frame[(top + ty) * width + left + tx];
  for (int r = ty; r < kPatch + kShifts; r += kShifts)
    for (int c = tx; c < kPatch + kShifts; c += kShifts)
      area[r][c] =
          previous[clamped(top + r - kReach, height) * width + clamped(left + c - kReach, width)];
  __syncthreads();
  float error = 0;
  for (int r = 0; r < kPatch; ++r)
    for (int c = 0; c < kPatch; ++c) error += fabsf(patch[r][c] - area[ty + r][tx + c]);
  atomicMin(&best, unsigned(error * 255) << 8 | shift);
  __syncthreads();
  if (shift == 0) motion[blockIdx.y * gridDim.x + blockIdx.x] = best & 255;
}

// Each bright pixel votes at 180 angles, in rows of 4 * side distances.
__global__ void hough_lines(const float* image, unsigned* votes, int side, float threshold) {
  int col = column_index(), row = row_index();
  if (col >= side || row >= side || image[row * side + col] < threshold) return;
  for (int degrees = 0; degrees < 180; ++degrees) {
    float angle = degrees * kPi / 180;
    int distance = lroundf(col * cosf(angle) + row * sinf(angle));
    atomicAdd(&votes[degrees * 4 * side + 2 * side + distance], 1);
  }
}

// The first pass of an integral image: a warp scans one row, 32 pixels at a time.
__global__ void integral_rows(const float* __restrict__ in, float* __restrict__ out, int width) {
  int row = thread_index() / 32, lane = threadIdx.x % 32;
  float carry = 0;
  for (int col = lane; col < width; col += 32) {
    float sum = in[row * width + col];
    for (int offset = 1; offset < 32; offset *= 2) {
      float earlier = __shfl_up_sync(~0U, sum, offset);
      if (lane >= offset) sum += earlier;
    }
    out[row * width + col] = carry + sum;
    carry += __shfl_sync(~0U, sum, 31);
  }
}

int main(int, char** words) {
  using A = const Arrays&;
  using Byte = unsigned char;
  return offer(
      {{"rgb_to_gray",
        [](A a) {
          rgb_to_gray<<<dim3(240, 135), dim3(16, 16)>>>(as<Byte>(a.keys), as<Byte>(a.z), 3840,
                                                        2160);
        }},
       {"sobel_edges",
        [](A a) { sobel_edges<<<dim3(125, 94), dim3(32, 32)>>>(a.x, a.z, 4000, 3000); }},
       {"gaussian_columns",
        [](A a) {
          gaussian_columns<<<dim3(128, 64), dim3(kBlurColumns, 8)>>>(a.x, a.z, 4096, 4096);
        }},
       {"median_5x5", [](A a) { median_5x5<<<dim3(80, 45), dim3(16, 16)>>>(a.x, a.z, 1280, 720); }},
       {"bilateral_filter",
        [](A a) {
          bilateral_filter<<<dim3(120, 68), dim3(16, 16)>>>(a.x, a.z, 1920, 1080, 5, 3.0f, 0.2f);
        }},
       {"rotate_bilinear",
        [](A a) { rotate_bilinear<<<dim3(96, 384), dim3(32, 8)>>>(a.x, a.z, 3072, 0.5f); }},
       {"tone_map",
        [](A a) { tone_map<<<1056, 256>>>(as<float4>(a.x), as<uchar4>(a.z), 2560 * 1440, 4.0f); }},
       {"dct_8x8", [](A a) { dct_8x8<<<dim3(256, 256), dim3(8, 8)>>>(a.x, a.z, 2048); }},
       {"fir_filter", [](A a) { fir_filter<<<15625, 256>>>(a.x, a.y, a.z, 4000000, 101); }},
       {"batched_fft",
        [](A a) { batched_fft<<<4096, kFftPoints / 2>>>(as<float2>(a.x), as<float2>(a.z)); }},
       {"direct_power_spectrum", [](A a) { direct_power_spectrum<<<32, 128>>>(a.x, a.z, 4096); }},
       {"biquad_low_pass", [](A a) { biquad_low_pass<<<8, 64>>>(a.x, a.z, 512, 4800); }},
       {"heat_step_3d",
        [](A a) { heat_step_3d<<<dim3(8, 64), dim3(32, 4)>>>(a.x, a.z, 256, 0.1f); }},
       {"motion_search",
        [](A a) {
          motion_search<<<dim3(120, 68), dim3(kShifts, kShifts)>>>(a.x, a.y + kSize / 2,
                                                                   as<unsigned>(a.z), 1920, 1088);
        }},
       {"hough_lines",
        [](A a) {
          hough_lines<<<dim3(64, 64), dim3(16, 16)>>>(a.x, as<unsigned>(a.z), 1024, 0.95f);
        }},
       {"integral_rows", [](A a) { integral_rows<<<2160 / 4, 128>>>(a.x, a.z, 3840); }}},
      words[1]);
}
