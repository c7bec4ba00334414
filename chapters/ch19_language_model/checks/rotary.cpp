#include "reference.hpp"

namespace warpbook {
namespace {

struct Tokens {
  int tokens, heads, head_size, first_position;
  float base = 10'000;
};

std::string label(const Tokens& t) {
  return text(counted(t.tokens, "token"), " from position ", t.first_position, ", ",
              counted(t.heads, "head"), " of ", t.head_size);
}

CASES(Rotary, with_large_cases<Tokens>({{1, 1, 2, 1},
                                        {1, 1, 4, 1, 100},
                                        {3, 1, 6, 0},
                                        {2, 3, 8, 5},
                                        {1, 9, 64, 8191, 100'000},
                                        {1, 64, 128, 77, 1'000'000},
                                        {37, 5, 96, 300}},
                                       {{8192, 4, 128, 0}, {1093, 64, 60, 7}}));

TEST_P(Rotary, TurnsEachPair) {
  const auto [tokens, heads, head_size, first_position, base] = GetParam();
  auto x = in_out(random_floats(tokens * heads * head_size)).shaped({head_size, heads, tokens});
  Doubles expected(x.values.begin(), x.values.end());
  Tolerance tolerance{.each = Doubles(x.size())};
  for (int i = 0; i < head_size / 2; ++i) {
    const double speed = frequency(i, head_size, base);
    // A power's error grows with its logarithm, and that of a GPU's __sinf with the angle.
    const double units = 16 - 8 * std::log(speed);
    for (int head = 0; head < tokens * heads; ++head) {
      const int token = head / heads;
      const int a = head * head_size + i, b = a + head_size / 2;
      const double angle = (first_position + token) * speed;
      tolerance.each[a] = tolerance.each[b] =
          (std::abs(x[a]) + std::abs(x[b])) * (16 + units * angle) * FLT_EPSILON;
      turn(expected[a], expected[b], angle);
    }
  }
  call("apply_rotary", x, tokens, heads, head_size, first_position, base);
  expect_near(x, expected, tolerance, Message{"ch19-rotary-axes"});
}

}  // namespace
}  // namespace warpbook
