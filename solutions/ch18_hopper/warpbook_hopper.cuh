// Hopper's instructions, as functions. Chapter 18's lesson explains each. Build with
//   nvcc -gencode arch=compute_90a,code=sm_90a
#pragma once

#include <cuda.h>
#include <cuda_bf16.h>

#include <cstdint>

// PTX names shared memory by addresses of 32 bits.
__device__ __forceinline__ unsigned shared_address(const void* pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}

// ---- Clusters

// Every thread of the cluster waits for all the others, as in cooperative groups' cluster.sync().
__device__ __forceinline__ void cluster_sync() {
  asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
}

// ---- mbarrier. A phase is over when it has had all its arrivals and all the bytes that it
// expects.

using Mbarrier = uint64_t;

// For one thread to call, with a barrier of the block after it.
__device__ __forceinline__ void mbarrier_init(Mbarrier* barrier, unsigned arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1; fence.proxy.async.shared::cta;" ::"r"(
                   shared_address(barrier)),
               "r"(arrivals)
               : "memory");
}

__device__ __forceinline__ void mbarrier_arrive(Mbarrier* barrier) {
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(shared_address(barrier))
               : "memory");
}

// At the same barrier in the cluster's block of that rank.
__device__ __forceinline__ void mbarrier_arrive(Mbarrier* barrier, unsigned rank) {
  asm volatile(
      "{ .reg .b32 theirs; mapa.shared::cluster.u32 theirs, %0, %1;"
      "mbarrier.arrive.shared::cluster.b64 _, [theirs]; }" ::"r"(shared_address(barrier)),
      "r"(rank)
      : "memory");
}

// One arrival, which also makes the phase wait for so many bytes of copies.
__device__ __forceinline__ void mbarrier_arrive_expect_tx(Mbarrier* barrier, unsigned bytes) {
  asm volatile(
      "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(shared_address(barrier)),
      "r"(bytes)
      : "memory");
}

// Waits until the latest phase of this parity is over. The first has parity 0, so a wait for
// parity 1 on a new barrier returns at once. Left as a call, it keeps its line in a debug build.
__device__ inline void mbarrier_wait(Mbarrier* barrier, unsigned parity) {
  asm volatile(
      "{ .reg .pred over; again: mbarrier.try_wait.parity.shared::cta.b64 over, [%0], %1;"
      "@!over bra again; }" ::"r"(shared_address(barrier)),
      "r"(parity)
      : "memory");
}

// ---- Tensor copies (TMA)

// cuTensorMapEncodeTiled belongs to the driver. Found in this way, it needs no -lcuda.
inline decltype(&cuTensorMapEncodeTiled) tensor_map_encoder() {
  static void* function = nullptr;
  if (function == nullptr) {
#if CUDART_VERSION >= 12050
    cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000, cudaEnableDefault);
#else
    cudaGetDriverEntryPoint("cuTensorMapEncodeTiled", &function, cudaEnableDefault);
#endif
  }
  return reinterpret_cast<decltype(&cuTensorMapEncodeTiled)>(function);
}

// For a bf16 matrix that is stored by rows, in boxes of 64 columns with the 128-byte swizzle.
inline CUtensorMap swizzled_tensor_map(const __nv_bfloat16* matrix, int rows, int columns,
                                       int box_rows) {
  const cuuint64_t sizes[] = {cuuint64_t(columns), cuuint64_t(rows)};
  const cuuint64_t strides[] = {columns * sizeof *matrix};
  const cuuint32_t box[] = {64, cuuint32_t(box_rows)}, steps[] = {1, 1};
  CUtensorMap map{};
  tensor_map_encoder()(&map, CU_TENSOR_MAP_DATA_TYPE_BFLOAT16, 2,
                       const_cast<__nv_bfloat16*>(matrix), sizes, strides, box, steps,
                       CU_TENSOR_MAP_INTERLEAVE_NONE, CU_TENSOR_MAP_SWIZZLE_128B,
                       CU_TENSOR_MAP_L2_PROMOTION_NONE, CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE);
  return map;
}

