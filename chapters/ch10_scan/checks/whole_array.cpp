#include "scans.hpp"

namespace warpbook {
namespace {

CASES(WholeArray, scan_sizes());

TEST_P(WholeArray, ScansTheWholeArray) { expect_scan(GetParam()); }

CASES(Totals, std::vector{33'001});

TEST_P(Totals, MayBeAnyInt) { expect_scans_with_awkward_totals(GetParam()); }

}  // namespace
}  // namespace warpbook
