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
  trial_.count_copy();
  const StreamPtr stream = streams_[handle];
  std::optional<Copy> copy = checks_.accept(request);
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
    streams_.run_in_turn(stream, work, form == Form::plain ? Printing::flushed : Printing::held);
  } else {
    streams_.submit(stream, std::move(work));
  }
}

void Transfers::fill(const FillRequest& request, Form form, cudaStream_t handle) {
  const StreamPtr stream = streams_[handle];
  const std::optional<Fill> fill = checks_.accept(request);
  if (!fill) return;
  if (form == Form::plain && !fill->to.device_only()) {
    streams_.run_in_turn(stream, work_of(*fill));
  } else {
    streams_.submit(stream, work_of(*fill));
  }
}

Work Transfers::copy_work(const CopyRequest& request) {
  std::optional<Copy> copy = checks_.accept(request);
  if (!copy) throw Failure{cudaErrorInvalidValue};
  return work_of(std::move(*copy));
}

Work Transfers::fill_work(const FillRequest& request) {
  const std::optional<Fill> fill = checks_.accept(request);
  if (!fill) throw Failure{cudaErrorInvalidValue};
  return work_of(*fill);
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
  auto run = [this, shared = std::make_shared<Copy>(std::move(copy))] { engine_.run(*shared); };
  return {cudaGraphNodeTypeMemcpy, std::move(run), call_.action(std::move(details))};
}

Work Transfers::work_of(const Fill& fill) {
  Action details;
  fill.to.add_claim(details.claims, true);
  return {cudaGraphNodeTypeMemset, [this, fill] { engine_.run(fill); },
          call_.action(std::move(details))};
}

}  // namespace warpbook::sim::cudart
