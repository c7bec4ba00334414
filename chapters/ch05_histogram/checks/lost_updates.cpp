#include "bytes.hpp"

namespace warpbook {
namespace {

CASES(LostUpdates, samples());

TEST_P(LostUpdates, CountsEveryByte) {
  expect_histogram(bytes_of(GetParam()), in_out(std::vector<unsigned>(256)),
                   Message{"ch05-single-step"});
}

}  // namespace
}  // namespace warpbook
