// A rotary embedding marks a token's position by turning pairs of numbers, in place. In each head,
// element i is paired with element i + head_size / 2. With the pair (a, b):
//   angle = position * base^(-2i / head_size)
//   (a, b) becomes (a cos(angle) - b sin(angle), a sin(angle) + b cos(angle))
#include <cstdio>

// TODO: Write a kernel that turns every pair. Who may write an element that another still needs?

// x is tokens x heads x head_size, on the device, and starts at a multiple of 16 bytes. It has up
// to 64 heads and 4,200,000 elements. head_size is even, and at most 128. Token t has the position
// first_position + t, which is below 8,192. base is from 100 to 1,000,000.
void apply_rotary(float* x, int tokens, int heads, int head_size, int first_position, float base) {
  // TODO: Launch it.
}

int main() {
  float* x;
  cudaMallocManaged(&x, 4 * sizeof(float));
  for (int i = 0; i < 4; ++i) x[i] = i < 2 ? 1 : 0;
  apply_rotary(x, 1, 1, 4, 1, 100);
  cudaDeviceSynchronize();
  printf("%.3f %.3f %.3f %.3f should be 0.540 0.995 0.841 0.100\n", x[0], x[1], x[2], x[3]);
  cudaFree(x);
}
