#include "bytes.hpp"

namespace warpbook {
namespace {

CASES(WideCounts, samples());

TEST_P(WideCounts, CarriesPast32Bits) {
  const Bytes bytes = bytes_of(GetParam());
  // Each total is about to carry into its upper half. Odd bins are too large for a double, too.
  std::vector<std::size_t> expected(256);
  for (std::size_t bin = 0; bin < expected.size(); ++bin) {
    expected[bin] = (std::size_t{1} << (bin % 2 == 0 ? 32 : 60)) - random_between(1, 3);
  }
  auto totals = in_out(expected);
  call("add_to_totals", input(bytes), GetParam().n, totals);
  for (const unsigned char byte : bytes) ++expected[byte];
  expect_equal(totals, expected, Message{"ch05-wide-totals"});
}

}  // namespace
}  // namespace warpbook
