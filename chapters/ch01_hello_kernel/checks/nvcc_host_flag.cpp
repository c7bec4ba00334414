#include "printing.hpp"

namespace warpbook {
namespace {

TEST_F(Case, HostCodeIsBuiltWithOpenMP) {
  const Result result = run_main();
  // g++ turns the pragma into a call of this function.
  require(program_bytes().find("GOMP_parallel") != std::string::npos, Message{"ch01-no-openmp"});
  const std::string cpu = "Hello from a CPU thread!", gpu = "Hello from the GPU!";
  expect_lines(result, {cpu, cpu, gpu});
  require_printed_by_kernel({gpu});
}

}  // namespace
}  // namespace warpbook
