// Draws a Julia set without bands, from escape times that have a fraction.
#include <cmath>
#include <cstdio>

struct View {
  int width, height, max_steps;
  float scale, c_re, c_im;
};

// A z that survives n steps and then lands at |z|^2 = 1000^p has the smooth time n + 1 - log2(p):
// n + 1 if it barely got out, and n if it overshot to a million. It must be right to 0.001.
// A z that never escapes has the time view.max_steps.
__device__ float smooth_time(float re, float im, View view) {
  for (int n = 0; n < view.max_steps; ++n) {
    const float next_re = re * re - im * im + view.c_re;
    im = 2 * re * im + view.c_im;
    re = next_re;
    const float norm = re * re + im * im;
    // p is the logarithm of norm to base 1000. CUDA has device versions of the <cmath> functions,
    // and those that end in f stay in float, which most GPUs compute far faster than double.
    if (norm > 1000) return n + 1 - log2f(logf(norm) / logf(1000));
  }
  return view.max_steps;
}

__global__ void julia(float* times, View view) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= view.width || y >= view.height) return;
  const float pixel = 2 * view.scale / view.width;
  const float re = (x - view.width / 2.0f) * pixel, im = (view.height / 2.0f - y) * pixel;
  times[y * view.width + x] = smooth_time(re, im, view);
}

// times is a device array with a float for each pixel.
void render(float* times, View view) {
  const dim3 block(16, 16), grid((view.width + 15) / 16, (view.height + 15) / 16);
  julia<<<grid, block>>>(times, view);
}

int main() {
  float host[40][60], *times;
  cudaMalloc(&times, sizeof host);
  render(times, View{60, 40, 200, 1.5f, -0.8f, 0.156f});
  cudaMemcpy(host, times, sizeof host, cudaMemcpyDeviceToHost);
  cudaFree(times);
  for (int x = 0; x < 10; ++x) printf("%.2f ", host[0][x]);
  printf("are the first times of the top row\n");
}
