// The backward pass of ch16.conv_layer. d_out says how the loss changes with each output. From it
// come the same for each pixel, d_in, and for each weight, d_weights.
#include <cstdio>

// Arrays are row-major, with their last index fastest:
//   in       [images][channels][height][width]
//   weights  [filters][channels][size][size]
//   out      [images][filters][out_height][out_width]
struct Layer {
  int images, channels, height, width, filters, size, stride, padding;

  __host__ __device__ int out_height() const { return (height + 2 * padding - size) / stride + 1; }
  __host__ __device__ int out_width() const { return (width + 2 * padding - size) / stride + 1; }
};

// A thread gathers from the outputs that used its pixel, so no two threads write the same place.
__global__ void pixel_gradients(const float* weights, const float* d_out, float* d_in, Layer layer,
                                int pixels) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= pixels) return;
  const int column = i % layer.width, row = i / layer.width % layer.height;
  const int plane = i / layer.width / layer.height;
  const int channel = plane % layer.channels, image = plane / layer.channels;
  const int out_height = layer.out_height(), out_width = layer.out_width();

  float sum = 0;
  for (int r = 0; r < layer.size; ++r) {
    for (int s = 0; s < layer.size; ++s) {
      // Tap (r, s) lay on this pixel only if the filter really stopped at this place.
      const int down = row + layer.padding - r, across = column + layer.padding - s;
      if (down % layer.stride != 0 || across % layer.stride != 0) continue;
      const int y = down / layer.stride, x = across / layer.stride;
      if (y < 0 || y >= out_height || x < 0 || x >= out_width) continue;
      for (int filter = 0; filter < layer.filters; ++filter) {
        sum += weights[((filter * layer.channels + channel) * layer.size + r) * layer.size + s] *
               d_out[((image * layer.filters + filter) * out_height + y) * out_width + x];
      }
    }
  }
  d_in[i] = sum;
}

// Weights are few and each has a long sum, so a whole warp shares one.
__global__ void weight_gradients(const float* in, const float* d_out, float* d_weights,
                                 Layer layer) {
  const int i = blockIdx.x;
  const int s = i % layer.size, r = i / layer.size % layer.size;
  const int plane = i / layer.size / layer.size;
  const int channel = plane % layer.channels, filter = plane / layer.channels;
  const int out_width = layer.out_width(), places = layer.out_height() * out_width;

  float sum = 0;
  for (int use = threadIdx.x; use < layer.images * places; use += 32) {
    const int image = use / places, place = use % places;
    const int row = place / out_width * layer.stride - layer.padding + r;
    const int column = place % out_width * layer.stride - layer.padding + s;
    if (row < 0 || row >= layer.height || column < 0 || column >= layer.width) continue;
    sum += in[((image * layer.channels + channel) * layer.height + row) * layer.width + column] *
           d_out[(image * layer.filters + filter) * places + place];
  }
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x == 0) d_weights[i] = sum;
}

// Device arrays, with the limits of ch16.conv_layer. Each d_ array has the shape of its namesake.
// d_in and d_weights may hold anything beforehand.
void convolve_backward(const float* in, const float* weights, const float* d_out, float* d_in,
                       float* d_weights, Layer layer) {
  const int pixels = layer.images * layer.channels * layer.height * layer.width;
  const int taps = layer.filters * layer.channels * layer.size * layer.size;
  pixel_gradients<<<(pixels + 255) / 256, 256>>>(weights, d_out, d_in, layer, pixels);
  weight_gradients<<<taps, 32>>>(in, d_out, d_weights, layer);
}

int main() {
  // An image of 3 x 3, a filter of 2 x 2, and the four elements of d_out.
  const float host[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 0, 0, 2, 1, 0, 0, 1};
  float answers[13], *memory;
  cudaMalloc(&memory, sizeof host + sizeof answers);
  cudaMemcpy(memory, host, sizeof host, cudaMemcpyHostToDevice);
  convolve_backward(memory, memory + 9, memory + 13, memory + 17, memory + 26,
                    {1, 1, 3, 3, 1, 2, 1, 0});
  cudaMemcpy(answers, memory + 17, sizeof answers, cudaMemcpyDeviceToHost);
  for (const float answer : answers) printf("%g ", answer);
  printf("should be 1 0 0 0 3 0 0 0 2 and 6 8 12 14\n");
  cudaFree(memory);
}
