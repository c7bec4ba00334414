#include "harness/check.hpp"

namespace warpbook {
namespace {

struct Market {
  int offers, products;
};

std::string label(const Market& market) {
  return text(counted(market.offers, "offer"), ", ", counted(market.products, "product"));
}

CASES(BestPrice,
      with_gpu_cases<Market>({{5, 2}, {1, 1}, {2, 5}, {257, 33}, {33, 1025}, {20'011, 10'007}},
                             {{2'000'003, 300'007}}));

TEST_P(BestPrice, FindsEveryLowestPrice) {
  const auto [offers, product_count] = GetParam();
  const auto products = input(random_integers(offers, 0, product_count - 1));
  const auto cents = input(random_integers(offers, 1, 99'999));
  std::vector<int> expected(product_count, INT_MAX);
  for (int i = 0; i < offers; ++i) {
    expected[products[i]] = std::min(expected[products[i]], cents[i]);
  }
  auto lowest = output<int>(product_count);
  call("find_best_prices", products, cents, offers, lowest, product_count);
  expect_equal(lowest, expected);
}

}  // namespace
}  // namespace warpbook
