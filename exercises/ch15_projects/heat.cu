// Heat spreads through a metal plate. In one step, all at once, each cell's temperature t becomes
//   t + rate * (left + right + above + below - 4 * t)
// No heat crosses the plate's edge: a neighbour that is missing counts as t. A held cell, such as a
// heater, keeps its temperature.
#include <cstdio>

// TODO: Write a kernel for one step.

// start and held are width x height, row by row, and held is 1 at a held cell and 0 elsewhere. film
// has room for `frames` plates, one after another. Frame f must show the plate after
// (f + 1) * steps_per_frame steps. All arrays are on the device, and all counts at least 1. Leave
// start as it is, keep float's precision, and leak nothing.
void film_heat(const float* start, const unsigned char* held, int width, int height, float rate,
               int steps_per_frame, int frames, float* film) {
  // TODO: Run the steps and record the frames, without bringing the plate to the host.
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
