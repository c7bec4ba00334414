#include "timer/run.cuh"

void transpose(const float* in, float* out, int width, int height);

namespace warpbook::timer {

constexpr size_t kSide = 16384, kSize = kSide * kSide;

void turn(Run& run) {
  const auto value = [random = run.random()] __device__(size_t i) { return random.real(i); };
  const auto in = run.input<float>("in", kSize, value);
  const auto out = run.output<float>("out", kSize);
  run.time([&] { transpose(in.data, out.data, kSide, kSide); });
  run.expect(out, [=] __device__(size_t i) { return value(i % kSide * kSide + i / kSide); });
}

std::vector<Case> cases() { return {{"16384 x 16384 floats", turn, 2.0 * sizeof(float) * kSize}}; }

}  // namespace warpbook::timer
