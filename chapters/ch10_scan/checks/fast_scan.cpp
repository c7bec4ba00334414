#include "scans.hpp"

namespace warpbook {
namespace {

CASES(FastScan, scan_sizes());

TEST_P(FastScan, ScansTheWholeArray) { expect_scan(GetParam()); }

}  // namespace
}  // namespace warpbook
