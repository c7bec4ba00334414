#include "vector_add.hpp"

namespace warpbook {
namespace {

CASES(DevicePointer, sizes_up_to(kLongestArray));

TEST_P(DevicePointer, ReturnsOneSum) {
  const int n = GetParam();
  for (const int index : {n - 1, n / 3}) {
    auto a = addends(n), b = addends(n), c = abridged_output<float>(n);
    const auto peeked = call("add_and_peek", a, b, c, n, index).returned<float>();
    expect_sums(c, std::move(a), b);
    require(peeked == c[index],
            Message{"ch03-wrong-peek",
                    {{"actual", show(peeked)}, {"index", index}, {"expected", show(c[index])}}});
    if (n == kLongestArray) break;
  }
}

}  // namespace
}  // namespace warpbook
