#include "orbits.hpp"
#include "painting.hpp"

namespace warpbook {
namespace {

TEST_F(Picture, Classic) {
  const View view = picture_view(208);
  save(paint(rendered(view), view, kSunset), view.shape());
}

CASES(DeviceConstructor, square_views());

TEST_P(DeviceConstructor, DrawsTheSet) {
  expect_times(rendered(GetParam()), GetParam(), Message{"ch04-constructor"});
}

}  // namespace
}  // namespace warpbook