// Starts to copy the box whose corner is at column x and row y. What lies outside the tensor
// arrives as zeros. The barrier counts the bytes, those zeros too.
__device__ __forceinline__ void tma_load(void* tile, const CUtensorMap& map, int x, int y,
                                         Mbarrier* barrier) {
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
      " [%0], [%1, {%2, %3}], [%4];" ::"r"(shared_address(tile)),
      "l"(&map), "r"(x), "r"(y), "r"(shared_address(barrier))
      : "memory");
}

// The same, to the tile and the barrier of each block of the cluster that has a bit in `ranks`.
__device__ __forceinline__ void tma_multicast(void* tile, const CUtensorMap& map, int x, int y,
                                              Mbarrier* barrier, uint16_t ranks) {
  asm volatile(
      "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
      ".multicast::cluster [%0], [%1, {%2, %3}], [%4], %5;" ::"r"(shared_address(tile)),
      "l"(&map), "r"(x), "r"(y), "r"(shared_address(barrier)), "h"(ranks)
      : "memory");
}

// Starts to copy a tile to that box, without what lies outside the tensor.
__device__ __forceinline__ void tma_store(const CUtensorMap& map, int x, int y, const void* tile) {
  asm volatile(
      "cp.async.bulk.tensor.2d.global.shared::cta.bulk_group [%0, {%1, %2}], [%3];" ::"l"(&map),
      "r"(x), "r"(y), "r"(shared_address(tile))
      : "memory");
}

// The stores that this thread has started since its last commit become one group.
__device__ __forceinline__ void tma_store_commit() { asm volatile("cp.async.bulk.commit_group;"); }

// Waits until all of this thread's groups but the latest kPending have read their tiles.
template <int kPending>
__device__ __forceinline__ void tma_store_wait() {
  asm volatile("cp.async.bulk.wait_group.read %0;" ::"n"(kPending) : "memory");
}

