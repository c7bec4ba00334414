#include "timer/run.cuh"

void sort_keys(const unsigned* keys, unsigned* sorted, int n, unsigned* scratch);

namespace warpbook::timer {

constexpr int kSize = 1 << 28;

// Two arrays hold the same keys if their keys' hashes add up to the same. The hash is new each run.
void expect_same_keys(Run& run, const unsigned* one, const unsigned* other) {
  constexpr size_t kParts = 1 << 16;
  const auto zero = [] __device__(size_t) { return 0; };
  const auto difference = run.computed<unsigned long long>("difference", 1, zero);
  for_each(kParts,
           [one, other, total = difference.data, hash = run.random()] __device__(size_t part) {
             unsigned long long sum = 0;
             for (size_t i = part; i < kSize; i += kParts)
               sum += hash.bits(one[i]) - hash.bits(other[i]);
             atomicAdd(total, sum);
           });
  run.expect(difference, zero, Message{"ch16-other-keys"});
}

void random_keys(Run& run) {
  const auto key = [random = run.random()] __device__(size_t i) {
    return static_cast<unsigned>(random.bits(i));
  };
  const auto keys = run.input<unsigned>("keys", kSize, key);
  const auto sorted = run.output<unsigned>("sorted", kSize);
  const auto scratch = run.scratch("scratch", (size_t{2} * kSize + 8192) * sizeof(unsigned));
  run.time(
      [&] { sort_keys(keys.data, sorted.data, kSize, reinterpret_cast<unsigned*>(scratch.data)); });
  const auto at_least_the_last = [data = sorted.data] __device__(size_t i) {
    return i > 0 && data[i - 1] > data[i] ? data[i - 1] : data[i];
  };
  run.expect(sorted, at_least_the_last, Message{"ch16-out-of-order"});
  expect_same_keys(run, keys.data, sorted.data);
}

std::vector<Case> cases() { return {{"2^28 keys", random_keys, 2.0 * sizeof(unsigned) * kSize}}; }

}  // namespace warpbook::timer
