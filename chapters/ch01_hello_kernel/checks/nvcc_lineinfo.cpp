#include "printing.hpp"

namespace warpbook {
namespace {

TEST_F(Case, DeviceCodeIsOptimisedAndKnowsItsLines) {
  expect_gpu_greeting();
  require(!device_code().is_debug, Message{"ch01-debug-build"});
  require(device_code().has_line_numbers, Message{"ch01-no-line-numbers"});
}

}  // namespace
}  // namespace warpbook
