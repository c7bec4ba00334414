#include "runtime/report.hpp"

#include <gtest/gtest.h>

namespace warpbook::sim::cudart {
namespace {

Finding finding_at(int line, Severity severity = Severity::error) {
  return {FindingKind::race, severity, {"a.cu", line}, {}, {}};
}

TEST(Report, CountsAnErrorOnceForEachLineAndNoWarning) {
  Report report("/dev/null");
  for (const int line : {1, 1, 2}) report.add(finding_at(line));
  report.add(finding_at(3, Severity::warning));
  EXPECT_EQ(report.errors(), 2);
}

TEST(Report, ForgetsWhatItSaidWhenRestarted) {
  Report report("/dev/null");
  report.add(finding_at(1));
  report.restart(false);
  EXPECT_EQ(report.errors(), 0);
  report.add(finding_at(1));
  EXPECT_EQ(report.errors(), 1);
}

TEST(Report, TellsOnlyOfStopsWhileMuted) {
  Report report("/dev/null");
  report.restart(true);
  report.add(finding_at(1));
  report.stopped(StopReason::trap, {}, {});
  EXPECT_EQ(report.errors(), 1);
}

TEST(Report, WritesOneLineOfUtf8WhateverBytesANameHolds) {
  testing::internal::CaptureStderr();
  Report(nullptr).stopped(StopReason::trap, {"作业\xd7\n.cu", 3}, {"stop-trap"});
  EXPECT_EQ(testing::internal::GetCapturedStderr(),
            R"({"event":"stopped","file":"作业�\n.cu","line":3,)"
            R"("message":{"args":{},"id":"stop-trap"},"reason":"trap"})"
            "\n");
}

TEST(ReportDeathTest, EndsTheProcessRatherThanLoseAFinding) {
  Report report("/dev/full");
  EXPECT_EXIT(report.add(finding_at(1)), testing::ExitedWithCode(kWarpbookSimTroubleStatus), "");
}

}  // namespace
}  // namespace warpbook::sim::cudart
