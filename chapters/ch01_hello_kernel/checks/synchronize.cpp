#include "harness/check.hpp"

namespace warpbook {
namespace {

TEST_F(Case, CountdownComesBeforeLiftOff) {
  expect_lines(run_main(), {"3...", "2...", "1...", "Lift-off!"}, Order::exact,
               Message{"ch01-text-needs-a-wait"});
  require_printed_by_kernel({"3...", "2...", "1..."});
}

}  // namespace
}  // namespace warpbook
