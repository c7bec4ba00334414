#include "reference.hpp"

namespace warpbook {
namespace {

constexpr int kHeadSize = 128, kMostHeads = 32;

struct Prompt {
  int heads, tokens;
  bool is_extreme = false;
};

std::string label(const Prompt& prompt) {
  return text(counted(prompt.heads, "head"), " of ", prompt.tokens, " tokens",
              prompt.is_extreme ? ", scores far from zero" : "");
}

struct Inputs {
  Buffer<BFloat16> q, k, v;
};

// In an extreme case the first element of each vector adds hundreds to a query's scores, or takes
// them away, and more so from key to key.
Inputs inputs_for(const Prompt& prompt) {
  const std::size_t size = prompt.heads * prompt.tokens * kHeadSize;
  Inputs in{input(random_bfloat16s(size)), input(random_bfloat16s(size)),
            input(random_bfloat16s(size))};
  for (int token = 0; prompt.is_extreme && token < prompt.tokens; ++token) {
    in.q.values[token * kHeadSize] = BFloat16(token % 2 == 0 ? 64 : -64);
    in.k.values[token * kHeadSize] = BFloat16(32 + token / 2.0);
  }
  return in;
}

// `row` counts the tokens of all heads, and `first` is the first of its own head.
void attend_on_cpu(const Inputs& in, int first, int row, double* out, double* tolerance) {
  const int keys = row - first + 1;
  Doubles scores(keys), spreads(keys);
  for (int key = 0; key < keys; ++key) {
    for (int d = 0; d < kHeadSize; ++d) {
      const double term =
          in.q[row * kHeadSize + d] / std::sqrt(kHeadSize) * in.k[(first + key) * kHeadSize + d];
      scores[key] += term;
      spreads[key] += term * term;
    }
  }
  const Doubles shares = softmax(scores);
  for (int d = 0; d < kHeadSize; ++d) {
    const auto value = [&](int key) -> double { return in.v[(first + key) * kHeadSize + d]; };
    double sum = 0, variance = 0;
    for (int key = 0; key < keys; ++key) sum += shares[key] * value(key);
    // Rounding the weights to bf16, and perhaps the scaled queries, gives errors of random sign.
    for (int key = 0; key < keys; ++key) {
      const double pull = value(key) - sum;
      variance +=
          shares[key] * shares[key] * (value(key) * value(key) + spreads[key] * pull * pull);
    }
    out[d] = sum;
    tolerance[d] = BFloat16::kRounding * (2 * std::abs(sum) + 4 * std::sqrt(variance)) + 1e-4;
  }
}

void require_tensor_cores(const Result& result, const Prompt& prompt) {
  const std::uint64_t needed =
      std::uint64_t{kHeadSize} * prompt.heads * prompt.tokens * (prompt.tokens + 1);
  std::uint64_t done = 0;
  for (const Launch& launch : result.launches) done += launch.matrix_multiply_adds;
  if (on_gpu() || done >= needed) return;
  fail(Message{"ch19-needs-tensor-cores", {{"done", done}, {"needed", needed}}},
       Status::over_budget);
}

CASES(FastAttention, with_large_cases<Prompt>({{1, 128}, {2, 256}, {1, 128, true}},
                                              {{3, 384}, {kMostHeads, 128}, {1, 4096}}));

TEST_P(FastAttention, BlendsTheEarlierValues) {
  const auto [heads, tokens, is_extreme] = GetParam();
  const Inputs in = inputs_for(GetParam());
  auto out = output<BFloat16>(in.q.size()).shaped({kHeadSize, tokens, heads});
  const Result result = call("causal_attention", in.q, in.k, in.v, out, heads, tokens);

  // Of a long prompt the CPU works out every 61st row. The others must lie among the values.
  Doubles expected(out.size());
  Tolerance tolerance{.each = Doubles(out.size(), 2.1)};
  const auto work_out = [&](int row) {
    attend_on_cpu(in, row - row % tokens, row, &expected[row * kHeadSize],
                  &tolerance.each[row * kHeadSize]);
  };
  for (int row = heads * tokens - 1; row >= 0; row -= tokens > 512 ? 61 : 1) work_out(row);
  const auto stray =
      std::ranges::find_if(out.values, [](float x) { return !(std::abs(x) <= 2.1); });
  if (stray != out.values.end()) work_out((stray - out.values.begin()) / kHeadSize);
  expect_near(out, expected, tolerance,
              is_extreme ? Message{"ch19-running-largest"} : Message{"ch19-attention-axes"});
  require_tensor_cores(result, GetParam());
  if (heads == kMostHeads) require_busy_gpu(result, 8 * out.size());
}

}  // namespace
}  // namespace warpbook
