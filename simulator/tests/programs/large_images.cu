// Textures and surfaces in grids that are large enough to be speculated, and to be skipped when
// they repeat. Each marked line says what must be reported there.
#include <vector>

#include "scenarios.cuh"

constexpr int kSide = 128, kRow = kSide * sizeof(float), kFaultyRow = 77;

// Texel (x, y) holds x + y. A block takes a row.
struct Picture {
  cudaArray_t array;
  cudaTextureObject_t texture;
  cudaSurfaceObject_t surface;

  explicit Picture(int rows_filled = kSide) {
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMallocArray(&array, &format, kSide, kSide, cudaArraySurfaceLoadStore);
    std::vector<float> texels(std::size_t{kSide} * kSide);
    for (int i = 0; i < kSide * kSide; ++i) texels[i] = i % kSide + int{i / kSide};
    cudaMemcpy2DToArray(array, 0, 0, texels.data(), kRow, kRow, rows_filled, cudaMemcpyDefault);
    make_objects(cudaFilterModeLinear);
  }
  ~Picture() { cudaFreeArray(array); }

  void make_objects(cudaTextureFilterMode filter) {
    cudaResourceDesc resource{};
    resource.res.array.array = array;
    cudaTextureDesc sampler{};
    sampler.filterMode = filter;
    cudaCreateTextureObject(&texture, &resource, &sampler, nullptr);
    cudaCreateSurfaceObject(&surface, &resource);
  }

  void print_sum() const {
    std::vector<float> texels(std::size_t{kSide} * kSide);
    cudaMemcpy2DFromArray(texels.data(), kRow, array, 0, 0, kRow, kSide, cudaMemcpyDefault);
    double sum = 0;
    for (const float texel : texels) sum += texel;
    printf("%.0f\n", sum);
  }
};

// clang-format off
__global__ void shift(cudaTextureObject_t from, cudaSurfaceObject_t to) {
  const float value = tex2D<float>(from, threadIdx.x + 1, blockIdx.x + 0.5f);  // destroyed_after_repeats: use-after-free texture-destroyed
  surf2Dwrite(value, to, threadIdx.x * 4, blockIdx.x);
}

__global__ void copy(cudaSurfaceObject_t from, cudaSurfaceObject_t to) {
  const int x = threadIdx.x * 4, y = blockIdx.x;
  surf2Dwrite(surf2Dread<float>(from, x, y), to, x, y);  // destroyed_between_graph_launches: use-after-free texture-destroyed
}

__global__ void increment(cudaSurfaceObject_t surface, int row_that_strays) {
  const int x = threadIdx.x * 4, y = blockIdx.x;
  surf2Dwrite(surf2Dread<float>(surface, x, y) + 1, surface, x, y);
  if (y == row_that_strays) surf2Dwrite(0.f, surface, kRow, y);  // one_block_strays: out-of-bounds texture-outside-surface y=77
}

__global__ void increment_and_free(cudaSurfaceObject_t surface, void* nothing) {
  const int x = threadIdx.x * 4, y = blockIdx.x;
  surf2Dwrite(surf2Dread<float>(surface, x, y) + 1, surface, x, y);
  if (y == kFaultyRow) free(nothing);  // The heap needs the exact schedule.
}

__global__ void borrow(cudaTextureObject_t from, cudaSurfaceObject_t to) {
  const int y = blockIdx.x;
  surf2Dwrite(tex2D<float>(from, threadIdx.x + 0.5f, y + (y == kFaultyRow) + 0.5f) + 1, to, threadIdx.x * 4, y);  // one_block_races: race race-read-and-write
}

__global__ void test_sign(cudaTextureObject_t texture) {
  if (tex2D<float>(texture, threadIdx.x + 0.5f, blockIdx.x + 0.5f) == -1) printf("negative\n");  // last_row_unfilled: uninitialized unwritten-advice-array
}
// clang-format on

void repeat_shift(const Picture& from, const Picture& to) {
  for (int i = 0; i < 4; ++i) shift<<<kSide, kSide>>>(from.texture, to.surface);
}

SCENARIO(results) {
  Picture from, to(0);
  repeat_shift(from, to);
  to.print_sum();

  // The launch is the same, but its array is not.
  increment<<<kSide, kSide>>>(from.surface, -1);
  repeat_shift(from, to);
  to.print_sum();

  cudaDestroyTextureObject(from.texture);
  from.make_objects(cudaFilterModePoint);
  repeat_shift(from, to);
  to.print_sum();

  increment_and_free<<<kSide, kSide>>>(to.surface, nullptr);
  to.print_sum();
}

// All five launches run after the destruction, but only the last was issued after it.
SCENARIO(destroyed_after_repeats) {
  Picture from, to;
  repeat_shift(from, to);
  cudaDestroyTextureObject(from.texture);
  shift<<<kSide, kSide>>>(from.texture, to.surface);
}

SCENARIO(destroyed_between_graph_launches) {
  Picture from, to;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
  copy<<<kSide, kSide, 0, cudaStreamPerThread>>>(from.surface, to.surface);
  cudaStreamEndCapture(cudaStreamPerThread, &graph);
  cudaGraphInstantiate(&executable, graph, 0);
  for (int i = 0; i < 4; ++i) cudaGraphLaunch(executable, nullptr);
  cudaDestroySurfaceObject(to.surface);
  cudaGraphLaunch(executable, nullptr);
}

SCENARIO(one_block_strays) { increment<<<kSide, kSide>>>(Picture().surface, kFaultyRow); }

SCENARIO(one_block_races) {
  Picture picture;
  borrow<<<kSide, kSide>>>(picture.texture, picture.surface);
}

SCENARIO(last_row_unfilled) { test_sign<<<kSide, kSide>>>(Picture(kSide - 1).texture); }
