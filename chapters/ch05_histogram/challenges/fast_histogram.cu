#include "timer/run.cuh"

void histogram(const unsigned char* data, int n, unsigned* bins);

namespace warpbook::timer {

constexpr int kSize = 1 << 28, kBins = 256;

template <class Byte>
void count(Run& run, Byte byte) {
  const auto data = run.input<unsigned char>("data", kSize, byte);
  const auto bins = run.output<unsigned>("bins", kBins);
  run.time([&] { histogram(data.data, kSize, bins.data); });

  // The reference counts into many tables, so that its atomics seldom meet.
  constexpr size_t kTables = 4096;
  unsigned* tables =
      run.computed<unsigned>("tables", kTables * kBins, [] __device__(size_t) { return 0; }).data;
  for_each(kSize,
           [=] __device__(size_t i) { atomicAdd(&tables[byte(i) * kTables + i % kTables], 1); });
  run.expect(bins, [=] __device__(size_t bin) {
    unsigned total = 0;
    for (size_t table = 0; table < kTables; ++table) total += tables[bin * kTables + table];
    return total;
  });
}

void count_uniform(Run& run) {
  count(run, [random = run.random()] __device__(size_t i) { return random.between(i, 0, 255); });
}

// One byte in a million differs, so that a glance at a few cannot give the answer.
void count_equal(Run& run) {
  const int usual = run.random().between(0, 0, 255);
  count(run, [usual, random = run.random()] __device__(size_t i) {
    return random.between(i, 1, 1'000'000) == 1 ? usual ^ 1 : usual;
  });
}

std::vector<Case> cases() {
  return {{"2^28 uniform bytes", count_uniform, kSize}, {"2^28 equal bytes", count_equal, kSize}};
}

}  // namespace warpbook::timer
