#include "harness/check.hpp"

namespace warpbook {
namespace {

TEST_F(Case, BothProcessorsGreet) {
  const std::string greeting = "Hello from the GPU!";
  expect_lines(run_main(), {"Hello from the CPU!", greeting}, Order::any,
               Message{"ch01-kernel-prints"});
  require_printed_by_kernel({greeting});
}

}  // namespace
}  // namespace warpbook
