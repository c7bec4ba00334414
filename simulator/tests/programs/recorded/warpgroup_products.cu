// wgmma: each type, each swizzle, transposed factors and A in registers. Shared memory holds small
// whole numbers everywhere, so that any descriptor gives an exact result.
#include "hopper.cuh"

constexpr int kWords = 8192, kSums = 24;  // For m64n48, and for m64n96 in halves.

enum class Factor : uint8_t { f16, bf16, tf32, e4m3, e5m2, byte };

__device__ uint32_t factors(Factor type, uint32_t index) {
  const uint32_t bits = scrambled(index) ^ scrambled(~index) << 16;
  // 2, 3, 4 or 6, of either sign. TF32 ignores a float's last 13 bits.
  if (type == Factor::f16) return (bits & 0x86008600) | 0x40004000;
  if (type == Factor::bf16) return (bits & 0x80C080C0) | 0x40004000;
  if (type == Factor::tf32) return (bits & 0x80C01FFF) | 0x40000000;
  if (type == Factor::e4m3) return (bits & 0x8C8C8C8C) | 0x40404040;
  return type == Factor::e5m2 ? (bits & 0x86868686) | 0x40404040 : bits;
}

#define SUMS                                                                                    \
  "{%0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, " \
  "%20, %21, %22, %23}"
#define FOUR(i) "+r"(sums[i]), "+r"(sums[(i) + 1]), "+r"(sums[(i) + 2]), "+r"(sums[(i) + 3])
#define IN_SHARED "%24"
#define IN_REGISTERS "{%27, %28, %29, %30}"
#define FORM(name, factor, shape, a_operand, options)                                      \
  struct name {                                                                            \
    static constexpr Factor kFactor = Factor::factor;                                      \
    static constexpr const char* kName = shape " " #a_operand options;                     \
    __device__ static void run(uint32_t (&sums)[kSums], uint64_t a, uint64_t b, int adds,  \
                               uint4 held) {                                               \
      asm volatile(                                                                        \
          "{ .reg .pred p; setp.ne.b32 p, %26, 0; wgmma.fence.sync.aligned;"               \
          "wgmma.mma_async.sync.aligned." shape " " SUMS ", " a_operand ", %25, p" options \
          ";"                                                                              \
          "wgmma.commit_group.sync.aligned; wgmma.wait_group.sync.aligned 0; }"            \
          : FOUR(0), FOUR(4), FOUR(8), FOUR(12), FOUR(16), FOUR(20)                        \
          : "l"(a), "l"(b), "r"(adds), "r"(held.x), "r"(held.y), "r"(held.z), "r"(held.w)  \
          : "memory");                                                                     \
    }                                                                                      \
  }

FORM(Halves, f16, "m64n48k16.f32.f16.f16", IN_SHARED, ", 1, 1, 0, 0");
FORM(HalfSums, f16, "m64n96k16.f16.f16.f16", IN_SHARED, ", 1, 1, 0, 0");
FORM(Negated, bf16, "m64n48k16.f32.bf16.bf16", IN_SHARED, ", -1, 1, 0, 0");
FORM(TransposedA, bf16, "m64n48k16.f32.bf16.bf16", IN_SHARED, ", 1, 1, 1, 0");
FORM(TransposedB, f16, "m64n96k16.f16.f16.f16", IN_SHARED, ", 1, -1, 0, 1");
FORM(HeldA, bf16, "m64n48k16.f32.bf16.bf16", IN_REGISTERS, ", 1, 1, 1");
FORM(Tf32, tf32, "m64n48k8.f32.tf32.tf32", IN_SHARED, ", 1, 1");
FORM(HeldTf32, tf32, "m64n48k8.f32.tf32.tf32", IN_REGISTERS, ", 1, 1");
FORM(E4m3, e4m3, "m64n48k32.f32.e4m3.e4m3", IN_SHARED, ", 1, 1");
FORM(E5m2, e5m2, "m64n48k32.f32.e5m2.e5m2", IN_REGISTERS, ", 1, 1");
FORM(Bytes, byte, "m64n48k32.s32.s8.u8", IN_SHARED, "");

template <class Form>
__global__ void multiply(uint64_t a, uint64_t b, uint32_t* out) {
  __shared__ alignas(1024) uint32_t words[kWords];
  for (unsigned i = threadIdx.x; i < kWords; i += blockDim.x) words[i] = factors(Form::kFactor, i);
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
  __syncthreads();
  const auto own = [](uint32_t i) { return factors(Form::kFactor, kWords + 4 * threadIdx.x + i); };
  const uint4 held{own(0), own(1), own(2), own(3)};
  const uint64_t start = (shared_address(words) & 0x3FFFF) / 16;
  uint32_t sums[kSums];
  for (uint32_t& sum : sums) sum = 0x40004000;
  Form::run(sums, start + a, start + b, 0, held);
  Form::run(sums, start + b, start + a, 1, held);
  for (int i = 0; i < kSums; ++i) out[threadIdx.x * kSums + i] = sums[i];
}

uint64_t descriptor(uint64_t start, uint64_t leading, uint64_t stride, uint64_t swizzle) {
  return start / 16 | leading / 16 << 16 | stride / 16 << 32 | swizzle << 62;
}

template <class Form>
void try_form(uint32_t* out) {
  printf("%s:", Form::kName);
  for (uint64_t swizzle = 0; swizzle < 4; ++swizzle) {
    const uint64_t step = swizzle == 1 || swizzle == 2 ? 32 : 0;
    multiply<Form><<<1, 256>>>(descriptor(1024 + step, 2048, 1024, swizzle),
                               descriptor(384, 3072, 2048, swizzle), out);
    printf(" %08x", checksum(out, 256 * kSums * sizeof *out));
  }
  printf("\n");
}

template <class... Forms>
void try_forms(uint32_t* out) {
  (try_form<Forms>(out), ...);
}

int main() {
  uint32_t* out = nullptr;
  cudaMalloc(&out, 256 * kSums * sizeof *out);
  try_forms<Halves, HalfSums, Negated, TransposedA, TransposedB, HeldA, Tf32, HeldTf32, E4m3, E5m2,
            Bytes>(out);
  cudaFree(out);
}
