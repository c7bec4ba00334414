#include "runtime/children/launch_tree.hpp"

#include <list>
#include <memory>
#include <utility>
#include <vector>

namespace warpbook::sim::cudart {
namespace {

// A grid that has run, but whose children have not all finished.
struct Parent {
  std::list<Child> waiting;
  // Its own launch and its ancestors', but for those that a tail launch ended.
  std::size_t pending;
};

// Tells a recursion that does not end. The limit on pending launches would end one only if it
// neither branched nor went through tail launches.
class RunawayWatch {
 public:
  void note_queued(std::size_t children) { waiting_ += children; }

  void note_start(const Action& child, std::size_t depth, bool at_limit) {
    --waiting_;
    if (at_limit) ++starts_at_limit_;
    const bool swells = depth > kUsualDepth && waiting_ > kMaxWaiting;
    if (!swells && depth <= kMaxDepth && starts_at_limit_ <= kMaxStartsAtLimit) return;
    throw Stop{StopReason::runaway,
               child.site.resolve(),
               {"stop-endless-launches", {{"kernel", child.name}, {"depth", depth}}},
               kStuckStatus};
  }

 private:
  static constexpr std::size_t kUsualDepth = 24, kMaxDepth = 100'000;
  static constexpr std::size_t kMaxWaiting = 1 << 18, kMaxStartsAtLimit = 100;

  std::size_t waiting_ = 0, starts_at_limit_ = 0;
};

}  // namespace

void LaunchTree::run(const Launch& root) {
  std::vector<Parent> parents;  // Not recursive, since it may get very deep.
  RunawayWatch watch;
  const auto run_grid = [&](const auto& body, std::size_t pending) {
    calls.begin_grid(pending);
    body();
    parents.push_back({calls.end_grid(), pending});
    watch.note_queued(parents.back().waiting.size());
  };
  const Action action{WarpbookSimStepKind::kernel, root.kernel->name, root.site};
  races.enter(std::make_shared<Action>(action), {});
  run_grid([&] { runner.run(root); }, 0);
  while (!parents.empty()) {
    Parent& parent = parents.back();
    if (parent.waiting.empty() || fault.is_set()) {
      parents.pop_back();
      races.leave();
      continue;
    }
    Child child = std::move(parent.waiting.front());
    parent.waiting.pop_front();
    const std::size_t pending = parent.pending + (child.order.tail && parent.pending != 0 ? 0 : 1);
    watch.note_start(*child.work.action, parents.size(), pending >= calls.pending_limit());
    // To the host, a child was issued with its root.
    if (child.work.launch) child.work.launch->config.serial = root.config.serial;
    races.enter(child.work.action, std::move(child.order));
    run_grid(child.work.run, pending);
  }
}

}  // namespace warpbook::sim::cudart
