#include "runtime/memory/transfers.hpp"

#include <utility>

namespace warpbook::sim::cudart {
namespace {

// Staging memory is finite: a larger copy from pageable memory waits for its stream.
constexpr std::size_t kMaxStagedBytes = std::size_t{16} << 20;

bool on_host(const Region& side) {
  return side.pageable() || side.allocation()->kind == MemoryKind::pinned;
}

}  // namespace

void Transfers::copy(const CopyRequest& request, Form form, cudaStream_t handle) {
  trial.count_copy();
  const StreamPtr stream = streams[handle];
  std::optional<Copy> copy = checks.accept(request);
  if (!copy) return;
  const Region &to = copy->to, &from = copy->from;
  bool waits = form == Form::plain && !(to.device_only() && from.device_only());
  if (form == Form::async && !stream->capturing.capture) {
    waits = to.pageable() || (on_host(to) && on_host(from)) ||
            (from.pageable() && bytes_in(request.extent) > kMaxStagedBytes);
    if (!waits && from.pageable()) copy->stage();
  }
  Work work = work_of(std::move(*copy));
  if (waits) {
    streams.run_in_turn(stream, work, form == Form::plain ? Printing::flushed : Printing::held);
  } else {
    streams.submit(stream, std::move(work));
  }
}

void Transfers::fill(const FillRequest& request, Form form, cudaStream_t handle) {
  const StreamPtr stream = streams[handle];
  const std::optional<Fill> fill = checks.accept(request);
  if (!fill) return;
  if (form == Form::plain && !fill->to.device_only()) {
    streams.run_in_turn(stream, work_of(*fill));
  } else {
    streams.submit(stream, work_of(*fill));
  }
}

Work Transfers::work_of(Copy copy) {
  const Region &to = copy.to, &from = copy.from;
  Action details{.bytes = bytes_in(to.extent()), .pageable = to.pageable() || from.pageable()};
  if (on_host(to) != on_host(from)) {
    details.kind =
        on_host(to) ? WarpbookSimStepKind::copy_to_host : WarpbookSimStepKind::copy_to_device;
  }
  to.add_claim(details.claims, true);
  from.add_claim(details.claims, false);
  // Shared, because work is copied on its way to the queue and the staged bytes may be many.
  auto run = [this, shared = std::make_shared<Copy>(std::move(copy))] { engine.run(*shared); };
  return {cudaGraphNodeTypeMemcpy, std::move(run), call.action(std::move(details))};
}

Work Transfers::work_of(const Fill& fill) {
  Action details;
  fill.to.add_claim(details.claims, true);
  return {cudaGraphNodeTypeMemset, [this, fill] { engine.run(fill); },
          call.action(std::move(details))};
}

}  // namespace warpbook::sim::cudart
