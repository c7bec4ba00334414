#include "printing.hpp"

namespace warpbook {
namespace {

TEST_F(Case, DeviceCodeIsADebugBuild) {
  expect_gpu_greeting();
  require(device_code().is_debug, device_code().has_line_numbers
                                      ? Message{"ch01-only-line-numbers"}
                                      : Message{"ch01-no-debug-information"});
}

}  // namespace
}  // namespace warpbook
