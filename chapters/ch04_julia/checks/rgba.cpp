#include "orbits.hpp"
#include "painting.hpp"

namespace warpbook {
namespace {

TEST_F(Picture, Classic) { save(rendered_rgba(picture_view()).values, picture_view().shape()); }

CASES(FourBytes, ragged_views());

TEST_P(FourBytes, PaintsEveryPixel) {
  const View view = GetParam();
  const auto fire = [&](int time) {
    const int heat = 255 * time / view.max_steps;
    const std::array bytes{std::min(5 * heat, 255), heat, 32 + heat / 4, 255};
    Rgba colour;
    std::ranges::copy(bytes, colour.begin());
    return colour;
  };
  expect_colours(rendered_rgba(view), view, fire, 0,
                 Message{"ch04-row-bytes", {{"bytes", 4 * view.width}}});
}

}  // namespace
}  // namespace warpbook
