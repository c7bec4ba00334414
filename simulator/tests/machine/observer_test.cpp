#include <algorithm>
#include <bit>
#include <utility>

#include "machine_test.hpp"

namespace warpbook::sim {
namespace {

// Writes the events down, one line each.
class EventLog : public Observer {
 public:
  void on_launch_end(const LaunchView& launch) override {
    const std::span<const std::uint64_t> executions = launch.executions();
    for (std::uint32_t id = 0; id < executions.size(); ++id) {
      if (launch.site(id).source.line == 11) executions_of_line_11 += executions[id];
    }
  }
  void on_block_begin(std::uint64_t, std::uint32_t slot) override {
    slots = std::max(slots, slot + 1);
  }
  void on_unassigned(WarpView& warp, LaneMask, std::span<const RegisterId> registers) override {
    warp.traced = 1;
    unassigned.assign(registers.begin(), registers.end());
  }
  void on_step(const Step& step) override {
    const bool reads_unassigned = step.reads.size() == 1 && step.reads[0] == unassigned.back();
    if (step.kind == Step::Kind::copy && reads_unassigned) unassigned.push_back(step.writes[0]);
  }
  void on_access(const MemoryAccess& access) override {
    add(access.space == Space::shared ? "shared" : "other", access.lanes);
    events.back() += " at " + std::to_string(access.offsets[std::countr_zero(access.lanes)]);
    stored = access.data[0];
  }
  void on_divergence(const WarpView&, const Site& site) override {
    add("divergence", site.source.line);
  }
  void on_warp_sync(const WarpView&, LaneMask lanes) override { add("syncwarp", lanes); }
  void on_undefined_shuffle(WarpView&, const Site&, LaneMask lanes, RegisterId,
                            const std::uint8_t*) override {
    add("undefined", lanes);
  }
  void on_barrier(std::span<const BarrierArrival> arrivals, std::uint32_t absent) override {
    for (const BarrierArrival& arrival : arrivals) add("arrival", arrival.lanes);
    add("absent", absent);
  }

  std::vector<std::string> events;
  std::vector<RegisterId> unassigned;  // With the registers that they were copied to.
  RegisterId stored = kNoRegister;
  std::uint64_t executions_of_line_11 = 0;
  std::uint32_t slots = 0;

 private:
  void add(const std::string& event, std::uint32_t number) {
    events.push_back(event + " " + std::to_string(number));
  }
};

class Observers : public EventLog, public MachineTest {
 protected:
  Observers() : MachineTest({this}) {}
  void expect_events(const std::vector<std::string>& expected) { EXPECT_EQ(events, expected); }
};

TEST_F(Observers, HearOfEachRegionOfAnAccessApart) {
  declarations = ".shared .u32 a[2], b;";
  run(R"(st.shared.u32 [a], 0;  setp.eq.u32 %p0, %thread, 0;  cvta.shared.u64 %rd0, b;
         selp.b64 %rd0, %buffer, %rd0, %p0;  st.u32 [%rd0], 1;  exit;)",
      3);
  expect_events({"shared 7 at 0", "other 1 at 0", "shared 6 at 8"});
}

TEST_F(Observers, HearOfBranchesOnlyWhenTheySplitAWarp) {
  run("setp.lt.u32 %p0, %thread, 40; @%p0 bra END; add.u32 %r0, 1, 1; END: exit;", 96);
  expect_events({"divergence 10"});
}

TEST_F(Observers, HearWhoMissedABarrier) {
  run("setp.eq.u32 %p0, %thread, 0; @%p0 bra END; bar.sync 0; END: exit;", 3);
  expect_events({"divergence 10", "arrival 6", "absent 1"});
}

TEST_F(Observers, HearOfAllArrivalsBeforeADeadlock) {
  run("setp.eq.u32 %p0, %thread, 0; @%p0 bar.sync 0; @!%p0 bar.sync 1;", 3);
  expect_events({"arrival 1", "arrival 6", "absent 0"});
}

TEST_F(Observers, HearOfTilesThatSynchroniseApart) {
  run("and.b32 %r0, %thread, 2; shl.b32 %r0, 3, %r0; bar.warp.sync %r0; exit;", 4);
  expect_events({"syncwarp 3", "syncwarp 12"});
}

TEST_F(Observers, HearOfShufflesFromLanesThatAreNotThere) {
  run("shfl.sync.down.b32 %out, %thread, 2, 31, -1; exit;", 4);
  expect_events({"undefined 12"});
}

TEST_F(Observers, CanFollowAnUnassignedRegisterThroughACall) {
  declarations = ".func (.reg .b32 r) same(.reg .b32 a) { mov.u32 r, a; }";
  run("setp.eq.u32 %p0, %thread, 9; @!%p0 bra USE; mov.u32 %r0, 1; USE: call (%out), same, (%r0);");
  EXPECT_EQ(unassigned.size(), 3U);  // %r0, a and %out. The move within `same` is removed.
  EXPECT_EQ(unassigned.back(), stored);
}

TEST_F(Observers, CountExecutionsOfTheLastLaunchOnly) {
  run(".loc 1 11 1\n add.u32 %r0, %tid.x, 1;\n.loc 1 12 1\n", 33, 50);
  EXPECT_EQ(std::exchange(executions_of_line_11, 0), 100U);
  EXPECT_EQ(slots, 1U);
  launch(1);
  EXPECT_EQ(executions_of_line_11, 1U);
}

}  // namespace
}  // namespace warpbook::sim
