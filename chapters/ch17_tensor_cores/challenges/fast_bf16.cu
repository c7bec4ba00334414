#include <cuda_bf16.h>

#include "timer/run.cuh"

void matmul_bf16(const __nv_bfloat16* a, const __nv_bfloat16* b, __nv_bfloat16* c, int m, int n,
                 int k);

namespace warpbook::timer {

constexpr size_t kSide = 4096, kSize = kSide * kSide;
// One element in each run of this many is worked out again, and another one at the next call.
constexpr size_t kRun = 64;
// Rounding to bf16 changes an element by up to this share of it.
constexpr double kRounding = 0x1p-8;
// A sum is typically 21 in size, and stays below 128 on its way. If each term cut a whole last
// digit off so large a float, it would be off by this. Sums that are rounded to bf16 every 64 terms
// are typically off by 3 times as much, and one that lacks 64 terms by 40 times.
constexpr double kSummation = kSide * 128 * 0x1p-23;

// __nv_bfloat16 converts to so many types that the timer's arithmetic on it would be ambiguous.
struct Element {
  __nv_bfloat16 value;

  Element() = default;
  __device__ Element(float wide) : value(__float2bfloat16(wide)) {}
  __host__ __device__ operator double() const { return __bfloat162float(value); }
};

// All of its digits are random, since a GPU multiplies zeros and small whole numbers faster.
__device__ inline float factor(const Random& random, size_t i) {
  return __bfloat162float(__float2bfloat16(random.real(i)));
}

void multiply(Run& run) {
  const Random first = run.random(), second = run.random(), places = run.random();
  const auto a =
      run.input<Element>("a", kSize, [=] __device__(size_t i) { return factor(first, i); });
  const auto b =
      run.input<Element>("b", kSize, [=] __device__(size_t i) { return factor(second, i); });
  const auto c = run.output<Element>("c", kSize);
  run.time(
      [&] { matmul_bf16(&a.data->value, &b.data->value, &c.data->value, kSide, kSide, kSide); });

  // No product is larger than 1, and the garbage that c starts as is far larger than kSide.
  const auto possible = [] __device__(size_t) { return Near(0, kSide); };
  run.expect(c, possible, Message{"ch17-impossible-element"});

  const auto chosen = [=] __device__(size_t i) { return i * kRun + places.bits(i) % kRun; };
  const auto sum_of_chosen = [=] __device__(size_t i) {
    const size_t row = chosen(i) / kSide, col = chosen(i) % kSide;
    double total = 0;
    for (size_t p = 0; p < kSide; ++p) {
      total += factor(first, row * kSide + p) * factor(second, col * kSide + p);
    }
    return total;
  };
  const double* sums = run.computed<double>("sums", kSize / kRun, sum_of_chosen).data;
  run.expect(c, [=] __device__(size_t i) {
    if (i != chosen(i / kRun)) return possible(i);
    const double sum = sums[i / kRun];
    return Near(sum, kRounding * fabs(sum) + kSummation);
  });
}

std::vector<Case> cases() {
  return {{"4096 x 4096 x 4096", multiply, 3.0 * sizeof(Element) * kSize, 2.0 * kSide * kSize}};
}

}  // namespace warpbook::timer
