#include "reference.hpp"

namespace warpbook {
namespace {

// Where the elements of the queries and of the keys lie.
struct Scores {
  const char* name = "";
  float query_low = -2, query_high = 2, key_low = -2, key_high = 2;
};

const Scores kFarApart{", scores far apart", -200, 200};
const Scores kNegative{", scores near -250", 20, 40, -2, -1};

struct Step {
  int heads, kv_heads, head_size, length;
  Scores scores = {};
};

std::string label(const Step& step) {
  return text("heads = ", step.heads, ", kv_heads = ", step.kv_heads,
              ", head_size = ", step.head_size, ", length = ", step.length, step.scores.name);
}

Message advice_for(const Step& step) {
  if (*step.scores.name != '\0') return Message{"ch19-common-largest"};
  return step.kv_heads > 1 ? Message{"ch19-which-kv-head"} : Message{"ch19-cache-axes"};
}

CASES(KvCache, with_large_cases<Step>({{1, 1, 32, 1},
                                       {1, 1, 32, 2},
                                       {2, 1, 64, 35},
                                       {2, 2, 32, 3},
                                       {6, 2, 96, 17},
                                       {2, 1, 32, 70, kFarApart},
                                       {1, 1, 32, 5, kNegative},
                                       {9, 3, 64, 130},
                                       {1, 1, 128, 1031}},
                                      {{64, 8, 128, 100}, {4, 2, 128, 8192}}));

TEST_P(KvCache, BlendsTheValues) {
  const auto [heads, kv_heads, head_size, length, range] = GetParam();
  const int stride = kv_heads * head_size;
  const auto q = input(random_floats(heads * head_size, range.query_low, range.query_high));
  const auto keys = input(random_floats(length * stride, range.key_low, range.key_high));
  const auto values = input(random_floats(keys.size()));
  auto out = output<float>(q.size()).shaped({head_size, heads});
  call("attend_to_cache", q, keys, values, out, heads, kv_heads, head_size, length);

  Doubles expected(out.size());
  Tolerance tolerance{.each = Doubles(out.size())};
  for (int head = 0; head < heads; ++head) {
    const int mine = head * head_size, shared = head * kv_heads / heads * head_size;
    Doubles scores(length), sizes(length);
    for (int p = 0; p < length; ++p) {
      for (int d = 0; d < head_size; ++d) {
        const double term = q[mine + d] / std::sqrt(head_size) * keys[p * stride + shared + d];
        scores[p] += term;
        sizes[p] += std::abs(term);
      }
    }
    // A score's roundings, which exp makes relative, and those of the sums and their rescaling.
    const double error = (32 * std::ranges::max(sizes) + length / 4.0 + 16) * FLT_EPSILON;
    const Doubles shares = softmax(scores);
    for (int p = 0; p < length; ++p) {
      for (int d = 0; d < head_size; ++d) {
        const double term = shares[p] * values[p * stride + shared + d];
        expected[mine + d] += term;
        tolerance.each[mine + d] += error * std::abs(term);
      }
    }
  }
  expect_near(out, expected, tolerance, advice_for(GetParam()));
}

}  // namespace
}  // namespace warpbook
