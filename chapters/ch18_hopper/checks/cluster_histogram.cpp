#include "instructions.hpp"

namespace warpbook {
namespace {

constexpr int kBins = 65'536, kMostTokens = 4'000'000;

struct Tokens {
  int n;
  int kinds = kBins;
};

std::string label(const Tokens& tokens) {
  return tokens.kinds == kBins ? text("n = ", tokens.n)
                               : text("n = ", tokens.n, ", of ", tokens.kinds, " kinds");
}

// With three kinds, a block's count passes what 16 bits hold.
CASES(ClusterHistogram, with_large_cases<Tokens>({{2}, {1}, {257}, {10'007}, {140'001, 256}},
                                                 {{kMostTokens}, {kMostTokens - 1, 3}}));

TEST_P(ClusterHistogram, CountsEveryToken) {
  const auto [n, kinds] = GetParam();
  auto values = random_array<unsigned short>(
      n, [kinds = kinds] { return random_between(0, kinds - 1) * (kBins - 1) / (kinds - 1); });
  values.front() = 0;
  values.back() = kBins - 1;
  std::vector<unsigned> expected(kBins);
  for (const unsigned short token : values) ++expected[token];

  auto counts = output<unsigned>(kBins);
  call("count_tokens", input(values), n, counts);
  expect_equal(counts, expected, Message{"ch18-which-block"});
  require_instruction("mapa", "", Message{"ch18-no-distributed-memory"});
}

}  // namespace
}  // namespace warpbook
