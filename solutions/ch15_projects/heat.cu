// Heat spreads through a metal plate. In one step, all at once, each cell's temperature t becomes
//   t + rate * (left + right + above + below - 4 * t)
// No heat crosses the plate's edge: a neighbour that is missing counts as t. A held cell, such as a
// heater, keeps its temperature.
#include <cstdio>
#include <utility>

__global__ void conduct(const float* now, const unsigned char* held, float* next, int width,
                        int height, float rate) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  const int i = y * width + x;
  // Neighbouring threads want the same cells, but so few of them that the cache does a tile's job.
  const float t = now[i];
  const float left = x > 0 ? now[i - 1] : t;
  const float right = x < width - 1 ? now[i + 1] : t;
  const float above = y > 0 ? now[i - width] : t;
  const float below = y < height - 1 ? now[i + width] : t;
  // A held cell is written too, or the other plate would not have it.
  next[i] = held[i] ? t : t + rate * (left + right + above + below - 4 * t);
}

// start and held are width x height, row by row, and held is 1 at a held cell and 0 elsewhere. film
// has room for `frames` plates, one after another. Frame f must show the plate after
// (f + 1) * steps_per_frame steps. All arrays are on the device, and all counts at least 1. Leave
// start as it is, keep float's precision, and leak nothing.
void film_heat(const float* start, const unsigned char* held, int width, int height, float rate,
               int steps_per_frame, int frames, float* film) {
  const size_t cells = static_cast<size_t>(width) * height, bytes = cells * sizeof(float);
  float *now, *next;
  cudaMalloc(&now, bytes);
  cudaMalloc(&next, bytes);
  cudaMemcpy(now, start, bytes, cudaMemcpyDeviceToDevice);

  // Each step reads one plate and writes the other. Launches and copies in one stream run in
  // order, so the host only queues them and never has to wait.
  const dim3 block(32, 8), grid((width + 31) / 32, (height + 7) / 8);
  for (int frame = 0; frame < frames; ++frame) {
    for (int step = 0; step < steps_per_frame; ++step) {
      conduct<<<grid, block>>>(now, held, next, width, height, rate);
      std::swap(now, next);
    }
    cudaMemcpy(film + frame * cells, now, bytes, cudaMemcpyDeviceToDevice);
  }
  cudaFree(now);
  cudaFree(next);
}

int main() {
  // A rod of four cells, with a heater at its left end.
  const float rod[4] = {64, 0, 0, 0};
  const unsigned char heater[4] = {1, 0, 0, 0};
  float frames[3][4], *start, *film;
  unsigned char* held;
  cudaMalloc(&start, sizeof rod);
  cudaMalloc(&held, sizeof heater);
  cudaMalloc(&film, sizeof frames);
  cudaMemcpy(start, rod, sizeof rod, cudaMemcpyHostToDevice);
  cudaMemcpy(held, heater, sizeof heater, cudaMemcpyHostToDevice);
  film_heat(start, held, 4, 1, 0.25f, 1, 3, film);
  cudaMemcpy(frames, film, sizeof frames, cudaMemcpyDeviceToHost);
  for (const auto& t : frames) printf("%g %g %g %g\n", t[0], t[1], t[2], t[3]);
  printf("The last frame should be 64 29 8 1\n");
  cudaFree(start);
  cudaFree(held);
  cudaFree(film);
}
