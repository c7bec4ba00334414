#include "harness/check.hpp"

namespace warpbook {
namespace {

constexpr std::size_t kStars = 2048;

TEST_F(Case, OneThreadLightsEachStar) {
  const Result result = run_main();
  const std::size_t stars = std::ranges::count(result.output, '*');
  require(stars == kStars, Message{"ch01-star-count", {{"stars", stars}, {"expected", kStars}}});
  if (on_gpu()) return;
  require_printed_by_kernel(lines_of(result.output));
  require(result.launches.size() == 1,
          Message{"ch01-launch-count", {{"launches", result.launches.size()}}});
  require(result.launches[0].threads() == kStars,
          Message{"ch01-thread-for-each-star", {{"launch", to_message(result.launches[0])}}});
}

}  // namespace
}  // namespace warpbook
