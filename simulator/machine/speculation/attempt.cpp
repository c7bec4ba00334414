#include "machine/speculation/attempt.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <exception>
#include <mutex>

#include "machine/execute/cluster.hpp"
#include "machine/execute/watchdog.hpp"
#include "machine/program.hpp"
#include "machine/speculation/block_footprint.hpp"
#include "machine/worker_threads.hpp"

namespace warpbook::sim {
namespace {

using End = LaunchOutcome::End;

constexpr std::chrono::microseconds kTimeAlone{200};  // A shorter launch is not worth a thread.
constexpr std::uint64_t kChunksPerCore = 8, kLongestChunk = 64;

// One host thread's part of an attempt.
struct Worker {
  Worker(const Launch& original, Schedule schedule, Claims& claims)
      : footprint(claims),
        launch(original.machine, original.loaded, original.config, fork(original)) {
    launch.schedule = schedule;
    launch.packed = schedule == Schedule::packed;
    launch.footprint = &footprint;
    launch.announce(&Observer::on_launch_begin, launch);
    clusters.emplace_back(launch, 0);
  }

  std::span<Observer* const> fork(const Launch& original) {
    for (Observer* observer : original.observers) {
      if (auto forked = observer->fork())
        observers.push_back(forks.emplace_back(std::move(forked)).get());
    }
    return observers;
  }

  std::vector<std::unique_ptr<Observer>> forks;
  std::vector<Observer*> observers;
  BlockFootprint footprint;
  Launch launch;
  std::deque<Cluster> clusters;  // Only one.
  std::exception_ptr failure;
};

class Attempt {
 public:
  Attempt(Launch& launch, Schedule schedule, const ExpectedWrites& writes)
      : launch_(launch),
        routine_(launch.program.routine(launch.loaded.symbol)),
        schedule_(schedule),
        cores_(schedule == Schedule::in_order ? 1 : launch.config.cores),
        total_(Cluster::count_in(launch)),
        stride_(schedule == Schedule::packed ? kWarpSize : 1),
        chunk_(stride_ * std::clamp<std::uint64_t>(total_ / stride_ / cores_ / kChunksPerCore, 1,
                                                   kLongestChunk)),
        claims_(writes) {}

  LaunchOutcome run() {
    work(workers_.emplace_back(launch_, schedule_, claims_), true);
    threads_.join();
    LaunchOutcome outcome;
    try {
      outcome = ending();
    } catch (...) {
      for (const Worker& worker : workers_) worker.footprint.undo_log.undo();
      throw;
    }
    for (const Worker& worker : workers_) {
      worker.footprint.undo_log.commit(launch_.machine);
      worker.launch.announce(&Observer::on_launch_end, worker.launch);
      worker.launch.contribute_to(outcome);
    }
    outcome.schedule = schedule_;
    outcome.buffers = claims_.buffers();
    outcome.is_idempotent = claims_.is_idempotent();
    return outcome;
  }

 private:
  void work(Worker& worker, bool is_first) {
    try {
      Watchdog watchdog(worker.launch);
      for (std::uint64_t begin = 0; (begin = next_.fetch_add(chunk_)) < needed_;) {
        for (std::uint64_t index = begin; index < begin + chunk_ && index < needed_;
             index += stride_) {
          run_cluster(worker, watchdog, index, is_first);
          worker.footprint.claim_all();
        }
        updates_.hand_in(begin / chunk_, worker.footprint.deferred);
      }
    } catch (...) {
      worker.failure = std::current_exception();
      const std::lock_guard lock(ending_);
      needed_ = 0;
    }
  }

  void run_cluster(Worker& worker, Watchdog& watchdog, std::uint64_t index, bool is_first) {
    Cluster& cluster = worker.clusters.front();
    watchdog.reset();
    try {
      for (cluster.start(index, routine_); cluster.running() && index < needed_;) {
        const std::uint64_t spins = worker.launch.spins;
        cluster.run();
        if (is_first && (is_alone_ || cluster.running() || index % chunk_ == 0)) oversee(index + 1);
        if (!cluster.running()) break;
        if (worker.launch.spins != spins) throw Reschedule{};  // It may wait for another block.
        watchdog.look_at(worker.clusters);
      }
    } catch (const LaunchOutcome& early_end) {
      if (early_end.end == End::interrupted) throw;
      // Which block fails first depends on the cores, so that is left to the exact schedule. A
      // runaway would take too long to repeat, so the earlier blocks go on and the first is kept.
      if (early_end.end != End::runaway) throw Reschedule{};
      if (schedule_ == Schedule::packed) throw Reschedule{Schedule::parallel};
      const std::lock_guard lock(ending_);
      if (index >= needed_) return;
      needed_ = index;
      runaway_ = early_end;
    }
  }

  // The calling thread's other duties.
  void oversee(std::uint64_t started) {
    launch_.announce(&Observer::on_progress, launch_, started * launch_.cluster.volume());
    if (!is_alone_ || std::chrono::steady_clock::now() - start_ < kTimeAlone) return;
    is_alone_ = false;
    while (workers_.size() < cores_ && next_ < total_) {
      Worker& worker = workers_.emplace_back(launch_, schedule_, claims_);
      threads_.start([this, &worker] { work(worker, false); });
    }
  }

  LaunchOutcome ending() {
    std::exception_ptr failure;
    for (const Worker& worker : workers_) {
      try {
        if (worker.failure) std::rethrow_exception(worker.failure);
      } catch (const LaunchOutcome& interruption) {
        return interruption;
      } catch (...) {
        if (!failure) failure = worker.failure;
      }
    }
    if (failure) std::rethrow_exception(failure);
    return runaway_;
  }

  Launch& launch_;
  const Routine& routine_;
  const Schedule schedule_;
  const std::uint64_t cores_;
  const std::uint64_t total_, stride_,
      chunk_;  // Clusters: of the grid, a warp, and a worker's turn.
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool is_alone_ = cores_ > 1;  // And yet to call for help.
  Claims claims_;
  DeferredUpdates updates_;
  std::mutex ending_;
  std::atomic<std::uint64_t> needed_ = total_;  // Those from this one on are abandoned.
  LaunchOutcome runaway_;                       // Of that one, if it is one.
  alignas(64) std::atomic<std::uint64_t> next_ = 0;
  std::deque<Worker> workers_;
  WorkerThreads threads_;
};

}  // namespace

LaunchOutcome attempt(Launch& launch, Schedule schedule, const ExpectedWrites& writes) {
  return Attempt(launch, schedule, writes).run();
}

}  // namespace warpbook::sim
