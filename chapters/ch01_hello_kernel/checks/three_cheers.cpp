#include "printing.hpp"

namespace warpbook {
namespace {

TEST_F(Case, ThreeThreadsCheer) {
  expect_from_each_thread(run_main(), "Hip hip hooray!", {1, 3}, Message{"ch01-one-cheer-each"});
}

}  // namespace
}  // namespace warpbook
