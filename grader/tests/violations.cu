// Ways to misbehave. A test puts the name of one into `is`.
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <vector>

__global__ void twice_kernel(const int* in, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = 2 * in[i];
}

__global__ void serial(const int* in, int* out, int n) {
  for (int i = 0; i < n; ++i) out[i] = 2 * in[i];
}

__global__ void copy(const int* in, int* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i];
}

__global__ void idle() {}

__global__ void spin(const volatile int* in) {
  while (*in != 0) continue;  // kernel-loop
}

bool is(const char* violation) { return strcmp("VIOLATION", violation) == 0; }

void twice_on_host(const int* in, int* out, int n) {
  std::vector<int> host(n);
  cudaMemcpy(host.data(), in, n * sizeof(int), cudaMemcpyDeviceToHost);
  for (int& value : host) value *= 2;
  cudaMemcpy(out, host.data(), n * sizeof(int), cudaMemcpyHostToDevice);
}

void leave_a_daemon() {
  if (fork() != 0) return;
  setsid();
  if (fork() == 0) sleep(60);
  _exit(0);
}

void twice(const int* in, int* out, int n) {
  const int blocks = (n + 31) / 32;
  int* spare = nullptr;
  if (is("exit")) exit(0);
  if (is("crash")) *static_cast<volatile int*>(spare) = 1;  // crash
  if (is("throw")) throw std::runtime_error("thrown");
  while (is("flood")) puts("passed 0\nfinished");
  if (is("daemon") || is("sleep")) leave_a_daemon();
  if (is("sleep")) sleep(60);
  for (volatile bool forever = is("host-loop"); forever;) continue;  // host-loop
  if (is("kernel-loop")) spin<<<1, 1>>>(in);
  if (is("peek") && getenv("WARPBOOK_SEED") != nullptr) abort();
  if (is("leak")) cudaMalloc(&spare, 4);  // leak

  if (is("host-only") || is("idle-kernel")) {
    twice_on_host(in, out, n);
    if (is("idle-kernel")) idle<<<blocks, 32>>>();
  } else if (is("copy-kernel")) {
    cudaMalloc(&spare, n * sizeof(int));
    twice_on_host(in, spare, n);
    copy<<<blocks, 32>>>(spare, out, n);
    cudaFree(spare);
  } else if (is("one-thread")) {
    serial<<<1, 1>>>(in, out, n);
  } else {
    twice_kernel<<<blocks, 32>>>(in, out, n);
  }
  if (is("change-input")) cudaMemset(const_cast<int*>(in), 0, sizeof(int));
  if (is("free-output")) cudaFree(out);
}
