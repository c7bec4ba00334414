#include "attention_case.cuh"

void causal_attention(const __nv_bfloat16* q, const __nv_bfloat16* k, const __nv_bfloat16* v,
                      __nv_bfloat16* out, int heads, int tokens);

namespace warpbook::timer {

// Working out every row would take far longer than the call. Each run checks one row out of every
// 128, at places of its own.
constexpr int kStretch = 128;
constexpr size_t kSamples = kHeads * kTokens / kStretch;

void attend(Run& run) {
  const auto q = random_input(run, "q", kSize), k = random_input(run, "k", kSize);
  const auto v = random_input(run, "v", kSize);
  const auto out = run.output<Bits>("out", kSize);
  run.time(
      [&] { causal_attention(as_bf16(q), as_bf16(k), as_bf16(v), as_bf16(out), kHeads, kTokens); });

  const size_t* rows =
      run.computed<size_t>("rows", kSamples,
                           [places = run.random()] __device__(size_t sample) {
                             return sample * kStretch + places.between(sample, 0, kStretch - 1);
                           })
          .data;
  // These scores are too small to need a shift.
  const auto weight_of = [=] __device__(size_t i) {
    const size_t row = rows[i / kTokens], key = row - row % kTokens + i % kTokens;
    if (key > row) return 0.0F;
    float score = 0;
    for (size_t d = 0; d < kHeadSize; ++d) {
      score += value_of(q.data[row * kHeadSize + d]) * value_of(k.data[key * kHeadSize + d]);
    }
    return expf(score * rsqrtf(kHeadSize));
  };
  const float* weights = run.computed<float>("weights", kSamples * kTokens, weight_of).data;
  const auto sampled =
      run.computed<float>("sample", kSamples * kHeadSize, [=] __device__(size_t i) {
        return value_of(out.data[rows[i / kHeadSize] * kHeadSize + i % kHeadSize]);
      });
  // Rounding the weights to bf16, and perhaps the scaled queries, gives errors of random sign.
  const auto blended = [=] __device__(size_t i) {
    const size_t sample = i / kHeadSize, row = rows[sample], first = row - row % kTokens;
    float total = 0, sum = 0, squares = 0;
    for (size_t key = first; key <= row; ++key) {
      const float weight = weights[sample * kTokens + key - first];
      total += weight;
      sum += weight * value_of(v.data[key * kHeadSize + i % kHeadSize]);
      squares += weight * weight;
    }
    return Near(sum / total, kRounding * (2 * fabsf(sum) + 12 * sqrtf(squares)) / total);
  };
  run.expect(sampled, blended, Message{"ch19-wrong-sample"});
}

std::vector<Case> cases() { return {attention_case(attend)}; }

}  // namespace warpbook::timer
