#include "timer/run.cuh"

void scan(const int* in, int* out, int n, void* scratch);

namespace warpbook::timer {

constexpr int kSize = 1 << 28;

void running_sums(Run& run) {
  const auto value = [random = run.random()] __device__(size_t i) {
    return random.between(i, -100, 100);
  };
  const auto in = run.input<int>("in", kSize, value);
  const auto out = run.output<int>("out", kSize);
  const auto scratch = run.scratch("scratch", kSize / 4 + 4096);
  run.time([&] { scan(in.data, out.data, kSize, scratch.data); });
  // Everything before the first wrong sum is right, so each can be judged by the one before it.
  run.expect(out, [value, sums = out.data] __device__(size_t i) {
    return (i == 0 ? 0.0 : sums[i - 1]) + value(i);
  });
}

std::vector<Case> cases() { return {{"2^28 ints", running_sums, 2.0 * sizeof(int) * kSize}}; }

}  // namespace warpbook::timer
