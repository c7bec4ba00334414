#include "timer/run.cuh"

void sum(const float* values, int n, float* total);

namespace warpbook::timer {

constexpr int kSize = 1 << 28;

// Small signed whole numbers. Their partial sums stay far below 2^24, so every order of summation
// is exact, and one skipped element shows.
void add_up(Run& run) {
  const auto value = [random = run.random()] __device__(size_t i) {
    return random.between(i, -64, 64);
  };
  const auto values = run.input<float>("values", kSize, value);
  const auto total = run.output<float>("total", 1);
  run.time([&] { sum(values.data, kSize, total.data); });

  constexpr size_t kParts = 1 << 14, kPart = kSize / kParts;
  const auto sum_of_part = [=] __device__(size_t part) {
    int subtotal = 0;
    for (size_t i = 0; i < kPart; ++i) subtotal += value(part * kPart + i);
    return subtotal;
  };
  const int* parts = run.computed<int>("parts", kParts, sum_of_part).data;
  run.expect(total, [=] __device__(size_t) {
    int expected = 0;
    for (size_t part = 0; part < kParts; ++part) expected += parts[part];
    return expected;
  });
}

std::vector<Case> cases() { return {{"2^28 floats", add_up, 1.0 * sizeof(float) * kSize}}; }

}  // namespace warpbook::timer
