// cuBLAS has no attention. This is a plain bf16 product with the same number of operations.
#include "attention_case.cuh"
#include "timer/cublas_handle.cuh"

namespace warpbook::timer {

constexpr size_t kSide = 4096;
static_assert(kSide * kSide * kSide == kSize * kTokens);

void multiply(Run& run) {
  const auto a = random_input(run, "a", kSide * kSide), b = random_input(run, "b", kSide * kSide);
  const auto c = run.output<Bits>("c", kSide * kSide);
  const float one = 1, zero = 0;
  run.time([&] {
    cublasGemmEx(cublas_handle(), CUBLAS_OP_T, CUBLAS_OP_N, kSide, kSide, kSide, &one, a.data,
                 CUDA_R_16BF, kSide, b.data, CUDA_R_16BF, kSide, &zero, c.data, CUDA_R_16BF, kSide,
                 CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  });

  const auto diagonal = run.computed<float>(
      "diagonal", kSide, [=] __device__(size_t i) { return value_of(c.data[i * kSide + i]); });
  run.expect(diagonal, [=] __device__(size_t i) {
    float total = 0;
    for (size_t at = i * kSide; at < (i + 1) * kSide; ++at) {
      total += value_of(a.data[at]) * value_of(b.data[at]);
    }
    // An element is about 85, and cuBLAS may round partial sums to bf16 too.
    return Near(total, 2 * kRounding * fabsf(total) + 2);
  });
}

std::vector<Case> cases() { return {attention_case(multiply)}; }

}  // namespace warpbook::timer
