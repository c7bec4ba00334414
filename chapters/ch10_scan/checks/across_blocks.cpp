#include "scans.hpp"

namespace warpbook {
namespace {

CASES(AcrossBlocks, scan_sizes());

TEST_P(AcrossBlocks, ScansTheWholeArray) { expect_scan(GetParam()); }

}  // namespace
}  // namespace warpbook
