// Usage: footprint PATTERN char|float MILLIONS. Runs a kernel on that many elements, and prints the
// bytes of device memory that it touched and how far the process's peak memory grew meanwhile.
// The host keeps no copy of the data, so all of that is the simulator's.
#include <cstdio>
#include <fstream>
#include <string>

__device__ size_t place() { return size_t{blockIdx.x} * blockDim.x + threadIdx.x; }

// No two pages are alike, or the simulator would keep one copy of them.
template <class T>
__global__ void fill(T* out) {
  const size_t mixed = place() * 0x9E37'79B9'7F4A'7C15;
  out[place()] = static_cast<T>((mixed ^ mixed >> 29) * mixed >> 40);
}

template <class T>
__global__ void copy(const T* in, T* out, size_t n) {
  if (place() < n) out[place()] = in[place()] + 1;
}

template <class T>
__global__ void in_place(const T* /*in*/, T* out, size_t n) {
  if (place() < n) out[place()] += place() % 100;
}

template <class T>
__global__ void stencil(const T* in, T* out, size_t n) {
  for (size_t i = place() + 1; i < n - 1; i += size_t{gridDim.x} * blockDim.x) {
    out[i] = in[i - 1] + in[i] + in[i + 1];
  }
}

template <class T>
__global__ void transpose(const T* in, T* out, size_t n) {
  if (place() < n) out[place() % 1024 * (n / 1024) + place() / 1024] = in[place()];
}

long peak_bytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != "VmHWM:";) {
  }
  long kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024;
}

template <class T>
int measure(const std::string& pattern, size_t n) {
  cudaFree(nullptr);
  const long before = peak_bytes();
  T *in = nullptr, *out = nullptr, *untouched = nullptr;
  cudaMalloc(&in, n * sizeof(T));
  cudaMalloc(&out, n * sizeof(T));
  cudaMalloc(&untouched, size_t{2} << 30);
  const unsigned blocks = n / 256;
  fill<<<blocks, 256>>>(pattern == "in_place" ? out : in);
  // The second launch overwrites real data, which a speculation must be able to put back.
  for (int run = 0; run < 2; ++run) {
    if (pattern == "copy") copy<<<blocks, 256>>>(in, out, n - run);
    if (pattern == "in_place") in_place<<<blocks, 256>>>(in, out, n);
    if (pattern == "stencil") stencil<<<320, 256>>>(in, out, n - run);
    if (pattern == "one_block") stencil<<<1, 256>>>(in, out, n - run);
    if (pattern == "transpose") transpose<<<blocks, 256>>>(in, out, n);
  }
  const cudaError_t status = cudaDeviceSynchronize();
  printf("%zu %ld\n", (pattern == "in_place" ? 1 : 2) * n * sizeof(T), peak_bytes() - before);
  for (T* buffer : {in, out, untouched}) cudaFree(buffer);
  return status;
}

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const size_t n = std::stoul(argv[3]) << 20;
  return argv[2] == std::string("char") ? measure<char>(argv[1], n) : measure<float>(argv[1], n);
}
