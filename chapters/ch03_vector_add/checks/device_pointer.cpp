#include "vector_add.hpp"

namespace warpbook {
namespace {

CASES(DevicePointer, awkward_sizes());

TEST_P(DevicePointer, ReturnsOneSum) {
  const int n = GetParam();
  for (const int index : {n - 1, n / 3}) {
    const auto a = input(random_floats(n)), b = input(random_floats(n));
    auto c = output<float>(n);
    const auto peeked = call("add_and_peek", a, b, c, n, index).returned<float>();
    expect_equal(c, add_on_cpu(a.values, b.values));
    require(peeked == c[index],
            Message{"ch03-wrong-peek",
                    {{"actual", show(peeked)}, {"index", index}, {"expected", show(c[index])}}});
  }
}

}  // namespace
}  // namespace warpbook
