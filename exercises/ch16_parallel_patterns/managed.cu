// Evaluates a polynomial at many points by Horner's rule, with one launch for each coefficient.
// The host and the kernel share everything through managed memory, so there is no cudaMemcpy.
#include <algorithm>
#include <cstdio>

struct Job {
  float *x, *y;
  int n;
  float coefficient;
};

__global__ void horner_step(const Job* job) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < job->n) job->y[i] = job->y[i] * job->x[i] + job->coefficient;
}

// Host arrays. There are 1 to 8 coefficients, that of the highest power first. x and y have n
// elements, at least one.
void evaluate(const float* coefficients, int terms, const float* x, float* y, int n) {
  Job* job;
  cudaMallocManaged(&job, sizeof(Job));
  cudaMallocManaged(&job->x, n * sizeof(float));
  cudaMallocManaged(&job->y, n * sizeof(float));
  job->n = n;
  std::copy_n(x, n, job->x);
  std::fill_n(job->y, n, 0.0f);

  // TODO: One coefficient works. With more, the kernel does not always get the right one.
  for (int term = 0; term < terms; ++term) {
    job->coefficient = coefficients[term];
    horner_step<<<(n + 255) / 256, 256>>>(job);
  }
  cudaDeviceSynchronize();

  std::copy_n(job->y, n, y);
  cudaFree(job->x);
  cudaFree(job->y);
  cudaFree(job);
}

int main() {
  const float coefficients[] = {2, 0, 1}, x[] = {0, 1, 2, 3};
  float y[4];
  evaluate(coefficients, 3, x, y, 4);
  printf("%g %g %g %g should be 1 3 9 19\n", y[0], y[1], y[2], y[3]);
}
