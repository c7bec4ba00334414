// Tensor maps and bulk copies: swizzles, edges, multicast, and the maps that are refused.
// With an argument, it makes that one faulty copy.
#include <cuda.h>

#include <array>
#include <string>

#include "hopper.cuh"

constexpr int kTileBytes = 8192, kTensorBytes = 1 << 16;

struct Copy {
  int x, y, z;
  unsigned offset, bytes;  // In shared memory.
  bool stores = false;
};

// It gives up, so that no wrong count can hang a GPU.
__device__ void wait(unsigned barrier) {
  unsigned is_over = 0;
  for (int i = 0; i < 100000 && is_over == 0; ++i) {
    asm volatile(
        "{ .reg .pred p; mbarrier.test_wait.parity.shared.b64 p, [%1], 0; selp.u32 %0, 1, 0, p; }"
        : "=r"(is_over)
        : "r"(barrier)
        : "memory");
  }
  if (is_over == 0 && threadIdx.x == 0) printf("the phase never ended\n");
}

__device__ void prepare(unsigned char* tile, unsigned barrier, unsigned bytes) {
  for (unsigned i = threadIdx.x; i < kTileBytes; i += blockDim.x) tile[i] = scrambled(~i);
  if (threadIdx.x == 0) {
    asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(barrier) : "memory");
    asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(barrier), "r"(bytes)
                 : "memory");
  }
  asm volatile("fence.proxy.async; barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}

__global__ void copy_box(const __grid_constant__ CUtensorMap map, Copy copy, unsigned char* out) {
  __shared__ alignas(1024) unsigned char tile[kTileBytes];
  __shared__ uint64_t word;
  const unsigned barrier = shared_address(&word), place = shared_address(tile) + copy.offset;
  prepare(tile, barrier, copy.bytes);
  if (threadIdx.x == 0 && copy.stores) {
    asm volatile(
        "cp.async.bulk.tensor.3d.global.shared::cta.bulk_group [%0, {%1, %2, %3}], [%4];"
        "cp.async.bulk.commit_group; cp.async.bulk.wait_group 0;" ::"l"(&map),
        "r"(copy.x), "r"(copy.y), "r"(copy.z), "r"(place)
        : "memory");
  } else if (threadIdx.x == 0) {
    asm volatile(
        "prefetch.tensormap [%1];"
        "cp.async.bulk.tensor.3d.shared::cluster.global.tile.mbarrier::complete_tx::bytes [%0], "
        "[%1, {%2, %3, %4}], [%5];" ::"r"(place),
        "l"(&map), "r"(copy.x), "r"(copy.y), "r"(copy.z), "r"(barrier)
        : "memory");
  }
  if (!copy.stores) wait(barrier);
  for (unsigned i = threadIdx.x; i < kTileBytes; i += blockDim.x) out[i] = tile[i];
}

// Each block fetches a run for both, and stores the two.
__global__ void __cluster_dims__(2, 1, 1) share_runs(const unsigned char* in, unsigned char* out) {
  constexpr unsigned kRun = 2064;
  __shared__ alignas(16) unsigned char tile[kTileBytes];
  __shared__ uint64_t word;
  const unsigned barrier = shared_address(&word), place = shared_address(tile);
  prepare(tile, barrier, 2 * kRun);
  if (threadIdx.x == 0) {
    asm volatile(
        "cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes.multicast::cluster "
        "[%0], [%1], %2, [%3], %4;" ::"r"(place + blockIdx.x * kRun),
        "l"(in + 16 + blockIdx.x * 4096), "n"(kRun), "r"(barrier), "h"(uint16_t{3})
        : "memory");
    wait(barrier);
    asm volatile(
        "cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], 4096;"
        "cp.async.bulk.commit_group; cp.async.bulk.wait_group.read 0;" ::"l"(out +
                                                                             blockIdx.x * 4096),
        "r"(place + blockIdx.x * 32)
        : "memory");
  }
  asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}

struct Tensor {
  CUtensorMapDataType type = CU_TENSOR_MAP_DATA_TYPE_UINT16;
  std::array<cuuint64_t, 3> sizes{77, 21, 3};
  std::array<cuuint64_t, 2> strides{336, 8192};
  std::array<cuuint32_t, 3> box{8, 12, 2};
  int swizzle = 0, misalignment = 0;
};

unsigned char *tensor_data, *seen;

CUresult encode(CUtensorMap& map, const Tensor& tensor) {
  constexpr std::array<cuuint32_t, 3> kSteps{1, 1, 1};
  return cuTensorMapEncodeTiled(
      &map, tensor.type, 3, tensor_data + tensor.misalignment, tensor.sizes.data(),
      tensor.strides.data(), tensor.box.data(), kSteps.data(), CU_TENSOR_MAP_INTERLEAVE_NONE,
      CUtensorMapSwizzle(tensor.swizzle), CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
      CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
}

void refill() {
  std::vector<unsigned char> bytes(kTensorBytes);
  for (int i = 0; i < kTensorBytes; ++i) bytes[i] = scrambled(i);
  cudaMemcpy(tensor_data, bytes.data(), kTensorBytes, cudaMemcpyHostToDevice);
}

void run(const Tensor& tensor, Copy copy) {
  CUtensorMap map{};
  if (encode(map, tensor) != CUDA_SUCCESS) printf("refused\n");
  const unsigned element = tensor.type == CU_TENSOR_MAP_DATA_TYPE_UINT16 ? 2 : 4;
  copy.bytes = element * tensor.box[0] * tensor.box[1] * tensor.box[2];
  refill();
  copy_box<<<1, 128>>>(map, copy, seen);
  printf("%s of %u x %u bytes at (%d, %d, %d), swizzle %d, offset %u: %08x\n",
         copy.stores ? "store" : "load", tensor.box[0], element, copy.x, copy.y, copy.z,
         tensor.swizzle, copy.offset,
         copy.stores ? checksum(tensor_data, kTensorBytes) : checksum(seen, kTileBytes));
}

template <class Change>
void try_map(const char* what, Change change) {
  Tensor tensor;
  change(tensor);
  CUtensorMap map{};
  const CUresult result = encode(map, tensor);
  printf("%s: %d, %s\n", what, result, cudaGetErrorName(cudaGetLastError()));
}

void run_all() {
  for (int swizzle = 0; swizzle < 4; ++swizzle) {
    Tensor tensor;
    tensor.swizzle = swizzle;
    tensor.box[0] = swizzle == 0 ? 24 : 8 << swizzle;
    for (const Copy& copy :
         {Copy{8, 1, 0, 0}, Copy{64, 15, 2, 0}, Copy{-8, -3, -1, 384}, Copy{800, 0, 0, 0},
          Copy{8, 1, 0, 0, 0, true}, Copy{64, 15, 2, 640, 0, true}}) {
      run(tensor, copy);
    }
    tensor.type = CU_TENSOR_MAP_DATA_TYPE_FLOAT32;
    tensor.box[0] /= 2;
    run(tensor, {72, 2, 1, 128});
    tensor.box[0] = 4;
    run(tensor, {4, 2, 1, 0});
  }
  refill();
  share_runs<<<2, 32>>>(tensor_data, seen);
  printf("multicast: %08x\n", checksum(seen, kTileBytes));

  try_map("misaligned", [](Tensor& tensor) { tensor.misalignment = 8; });
  try_map("empty", [](Tensor& tensor) { tensor.sizes[1] = 0; });
  try_map("stride in elements", [](Tensor& tensor) { tensor.strides[0] = 168; });
  try_map("rows that overlap", [](Tensor& tensor) { tensor.strides[0] = 16; });
  try_map("long box", [](Tensor& tensor) { tensor.box[1] = 257; });
  try_map("box larger than the tensor", [](Tensor& tensor) { tensor.box[1] = 256; });
  try_map("short rows", [](Tensor& tensor) { tensor.box[0] = 4; });
  try_map("rows past the swizzle", [](Tensor& tensor) { tensor.box[0] = 40, tensor.swizzle = 2; });
}

int main(int count, char** words) {
  cudaMalloc(&tensor_data, kTensorBytes);
  cudaMalloc(&seen, kTileBytes);
  const std::string fault = count > 1 ? words[1] : "";
  if (fault.empty()) run_all();
  if (fault == "corner") run({}, {3, 0, 0, 0});
  if (fault == "tile") run({}, {0, 0, 0, 64});
  if (fault == "negative") run({}, {0, -1, 0, 0, 0, true});
  cudaFree(tensor_data);
  cudaFree(seen);
}
