// Ampere's instructions for tensor cores, as functions. Chapter 17's lesson explains each.
#pragma once

#include <cuda_bf16.h>

// PTX names shared memory by addresses of 32 bits.
__device__ __forceinline__ unsigned shared_address(const void* pointer) {
  return static_cast<unsigned>(__cvta_generic_to_shared(pointer));
}

// Starts to copy 16 bytes from global to shared memory. Both addresses are multiples of 16.
__device__ __forceinline__ void cp_async(void* to, const void* from) {
  asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(shared_address(to)), "l"(from)
               : "memory");
}

// The copies that this thread has started since its last commit become one group.
__device__ __forceinline__ void cp_async_commit() { asm volatile("cp.async.commit_group;"); }

// Waits for all of this thread's groups but the latest kPending.
template <int kPending>
__device__ __forceinline__ void cp_async_wait() {
  asm volatile("cp.async.wait_group %0;" ::"n"(kPending) : "memory");
}

// Loads four 8 x 8 matrices. Lane i gives the address of row i % 8 of matrix i / 8, and receives
// from each matrix the columns 2 * (i % 4) and 2 * (i % 4) + 1 of row i / 4.
__device__ __forceinline__ void ldmatrix_x4(unsigned (&pairs)[4], const void* row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(pairs[0]), "=r"(pairs[1]), "=r"(pairs[2]), "=r"(pairs[3])
               : "r"(shared_address(row))
               : "memory");
}

// The same, with each matrix transposed.
__device__ __forceinline__ void ldmatrix_x4_trans(unsigned (&pairs)[4], const void* row) {
  asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
               : "=r"(pairs[0]), "=r"(pairs[1]), "=r"(pairs[2]), "=r"(pairs[3])
               : "r"(shared_address(row))
               : "memory");
}

// sums (16 x 8) += a (16 x 16) * b (16 x 8). With r = lane / 4 and c = 2 * (lane % 4), a lane holds
//   a[0]: a[r][c, c + 1]         a[2]: a[r][c + 8, c + 9]         b_low:  b[c, c + 1][r]
//   a[1]: a[r + 8][c, c + 1]     a[3]: a[r + 8][c + 8, c + 9]     b_high: b[c + 8, c + 9][r]
// and the sums [r][c], [r][c + 1], [r + 8][c] and [r + 8][c + 1].
__device__ __forceinline__ void mma_m16n8k16(float (&sums)[4], const unsigned (&a)[4],
                                             unsigned b_low, unsigned b_high) {
  asm volatile(
      "mma.sync.aligned.m16n8k16.row.col.f32.bf16.bf16.f32 "
      "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])
      : "r"(a[0]), "r"(a[1]), "r"(a[2]), "r"(a[3]), "r"(b_low), "r"(b_high));
}

// Two floats, rounded to bf16, in one register.
__device__ __forceinline__ unsigned pack_bf16(float first, float second) {
  unsigned pair;
  asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(second), "f"(first));
  return pair;
}
