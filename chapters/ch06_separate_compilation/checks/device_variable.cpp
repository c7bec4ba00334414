#include "vectors.hpp"

namespace warpbook {
namespace {

CASES(DeviceVariable, vector_counts());

TEST_P(DeviceVariable, DriftsWithTheWindThatWasSet) {
  const Vector wind = random_vector();
  const float seconds = random_float(1, 4);
  require(call("set_wind", wind).returned<bool>(),
          Message{"ch06-reported-failure", {{"entry", "set_wind"}}});
  expect_transforms(
      "drift_on_gpu", GetParam(), [&](Vector v) { return v + wind * seconds; }, seconds);
}

}  // namespace
}  // namespace warpbook
