// Reads and writes of each width and shape, inside a surface and outside it.
#include "textures.cuh"

enum Shape { kLine, kPlane, kVolume, kLayeredLine, kLayeredPlane, kCube };

template <class T, Shape shape>
__device__ T read(cudaSurfaceObject_t s, int x, int y, int z, cudaSurfaceBoundaryMode mode) {
  if (shape == kLine) return surf1Dread<T>(s, x, mode);
  if (shape == kPlane) return surf2Dread<T>(s, x, y, mode);
  if (shape == kVolume) return surf3Dread<T>(s, x, y, z, mode);
  if (shape == kLayeredLine) return surf1DLayeredread<T>(s, x, z, mode);
  if (shape == kLayeredPlane) return surf2DLayeredread<T>(s, x, y, z, mode);
  return surfCubemapread<T>(s, x, y, z, mode);
}

template <class T, Shape shape>
__device__ void write(T v, cudaSurfaceObject_t s, int x, int y, int z,
                      cudaSurfaceBoundaryMode mode) {
  if (shape == kLine) surf1Dwrite(v, s, x, mode);
  if (shape == kPlane) surf2Dwrite(v, s, x, y, mode);
  if (shape == kVolume) surf3Dwrite(v, s, x, y, z, mode);
  if (shape == kLayeredLine) surf1DLayeredwrite(v, s, x, z, mode);
  if (shape == kLayeredPlane) surf2DLayeredwrite(v, s, x, y, z, mode);
  if (shape == kCube) surfCubemapwrite(v, s, x, y, z, mode);
}

template <class T, Shape shape>
__global__ void read_around(cudaSurfaceObject_t s, T* out) {
  const int x = (int(threadIdx.x) - 1) * int(sizeof(T)), y = threadIdx.y - 1, z = threadIdx.z;
  out += 2 * (threadIdx.x + 8 * threadIdx.y + 64 * threadIdx.z);
  out[0] = read<T, shape>(s, x, y, z, cudaBoundaryModeZero);
  out[1] = read<T, shape>(s, x, y, z, cudaBoundaryModeClamp);
}

template <class T, Shape shape>
__global__ void write_thrice(cudaSurfaceObject_t s) {
  const T value = read<T, shape>(s, 0, 0, 0, cudaBoundaryModeTrap);
  write<T, shape>(value, s, sizeof(T), 1, 1, cudaBoundaryModeTrap);
  write<T, shape>(value, s, 9 * sizeof(T), -3, 1, cudaBoundaryModeClamp);
  write<T, shape>(value, s, 9 * sizeof(T), 2, 0, cudaBoundaryModeZero);
}

template <class T, Shape shape>
void show(const char* name, cudaExtent size, unsigned flags = 0) {
  static unsigned texels[1024];
  for (unsigned& bits : texels) bits = random_bits();
  const cudaResourceDesc array =
      array_of(texels, cudaCreateChannelDesc<T>(), size, flags | cudaArraySurfaceLoadStore);
  cudaSurfaceObject_t surface;
  if (cudaCreateSurfaceObject(&surface, &array) != cudaSuccess) return;
  T *out, results[2 * 8 * 8 * 4];
  cudaMalloc(&out, sizeof results);
  write_thrice<T, shape><<<1, 1>>>(surface);
  read_around<T, shape><<<1, dim3(8, 8, 4)>>>(surface, out);
  const cudaError_t error = cudaMemcpy(results, out, sizeof results, cudaMemcpyDeviceToHost);
  printf("%s: %08x %s\n", name, digest(results, sizeof results), cudaGetErrorName(error));
  cudaFree(out);
  cudaDestroySurfaceObject(surface);
  cudaFreeArray(array.res.array.array);
}

int main() {
  setvbuf(stdout, nullptr, _IOLBF, 0);
  show<unsigned char, kLine>("1D", {5, 0, 0});
  show<float, kPlane>("2D", {5, 3, 0});
  show<char4, kPlane>("2D of bytes", {5, 3, 0});
  show<short2, kVolume>("3D", {5, 3, 2});
  show<int2, kLayeredLine>("1D layered", {5, 0, 2}, cudaArrayLayered);
  show<uint4, kLayeredPlane>("2D layered", {5, 3, 2}, cudaArrayLayered);
  show<short, kCube>("cubemap", {4, 4, 6}, cudaArrayCubemap);
}
