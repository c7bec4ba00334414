#include "runtime/children/child_races.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "analyses/lanes.hpp"
#include "machine/names.hpp"
#include "runtime/ordering/race_findings.hpp"

namespace warpbook::sim::cudart {
namespace {

// Beyond these, all is forgotten. So many pages describe 16 MiB in 130 MB.
constexpr std::size_t kMaxRememberedPages = 1 << 16, kMaxRememberedUses = 1 << 20;

}  // namespace

void ChildRaces::enter(ActionPtr action, ChildOrder order) {
  const auto id = static_cast<std::uint32_t>(tasks_.size());
  tasks_.push_back({std::move(action), std::move(order), current_});
  tasks_[id].polls = tasks_[current_].polls;
  tasks_[current_].running_child = id;
  current_ = id;
  current_uses_.clear();
}

void ChildRaces::leave() {
  if (current_ == 0) {
    report_peeks_at_data();
    tasks_.clear();
    reported_.clear();
    return forget_uses();
  }
  Task& task = tasks_[current_];
  task.finished = true;
  task.order.past = {};
  current_ = task.parent;
}

// Another kernel that stores results, and has no such atomic itself, wanted the final value.
void ChildRaces::report_peeks_at_data() {
  for (Peek& peek : std::exchange(peeks_, {})) {
    const Task& reader = tasks_[peek.reader];
    if (reader.stores && !reader.has_monotonic && reader.kernel != tasks_[peek.updater].kernel) {
      findings_.add(std::move(peek.finding));
    }
  }
}

void ChildRaces::on_launch_begin(const LaunchView& launch) {
  if (recording()) tasks_[current_].kernel = launch.kernel;
}

void ChildRaces::note_child() {
  ++tasks_[current_].children;
  current_uses_.clear();
}

void ChildRaces::forget_uses() {
  if (!pages_.empty()) pages_ = {};
  uses_.resize(1);
  current_uses_.clear();
}

ChildRaces::UseId ChildRaces::use_of(Use use) {
  if (pages_.size() > kMaxRememberedPages || uses_.size() > kMaxRememberedUses) forget_uses();
  use.task = current_;
  use.children = tasks_[current_].children;
  const auto [entry, is_new] = current_uses_.try_emplace(use, uses_.size());
  if (is_new) uses_.push_back(use);
  return entry->second;
}

void ChildRaces::on_access(const MemoryAccess& access) {
  if (!recording() || access.space != Space::global ||
      access.allocation->kind == MemoryKind::parameters) {
    return;
  }
  const bool atomic = access.kind == AccessKind::atomic || access.ordering != Ordering::weak;
  Task& task = tasks_[current_];
  task.polls |= atomic && access.kind != AccessKind::store;
  task.fences |= access.releases();
  // Its loop starts with a plain read, which would count as a race.
  if (access.operation == AtomicOperation::compare_and_swap) return;

  const bool monotonic =
      access.operation == AtomicOperation::min_max || access.operation == AtomicOperation::and_or;
  task.has_monotonic |= monotonic;
  task.stores |= access.kind == AccessKind::store;
  const UseId use = use_of({.site = &user_site(access),
                            .writes = access.kind != AccessKind::load,
                            .atomic = atomic,
                            .monotonic = monotonic});
  for (const unsigned lane : EachLane{access.lanes}) {
    const std::uint64_t offset = access.offsets[lane];
    const bool same =
        access.kind == AccessKind::store && access.values != nullptr &&
        std::memcmp(access.memory + offset, access.values + std::size_t{lane} * access.size,
                    access.size) == 0;
    touch(use, {access.allocation, offset}, access.size, !same);
  }
}

void ChildRaces::on_fence(const WarpView& /*warp*/, LaneMask /*lanes*/, Scope scope) {
  if (recording() && scope != Scope::block) tasks_[current_].fences = true;
}

void ChildRaces::on_host_write(const Allocation& buffer, std::size_t offset, std::size_t size) {
  if (recording()) touch(use_of({.writes = true}), {&buffer, offset}, size);
}

void ChildRaces::on_device_copy(const Allocation& to, std::size_t to_offset, const Allocation& from,
                                std::size_t from_offset, std::size_t size) {
  if (recording()) touch(use_of({}), {&from, from_offset}, size);
  on_host_write(to, to_offset, size);
}

// Two writes of the same value do no harm, as when each child sets one flag.
void ChildRaces::touch(UseId use, Byte first, std::uint64_t size, bool changes) {
  const bool writes = uses_[use].writes;
  const std::uint64_t end = first.offset + size;
  LastUses compared{};
  for (std::uint64_t at = first.offset; at < end && pages_.size() <= kMaxRememberedPages;) {
    auto& page = pages_[std::uint64_t{first.buffer->id} << 32 | at / kPageBytes];
    const std::uint64_t page_end = std::min(end, (at / kPageBytes + 1) * kPageBytes);
    for (; at < page_end; ++at) {
      LastUses& last = page[at % kPageBytes];
      if (changes && last.write != compared.write) compare(last.write, use, {first.buffer, at});
      if (writes && last.read != compared.read) compare(last.read, use, {first.buffer, at});
      compared = last;
      (writes ? last.write : last.read) = use;
    }
  }
}

void ChildRaces::compare(UseId earlier_id, UseId later_id, Byte byte) {
  const Use &earlier = uses_[earlier_id], &later = uses_[later_id];
  if (earlier_id == 0 || earlier.task == current_ || (earlier.atomic && later.atomic)) return;
  if (tasks_[earlier.task].fences && tasks_[current_].polls) return;

  // The unfinished tasks are the running one and its ancestors, so the first is a common one.
  const Task *ancestor = &tasks_[earlier.task], *earlier_branch = nullptr;
  while (ancestor->finished) earlier_branch = std::exchange(ancestor, &tasks_[ancestor->parent]);
  const ChildOrder& branch = tasks_[ancestor->running_child].order;
  if (branch.tail) return;
  if (earlier_branch == nullptr) {
    if (earlier.children <= branch.position) return;
  } else if (const auto awaited = branch.past.latest.find(earlier_branch->order.stream);
             awaited != branch.past.latest.end()) {
    if (awaited->second >= earlier_branch->order.position) return;
  }
  if (!reported_.emplace(earlier.site, later.site).second) return;

  // It is the parent that should have left the bytes alone, or the later child that should wait.
  const Use &blamed = earlier_branch ? later : earlier, &other = earlier_branch ? earlier : later;
  const auto line_of = [this](const Use& use) {
    return use.site != nullptr && use.site->source.line != 0
               ? use.site->source
               : tasks_[use.task].action->site.resolve();
  };
  const auto name_of_task = [this](const Use& use) {
    const Action& action = *tasks_[use.task].action;
    return with_line({"name-child", {{"operation", name_action(action)}}}, action.site.resolve());
  };
  const Message message{
      earlier_branch ? "race-between-children" : "race-with-child",
      {{"operation", earlier_branch ? name_of_task(blamed) : name_action(*ancestor->action)},
       {"access", blamed.writes ? "write" : "read"},
       {"target", name_byte(byte)},
       {"other", name_of_task(other)},
       {"other_access", other.writes ? "write" : "read"}}};
  const char* advice = earlier_branch  ? "race-advice-order-children"
                       : blamed.writes ? "race-advice-write-before-launch"
                                       : "race-advice-tail-launch";
  Finding finding = race_at(line_of(blamed), line_of(other), message, {advice});
  const Use &reader = later.writes ? earlier : later, &updater = later.writes ? later : earlier;
  if (earlier_branch != nullptr && updater.monotonic && !reader.writes) {
    return peeks_.push_back({reader.task, updater.task, std::move(finding)});
  }
  findings_.add(std::move(finding));
}

}  // namespace warpbook::sim::cudart
