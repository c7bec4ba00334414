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

// A thread for each pixel.
__global__ void pixel_gradients(const float* weights, const float* d_out, float* d_in, Layer layer,
                                int pixels) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= pixels) return;
  // TODO: Add up d_out of each output that used this pixel, times the weight that it was used with.
}

// A block of one warp for each weight.
__global__ void weight_gradients(const float* in, const float* d_out, float* d_weights,
                                 Layer layer) {
  // TODO: Add up d_out of each output that used this weight, times the pixel that lay under it.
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
