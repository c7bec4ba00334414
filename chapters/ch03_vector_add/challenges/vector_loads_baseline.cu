// A copy moves two arrays where an addition moves three, so the ratio is one of bytes a second.
#include "timer/run.cuh"

namespace warpbook::timer {

constexpr int kSize = 1 << 28;

void copy(Run& run) {
  const auto value = [random = run.random()] __device__(size_t i) { return random.real(i); };
  const auto from = run.input<float>("from", kSize, value);
  const auto to = run.output<float>("to", kSize);
  run.time(
      [&] { cudaMemcpy(to.data, from.data, kSize * sizeof(float), cudaMemcpyDeviceToDevice); });
  run.expect(to, value);
}

std::vector<Case> cases() { return {{"2^28 floats", copy, 2.0 * sizeof(float) * kSize}}; }

}  // namespace warpbook::timer
