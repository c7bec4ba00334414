#include "matvec_case.cuh"

void matvec_4bit(const unsigned* weights, const __nv_bfloat16* scales, const __nv_bfloat16* x,
                 float* y, int rows, int columns);

namespace warpbook::timer {

void multiply(Run& run) {
  const auto weights =
      run.input<unsigned>("weights", kSize / 8, [random = run.random()] __device__(size_t i) {
        return static_cast<unsigned>(random.bits(i));
      });
  const auto scales = random_input(run, "scales", kSize / kGroup);
  const auto x = random_input(run, "x", kSide);
  const auto y = run.output<float>("y", kSide);
  run.time([&] { matvec_4bit(weights.data, as_bf16(scales), as_bf16(x), y.data, kSide, kSide); });

  run.expect(y, [=] __device__(size_t row) {
    return sum_of_row([&](size_t column) {
      const size_t at = row * kSide + column;
      const int q = weights.data[at / 8] >> 4 * (at % 8) & 15;
      return (q - 8) * value_of(scales.data[at / kGroup]) * value_of(x.data[column]);
    });
  });
}

std::vector<Case> cases() { return {matvec_case(multiply)}; }

}  // namespace warpbook::timer
