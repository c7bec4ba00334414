#include "timer/run.cuh"

void add_vectors(const float* a, const float* b, float* c, int n);

namespace warpbook::timer {

constexpr int kSize = 1 << 28;

void add(Run& run) {
  const Random first = run.random(), second = run.random();
  const auto a = run.input<float>("a", kSize, [=] __device__(size_t i) { return first.real(i); });
  const auto b = run.input<float>("b", kSize, [=] __device__(size_t i) { return second.real(i); });
  const auto c = run.output<float>("c", kSize);
  run.time([&] { add_vectors(a.data, b.data, c.data, kSize); });
  run.expect(c, [=] __device__(size_t i) { return __fadd_rn(first.real(i), second.real(i)); });
}

std::vector<Case> cases() { return {{"2^28 floats", add, 3.0 * sizeof(float) * kSize}}; }

}  // namespace warpbook::timer
