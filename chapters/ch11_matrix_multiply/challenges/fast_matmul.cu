#include "timer/run.cuh"

void matmul(const float* a, const float* b, float* c, int m, int n, int k);

namespace warpbook::timer {

constexpr size_t kSide = 4096, kSize = kSide * kSide;
// Summed serially in float, the worst order, an element is typically off by 0.1 x 4096 x 2^-24, and
// a row's checksum by 64 times that. This allows ten times as much. TF32 inputs need 25 times more.
constexpr double kTolerance = 4096 * 0x1p-24 * 64;

// A product in double would take most GPUs seconds. But for a vector r of random signs, c r must
// equal a (b r), and that takes no time. One wrong element spoils its row's checksum.
void multiply(Run& run) {
  const Random first = run.random(), second = run.random(), signs = run.random();
  const auto a = run.input<float>("a", kSize, [=] __device__(size_t i) { return first.real(i); });
  const auto b = run.input<float>("b", kSize, [=] __device__(size_t i) { return second.real(i); });
  const auto c = run.output<float>("c", kSize);
  run.time([&] { matmul(a.data, b.data, c.data, kSide, kSide, kSide); });

  const auto sign = [=] __device__(size_t j) { return signs.bits(j) % 2 == 0 ? 1.0 : -1.0; };
  const auto row_of_b_r = [=] __device__(size_t row) {
    double total = 0;
    for (size_t j = 0; j < kSide; ++j) total += second.real(row * kSide + j) * sign(j);
    return total;
  };
  const double* b_r = run.computed<double>("b r", kSide, row_of_b_r).data;
  const auto c_r =
      run.computed<double>("c r", kSide, [sign, product = c.data] __device__(size_t row) {
        double total = 0;
        for (size_t j = 0; j < kSide; ++j) total += product[row * kSide + j] * sign(j);
        return total;
      });
  const auto a_b_r = [=] __device__(size_t row) {
    double total = 0;
    for (size_t j = 0; j < kSide; ++j) total += first.real(row * kSide + j) * b_r[j];
    return Near(total, kTolerance);
  };
  run.expect(c_r, a_b_r, Message{"ch11-wrong-checksum"});
}

std::vector<Case> cases() {
  return {{"4096 x 4096 x 4096", multiply, 3.0 * sizeof(float) * kSize, 2.0 * kSide * kSize}};
}

}  // namespace warpbook::timer
