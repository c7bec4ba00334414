// The same product before quantisation, with weights of 16 bits.
#include "matvec_case.cuh"
#include "timer/cublas_handle.cuh"

namespace warpbook::timer {

void multiply(Run& run) {
  const auto w = random_input(run, "w", kSize), x = random_input(run, "x", kSide);
  const auto y = run.output<float>("y", kSide);
  const float one = 1, zero = 0;
  // cuBLAS stores by columns, so it sees w transposed.
  run.time([&] {
    cublasGemmEx(cublas_handle(), CUBLAS_OP_T, CUBLAS_OP_N, kSide, 1, kSide, &one, w.data,
                 CUDA_R_16BF, kSide, x.data, CUDA_R_16BF, kSide, &zero, y.data, CUDA_R_32F, kSide,
                 CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  });

  run.expect(y, [=] __device__(size_t row) {
    return sum_of_row([&](size_t column) {
      return value_of(w.data[row * kSide + column]) * value_of(x.data[column]);
    });
  });
}

std::vector<Case> cases() { return {matvec_case(multiply)}; }

}  // namespace warpbook::timer
