#include <algorithm>

#include "machine_test.hpp"

namespace warpbook::sim {
namespace {

class Barriers : public MachineTest {};

TEST_F(Barriers, OrderTheWarpsOfABlock) {
  declarations = ".shared .u32 cells[100];";
  run(R"(mad.lo.u32 %r0, %thread, 4, cells;  st.shared.u32 [%r0], %thread;  bar.sync 0;
         mad.lo.u32 %r0, %thread, -4, cells+396;  ld.shared.u32 %out, [%r0];)",
      100, 2);
  expect_output([](unsigned i) { return 99 - i % 100; });
}

TEST_F(Barriers, ReduceOverTheThreadsThatAreLeft) {
  run(R"(setp.ge.u32 %p0, %thread, 70;  @%p0 exit;  setp.lt.u32 %p0, %thread, 40;
         bar.red.popc.u32 %out, 0, !%p0;
         bar.red.and.pred %p1, 0, %p0;  @%p1 trap;
         bar.red.or.pred %p1, 0, %p0;  @!%p1 trap;)",
      96);
  expect_output([](unsigned i) { return i < 70 ? 30 : 0; });
}

TEST_F(Barriers, AProducerArrivesWithoutWaiting) {
  declarations = ".shared .u32 cell;";
  run(R"(shr.u32 %r0, %thread, 5;  setp.eq.u32 %p0, %r0, 0;  setp.eq.u32 %p1, %r0, 2;
         @%p0 bar.sync 1, 64;  @%p0 ld.shared.u32 %out, [cell];
         @%p1 st.shared.u32 [cell], 5;  @%p1 bar.arrive 1, 64;
         bar.sync 0;)",
      96);
  expect_output([](unsigned i) { return i < 32 ? 5 : 0; });
}

TEST_F(Barriers, DifferentBarriersDeadlock) {
  EXPECT_EQ(
      run("setp.lt.u32 %p0, %thread, 40; @%p0 bar.sync 0;\n.loc 1 11 1\n@!%p0 bar.sync 1;", 64),
      End::deadlock);
  EXPECT_TRUE(says(outcome.message,
                   {"stop-group-at-barrier", {{"thread", "0"}, {"others", 39}, {"line", 10}}}));
  EXPECT_TRUE(says(outcome.message,
                   {"stop-group-at-barrier", {{"thread", "40"}, {"others", 23}, {"line", 11}}}));
}

class Collectives : public MachineTest {};

TEST_F(Collectives, ShufflesKeepToTheirSegments) {
  run("shfl.sync.down.b32 %out, %thread, 3, 0x181F, -1;", 32);
  expect_output([](unsigned i) { return i % 8 < 5 ? i + 3 : i; });
  run("shfl.sync.up.b32 %out|%p0, %thread, 3, 0x1800, -1; @!%p0 mov.u32 %out, 99;", 32);
  expect_output([](unsigned i) { return i % 8 >= 3 ? i - 3 : 99; });
  run("shfl.sync.idx.b32 %out, %thread, 10, 0x181F, -1;", 32);
  expect_output([](unsigned i) { return i / 8 * 8 + 2; });
}

TEST_F(Collectives, LanesMeetAcrossTheArmsOfABranch) {
  run(R"(setp.lt.u32 %p0, %thread, 16;  @%p0 bra LOW;
         add.u32 %r0, %thread, 100;  shfl.sync.bfly.b32 %out, %r0, 16, 31, -1;  bra END;
         LOW: shfl.sync.bfly.b32 %out, %thread, 16, 31, -1;
         END:)",
      32);
  expect_output([](unsigned i) { return i < 16 ? i + 116 : i - 16; });
}

TEST_F(Collectives, EachTileVotesAlone) {
  run(R"(and.b32 %r0, %thread, 24;  shl.b32 %r0, 0xFF, %r0;  setp.lt.u32 %p0, %thread, 12;
         vote.sync.ballot.b32 %out, %p0, %r0;)",
      32);
  expect_output([](unsigned i) { return 0xFFFU & 0xFFU << (i & 24); });
}

TEST_F(Collectives, DoNotWaitForLanesThatExit) {
  run("setp.ge.u32 %p0, %thread, 5; @%p0 bra END; redux.sync.add.u32 %out, %thread, -1; END:", 32);
  expect_output([](unsigned i) { return i < 5 ? 10 : 0; });
}

