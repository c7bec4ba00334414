#include "timer/run.cuh"

void twice(const int* in, int* out, int n);

namespace warpbook::timer {

constexpr int kSize = 20'000;

void double_all(Run& run) {
  const auto value = [random = run.random()] __device__(size_t i) {
    return random.between(i, 1, 1000);
  };
  const auto in = run.input<int>("in", kSize, value);
  const auto out = run.output<int>("out", kSize);
  run.time([&] { twice(in.data, out.data, kSize); });
  run.expect(out, [=] __device__(size_t i) { return 2 * value(i); });
}

std::vector<Case> cases() { return {{"20,000 ints", double_all, 2.0 * sizeof(int) * kSize}}; }

}  // namespace warpbook::timer
