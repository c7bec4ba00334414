#include "analyses/analyses.hpp"

#include <optional>
#include <set>

#include "analyses/activity/activity_meter.hpp"
#include "analyses/barrier_divergence.hpp"
#include "analyses/counts/counter.hpp"
#include "analyses/hopper/async_hazards.hpp"
#include "analyses/hopper/cluster_lifetimes.hpp"
#include "analyses/hopper/unfinished_sums.hpp"
#include "analyses/overlapping_arrays.hpp"
#include "analyses/races/race_detector.hpp"
#include "analyses/unwritten/unwritten_reads.hpp"

namespace warpbook::sim {

// A read that comes before the write it races with also looks unwritten. The race is the cause.
class RacesFirst final : public FindingSink, public Observer {
 public:
  explicit RacesFirst(FindingSink& findings) : findings_(findings) {}

  void add(Finding finding) override {
    if (finding.kind == FindingKind::uninitialized && racing_.contains(finding.where)) return;
    if (finding.kind == FindingKind::race) racing_.insert(finding.where);
    findings_.add(std::move(finding));
  }
  [[nodiscard]] bool watches_accesses() const override { return false; }
  [[nodiscard]] bool allows_speculation() const override { return true; }
  void on_launch_end(const LaunchView& /*launch*/) override { racing_.clear(); }

 private:
  FindingSink& findings_;
  std::set<SourceLine> racing_;
};

struct Analyses::State {
  explicit State(FindingSink& findings) : sink(findings) {}

  RacesFirst sink;
  BarrierDivergence barriers{sink};
  OverlappingArrays arrays{sink};
  AsyncHazards hazards{sink};
  UnfinishedSums sums{sink};
  ClusterLifetimes lifetimes{sink};
  RaceDetector races{sink};
  UnwrittenReads unwritten{sink};
  Counter counter;
  std::optional<ActivityMeter> meter;
};

Analyses::Analyses(FindingSink& findings, bool counts_only, const Hardware* hardware,
                   int capability)
    : state_(std::make_unique<State>(findings)),
      counts_only_(counts_only),
      is_hopper_(capability >= 90) {
  if (hardware != nullptr) state_->meter.emplace(*hardware);
}

Analyses::~Analyses() = default;

std::vector<Observer*> Analyses::observers() {
  std::vector<Observer*> all;
  // Races and unwritten reads are reported when the launch ends, in this order.
  if (!counts_only_) {
    all = {&state_->barriers, &state_->arrays, &state_->races, &state_->unwritten, &state_->sink};
    if (is_hopper_) all.insert(all.begin(), {&state_->hazards, &state_->sums, &state_->lifetimes});
  }
  all.push_back(&state_->counter);
  if (state_->meter) all.push_back(&*state_->meter);
  return all;
}

LaunchProfile Analyses::last_launch() const {
  LaunchProfile profile = state_->counter.profile();
  if (state_->meter) profile.activity = state_->meter->activity();
  return profile;
}

std::size_t Analyses::first_unwritten(const Allocation& buffer, std::size_t begin,
                                      std::size_t end) {
  return state_->unwritten.shadow_of(buffer).first_unwritten(begin, end);
}

std::size_t Analyses::first_written(const Allocation& buffer, std::size_t begin, std::size_t end) {
  return state_->unwritten.shadow_of(buffer).first_written(begin, end);
}

}  // namespace warpbook::sim