// Lets tensor copies and wgmma see what this thread has written to shared memory, and what others
// wrote before a barrier that it has passed.
__device__ __forceinline__ void fence_proxy_async() {
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

// ---- Warpgroups. All 128 threads of one make each of these calls together.

// A barrier for this warpgroup alone.
__device__ __forceinline__ void warpgroup_sync() {
  asm volatile("bar.sync %0, 128;" ::"r"(1 + threadIdx.x / 128) : "memory");
}

// Afterwards each of its threads has so many registers. An increase waits for others' decreases.
template <int kRegisters>
__device__ __forceinline__ void setmaxnreg_decrease() {
  asm volatile("setmaxnreg.dec.sync.aligned.u32 %0;" ::"n"(kRegisters));
}
template <int kRegisters>
__device__ __forceinline__ void setmaxnreg_increase() {
  asm volatile("setmaxnreg.inc.sync.aligned.u32 %0;" ::"n"(kRegisters));
}

// Tells wgmma of 16 columns of a tile that a swizzled_tensor_map has filled: its rows are 128
// bytes long, and each eight of them take 1,024. `first` is that column's place in an unswizzled
// row 0.
__device__ __forceinline__ uint64_t swizzled_descriptor(const __nv_bfloat16* first) {
  constexpr uint64_t kUnit = 16, kSwizzle128 = 1;
  return (shared_address(first) & 0x3FFFF) / kUnit | 1024 / kUnit << 32 | kSwizzle128 << 62;
}

// Goes before the first wgmma of a batch, so that it finds the sums' registers up to date.
__device__ __forceinline__ void wgmma_fence() {
  asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
}

// The products started since the last commit become one group.
__device__ __forceinline__ void wgmma_commit() {
  asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

// Waits for all groups but the latest kPending. Naming the sums keeps the compiler from moving
// their uses before it.
template <int kPending, int kEights>
__device__ __forceinline__ void wgmma_wait(float (&sums)[kEights][4]) {
  asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(kPending) : "memory");
  if constexpr (kPending == 0) {
#pragma unroll
    for (float(&four)[4] : sums)
      asm volatile("" : "+f"(four[0]), "+f"(four[1]), "+f"(four[2]), "+f"(four[3]));
  }
}

#define WARPBOOK_SUMS(j)                                                                          \
  "+f"(sums[j][0]), "+f"(sums[j][1]), "+f"(sums[j][2]), "+f"(sums[j][3]), "+f"(sums[(j) + 1][0]), \
      "+f"(sums[(j) + 1][1]), "+f"(sums[(j) + 1][2]), "+f"(sums[(j) + 1][3])

// These start sums (64 x n) += a (64 x 16) times the transpose of b (n x 16), or = without `adds`.
// Warp w of the four has the rows from 16 * w on. With r = lane / 4 and c = 8 * j + 2 * (lane % 4),
// sums[j] are its elements [r][c], [r][c + 1], [r + 8][c] and [r + 8][c + 1].
__device__ __forceinline__ void wgmma_m64n64k16(float (&sums)[8][4], uint64_t a, uint64_t b,
                                                bool adds = true) {
  asm volatile(
      "{ .reg .pred adds; setp.ne.b32 adds, %34, 0;"
      "wgmma.mma_async.sync.aligned.m64n64k16.f32.bf16.bf16 "
      "{%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, "
      "%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31}, "
      "%32, %33, adds, 1, 1, 0, 0; }"
      : WARPBOOK_SUMS(0), WARPBOOK_SUMS(2), WARPBOOK_SUMS(4), WARPBOOK_SUMS(6)
      : "l"(a), "l"(b), "r"(int{adds})
      : "memory");
}

__device__ __forceinline__ void wgmma_m64n256k16(float (&sums)[32][4], uint64_t a, uint64_t b,
                                                 bool adds = true) {
  asm volatile(
      "{ .reg .pred adds; setp.ne.b32 adds, %130, 0;"
      "wgmma.mma_async.sync.aligned.m64n256k16.f32.bf16.bf16 "
      "{%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, "
      "%16, %17, %18, %19, %20, %21, %22, %23, %24, %25, %26, %27, %28, %29, %30, %31, "
      "%32, %33, %34, %35, %36, %37, %38, %39, %40, %41, %42, %43, %44, %45, %46, %47, "
      "%48, %49, %50, %51, %52, %53, %54, %55, %56, %57, %58, %59, %60, %61, %62, %63, "
      "%64, %65, %66, %67, %68, %69, %70, %71, %72, %73, %74, %75, %76, %77, %78, %79, "
      "%80, %81, %82, %83, %84, %85, %86, %87, %88, %89, %90, %91, %92, %93, %94, %95, "
      "%96, %97, %98, %99, %100, %101, %102, %103, %104, %105, %106, %107, %108, %109, %110, %111, "
      "%112, %113, %114, %115, %116, %117, %118, %119, %120, %121, %122, %123, %124, %125, %126, "
      "%127}, "
      "%128, %129, adds, 1, 1, 0, 0; }"
      : WARPBOOK_SUMS(0), WARPBOOK_SUMS(2), WARPBOOK_SUMS(4), WARPBOOK_SUMS(6), WARPBOOK_SUMS(8),
        WARPBOOK_SUMS(10), WARPBOOK_SUMS(12), WARPBOOK_SUMS(14), WARPBOOK_SUMS(16),
        WARPBOOK_SUMS(18), WARPBOOK_SUMS(20), WARPBOOK_SUMS(22), WARPBOOK_SUMS(24),
        WARPBOOK_SUMS(26), WARPBOOK_SUMS(28), WARPBOOK_SUMS(30)
      : "l"(a), "l"(b), "r"(int{adds})
      : "memory");
}

#undef WARPBOOK_SUMS

// Two floats, rounded to bf16, in one register.
__device__ __forceinline__ unsigned pack_bf16(float first, float second) {
  unsigned pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(second), "f"(first));
  return pair;
}

// Stores four 8 x 8 matrices that are held as ldmatrix gives them. Lane i gives the address of row
// i % 8 of matrix i / 8.
__device__ __forceinline__ void stmatrix_x4(void* row, const unsigned (&pairs)[4]) {
  asm volatile(
      "stmatrix.sync.aligned.m8n8.x4.shared.b16 [%0], {%1, %2, %3, %4};" ::"r"(shared_address(row)),
      "r"(pairs[0]), "r"(pairs[1]), "r"(pairs[2]), "r"(pairs[3])
      : "memory");
}