TEST_F(Collectives, MatchFindsEqualValues) {
  run("and.b32 %r0, %thread, 1; match.any.sync.b32 %out, %r0, -1;", 32);
  expect_output([](unsigned i) { return 0x5555'5555U << i % 2; });
}

TEST_F(Collectives, AMaskMustNameItsCaller) {
  run("bar.warp.sync 0xFFFF;", 32);
  expect_finding(FindingKind::barrier_divergence,
                 {"barrier-mask-lacks-caller", {{"mask", 0xffff}, {"lane", 16}}});
}

TEST_F(Collectives, WaitingForLanesThatAreAtABarrierDeadlocks) {
  EXPECT_EQ(
      run("setp.eq.u32 %p0, %thread, 0; @%p0 bar.warp.sync -1;\n.loc 1 11 1\nbar.sync 0;", 32),
      End::deadlock);
  EXPECT_TRUE(says(outcome.message, {"stop-group-at-mask", {{"thread", "0"}, {"others", 0}}}));
  EXPECT_EQ(outcome.where.line, 10);
}

// Each block waits until all have arrived.
constexpr const char* kGridBarrier = R"(
  setp.eq.u32 %p0, %thread, 0;  @%p0 red.add.u32 [cell], 1;
  WAIT: ld.volatile.u32 %out, [cell];  setp.lt.u32 %p0, %out, %nctaid.x;  @%p0 bra WAIT;)";

class Scheduling : public MachineTest {
 protected:
  void SetUp() override { declarations = ".global .u32 cell, lock;"; }
};

TEST_F(Scheduling, ALockContendedWithinAWarpIsPassedOn) {
  run(R"(SPIN: atom.cas.b32 %r0, [lock], 0, 1;  setp.ne.u32 %p0, %r0, 0;  @%p0 bra SPIN;
         ld.u32 %out, [cell];  add.u32 %r0, %out, 1;  st.u32 [cell], %r0;
         atom.exch.b32 %r0, [lock], 0;)",
      96, 3);
  std::sort(output.begin(), output.end());
  expect_output([](unsigned i) { return i; });
}

TEST_F(Scheduling, WhenInterleavedLaterBlocksOvertakeEarlierOnes) {
  config.interleaved = true;
  run(R"(atom.add.u32 %r0, [lock], 1;  setp.eq.u32 %p0, %r0, %block;  @%p0 bra SECOND;  trap;
         SECOND: atom.add.u32 %out, [cell], 1;)",
      1, 50);
  expect_output([](unsigned block) { return 49 - block; });
}

TEST_F(Scheduling, AnInterleavedLaunchStillGrowsToPassAGridBarrier) {
  config.interleaved = config.cooperative = true;
  run(kGridBarrier, 1, 200);
  expect_everywhere(200);
}

TEST_F(Scheduling, AWarpStaysTogetherThroughManyTurns) {
  run(R"(mov.u32 %r0, 0;  mov.u32 %out, -1;  setp.lt.u32 %p0, %thread, 9;
         LOOP: @%p0 bra JOIN;
           mov.u32 %r1, 0;  INNER: add.u32 %r1, %r1, 1;  setp.lt.u32 %p1, %r1, 50;  @%p1 bra INNER;
           JOIN: activemask.b32 %r2;  and.b32 %out, %out, %r2;
           add.u32 %r0, %r0, 1;  setp.lt.u32 %p1, %r0, 5000;  @%p1 bra LOOP;)",
      32);
  expect_everywhere(0xFFFF'FFFF);
}

TEST_F(Scheduling, ALaneThatWaitsOnAPlainLoadLetsTheOthersRun) {
  config.step_limit = 1 << 24;
  run(R"(setp.eq.u32 %p0, %thread, 1;  @%p0 bra WRITE;
         WAIT: ld.u32 %out, [cell];  setp.eq.u32 %p0, %out, 0;  @%p0 bra WAIT;
         WRITE: st.u32 [cell], 1;  mov.u32 %out, 1;)",
      2);
  expect_everywhere(1);
}

TEST_F(Scheduling, BlocksThatAreWaitedForBecomeResident) {
  run(kGridBarrier, 64, 37);
  expect_everywhere(37);
}

TEST_F(Scheduling, MoreBlocksThanFitDeadlockUnlessTheLaunchIsCooperative) {
  EXPECT_EQ(run(kGridBarrier, 1024, 81), End::deadlock);
  EXPECT_TRUE(says(outcome.message, {"stop-too-many-blocks", {{"resident", 80}, {"blocks", 81}}}));
  config.cooperative = true;
  run(kGridBarrier, 1024, 81);
  expect_everywhere(81);
}

TEST_F(Scheduling, PollingAFlagDuringBoundedWorkIsNoDeadlock) {
  run(R"(LOOP: ld.volatile.u32 %r0, [cell];  add.u32 %out, %out, 1;
         setp.lt.u32 %p0, %out, 5000;  @%p0 bra LOOP;)",
      32, 2);
  expect_everywhere(5000);
}

TEST_F(Scheduling, AnEndlessLoopIsARunaway) {
  EXPECT_EQ(run("setp.ne.u32 %p0, %thread, 3; @%p0 exit;\n.loc 1 11 1\nLOOP: bra LOOP;", 8),
            End::runaway);
  EXPECT_TRUE(says(outcome.message,
                   {"stop-group-running", {{"thread", "3"}, {"others", 0}, {"line", 11}}}));
  EXPECT_TRUE(says(outcome.message, {"stop-group-exited", {{"threads", 7}}}));
}

TEST_F(Scheduling, AnInterruptEndsOneLaunch) {
  device.interrupt();
  EXPECT_EQ(run(""), End::interrupted);
  EXPECT_EQ(run(""), End::completed);
}

TEST_F(Scheduling, TheClockAdvancesTheSameWayEveryTime) {
  const char* body = "mov.u32 %r0, %clock; mov.u32 %r1, %clock; sub.u32 %out, %r1, %r0;";
  run(body);
  const std::uint32_t elapsed = output[0];
  EXPECT_GT(elapsed, 0U);
  run(body);
  expect_everywhere(elapsed);
}

}  // namespace
}  // namespace warpbook::sim
