// A convolution layer of a neural network. Each filter slides over each image, `stride` pixels at a
// time, and starts `padding` pixels above and left of it. Pixels outside the image count as 0.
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

__global__ void apply_filters(const float* in, const float* weights, const float* bias, float* out,
                              Layer layer, int outputs) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= outputs) return;
  // x changes fastest, so a warp reads neighbouring pixels, and mostly one weight at a time.
  const int out_width = layer.out_width(), out_height = layer.out_height();
  const int x = i % out_width, y = i / out_width % out_height, plane = i / out_width / out_height;
  const int filter = plane % layer.filters, image = plane / layer.filters;
  const int top = y * layer.stride - layer.padding, left = x * layer.stride - layer.padding;

  float sum = bias[filter];
  for (int channel = 0; channel < layer.channels; ++channel) {
    const float* pixels = in + (image * layer.channels + channel) * layer.height * layer.width;
    const float* taps = weights + (filter * layer.channels + channel) * layer.size * layer.size;
    for (int r = 0; r < layer.size; ++r) {
      for (int s = 0; s < layer.size; ++s) {
        const int row = top + r, column = left + s;
        if (row < 0 || row >= layer.height || column < 0 || column >= layer.width) continue;
        sum += taps[r * layer.size + s] * pixels[row * layer.width + column];
      }
    }
  }
  out[i] = sum;
}

// Device arrays, and a bias for each filter. There are up to 1,024 images, channels and filters.
// size is from 1 to 7, stride from 1 to 3, and padding less than size. out is never empty.
void convolve(const float* in, const float* weights, const float* bias, float* out, Layer layer) {
  const int outputs = layer.images * layer.filters * layer.out_height() * layer.out_width();
  apply_filters<<<(outputs + 255) / 256, 256>>>(in, weights, bias, out, layer, outputs);
}

int main() {
  // An image of 3 x 3, a filter of 2 x 2, and its bias.
  const float host[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 0, 0, 2, 100};
  float answers[4], *memory;
  cudaMalloc(&memory, sizeof host + sizeof answers);
  cudaMemcpy(memory, host, sizeof host, cudaMemcpyHostToDevice);
  convolve(memory, memory + 9, memory + 13, memory + 14, {1, 1, 3, 3, 1, 2, 1, 0});
  cudaMemcpy(answers, memory + 14, sizeof answers, cudaMemcpyDeviceToHost);
  for (const float answer : answers) printf("%g ", answer);
  printf("should be 111 114 120 123\n");
  cudaFree(memory);
}
