#include "orbits.hpp"
#include "painting.hpp"

namespace warpbook {
namespace {

TEST_F(Picture, Classic) {
  // With time to spare for a loop that calls pow, or has a struct of its own.
  const View view = picture_view(320);
  save(paint(rendered(view), view, kOcean), view.shape());
}

CASES(EscapeTime, square_views());

TEST_P(EscapeTime, CountsTheStepsSurvived) {
  expect_times(rendered(GetParam()), GetParam(), Message{"ch04-escape-step"});
}

}  // namespace
}  // namespace warpbook
