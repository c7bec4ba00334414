#include "runtime/transfer.hpp"

#include <array>
#include <cstring>
#include <vector>

#include "machine/wording.hpp"
#include "runtime/runtime.hpp"
#include "runtime/signals.hpp"

namespace warpbook::sim::cudart {
namespace {

// Staging memory is finite: a larger copy from pageable memory waits for its stream.
constexpr std::size_t kMaxStagedBytes = std::size_t{16} << 20;

// By cudaMemcpyKind, whose high bit says "from the device" and low bit "to the device".
constexpr std::array kDirectionNames{"cudaMemcpyHostToHost", "cudaMemcpyHostToDevice",
                                     "cudaMemcpyDeviceToHost", "cudaMemcpyDeviceToDevice"};

std::size_t rows_in(const cudaExtent& extent) { return extent.height * extent.depth; }

void move_bytes(void* to, const void* from, std::size_t size) {
  const ActivityScope scope(Activity::copy);
  std::memmove(to, from, size);
}

// Work whose buffer was freed while it waited faults as a kernel would.
bool can_run(const Region& region, const HostSite& site) {
  cudaError_t& fault = runtime().context.fault;
  if (fault == cudaSuccess && !region.check_still_allocated(site)) fault = cudaErrorIllegalAddress;
  return fault == cudaSuccess;
}

std::string whereabouts(const Region& region) {
  if (region.pageable()) return "host memory";
  return describe(*region.allocation()) + (region.device_only() ? " on the device" : "");
}

bool on_host(const Region& side) {
  return side.pageable() || side.allocation()->kind == MemoryKind::pinned;
}

class Copy {
 public:
  explicit Copy(const CopyRequest& request)
      : to("destination", request.to, request.extent),
        from("source", request.from, request.extent),
        extent_(request.extent),
        site_(call_site()) {
    check_direction(request);
    to.check_bounds();
    from.check_bounds();
  }

  // Takes the source's bytes now, as the driver does with pageable memory.
  void stage() {
    staged_.resize(bytes_in(extent_));
    for (std::size_t row = 0; row < rows_in(extent_); ++row) {
      move_bytes(&staged_[row * extent_.width], from.row(row), extent_.width);
    }
  }

  void operator()() const {
    if (!can_run(to, site_) || !can_run(from, site_)) return;
    for (std::size_t row = 0; row < rows_in(extent_); ++row) {
      announce(row);
      to.note_row(row, true);
      from.note_row(row, false);
      move_bytes(to.row(row), staged_.empty() ? from.row(row) : &staged_[row * extent_.width],
                 extent_.width);
    }
    Trial& trial = runtime().trial;
    if (to.device_only() && !from.device_only()) trial.summary.bytes_to_device += bytes_in(extent_);
    if (from.device_only() && !to.device_only()) {
      trial.summary.bytes_to_host += bytes_in(extent_);
      trial.last_copy_to_host = site_;
    }
  }

  Work into_work() && {
    Action details{.bytes = bytes_in(extent_), .pageable = to.pageable() || from.pageable()};
    if (on_host(to) != on_host(from)) {
      details.kind =
          on_host(to) ? WarpbookSimStepKind::copy_to_host : WarpbookSimStepKind::copy_to_device;
    }
    to.add_claim(details.claims, true);
    from.add_claim(details.claims, false);
    // Shared, because work is copied on its way to the queue and the staged bytes may be many.
    return {cudaGraphNodeTypeMemcpy,
            [copy = std::make_shared<Copy>(std::move(*this))] { (*copy)(); },
            action(std::move(details))};
  }

  Region to, from;

 private:
  // Pinned and managed memory may stand on either side.
  void check_direction(const CopyRequest& request) const {
    if (request.kind == cudaMemcpyDefault) return;
    const bool to_device = (request.kind & 1) != 0, from_device = (request.kind & 2) != 0;
    const bool lacks_device = (to_device && to.pageable()) || (from_device && from.pageable());
    const bool lacks_host =
        (!to_device && to.device_only()) || (!from_device && from.device_only());
    if (!lacks_device && !lacks_host) return;
    report_misuse(FindingKind::bad_copy,
                  std::string(this_thread.call) + " was told " + kDirectionNames.at(request.kind) +
                      ", but its source is " + whereabouts(from) + " and its destination is " +
                      whereabouts(to) + ".",
                  direction_advice(request));
    require(!lacks_device);
  }

  [[nodiscard]] std::string direction_advice(const CopyRequest& request) const {
    Modules& modules = runtime().modules;
    if (modules.variable(request.to.start) != nullptr ||
        modules.variable(request.from.start) != nullptr) {
      return "Copy a __device__ or __constant__ variable with cudaMemcpyToSymbol or "
             "cudaMemcpyFromSymbol.";
    }
    if (!to.device_only() && !from.device_only()) {
      return "One side must be a pointer that cudaMalloc has set: the pointer itself, not its "
             "address.";
    }
    return std::string("The destination comes first, then the source. For this order, use ") +
           kDirectionNames.at((from.device_only() ? 2 : 0) + (to.device_only() ? 1 : 0)) + ".";
  }

  void announce(std::size_t row) const {
    const std::size_t to_offset = to.offset_of_row(row), from_offset = from.offset_of_row(row);
    for (Observer* observer : runtime().observers) {
      if (to.device_only() && from.device_only()) {
        observer->on_device_copy(*to.allocation(), to_offset, *from.allocation(), from_offset,
                                 extent_.width);
        continue;
      }
      if (from.device_only()) {
        observer->on_host_read(*from.allocation(), from_offset, extent_.width, site_);
      }
      if (!to.pageable()) observer->on_host_write(*to.allocation(), to_offset, extent_.width);
    }
  }

  cudaExtent extent_;
  HostSite site_;
  std::vector<std::byte> staged_;
};

class Fill {
 public:
  explicit Fill(const FillRequest& request)
      : to("destination", request.to, request.extent), request_(request), site_(call_site()) {
    if (to.pageable()) {
      refuse(cudaErrorInvalidValue, FindingKind::bad_copy,
             std::string("The destination of ") + this_thread.call + " is host memory.",
             "Pass the pointer that cudaMalloc set, not its address. Host memory is cleared with "
             "memset.");
    }
    to.check_bounds();
  }

  void operator()() const {
    if (!can_run(to, site_)) return;
    const std::size_t width = request_.extent.width;
    for (std::size_t row = 0; row < rows_in(request_.extent); ++row) {
      for (Observer* observer : runtime().observers) {
        observer->on_host_write(*to.allocation(), to.offset_of_row(row), width);
      }
      to.note_row(row, true);
      std::byte* bytes = to.row(row);
      if (request_.value_bytes == 1) {
        std::memset(bytes, static_cast<int>(request_.value), width);
        continue;
      }
      for (std::size_t at = 0; at < width; at += request_.value_bytes) {
        std::memcpy(bytes + at, &request_.value, request_.value_bytes);
      }
    }
  }

  [[nodiscard]] Work as_work() const {
    Action details;
    to.add_claim(details.claims, true);
    return {cudaGraphNodeTypeMemset, *this, action(std::move(details))};
  }

  Region to;

 private:
  FillRequest request_;
  HostSite site_;
};

bool is_empty(const cudaExtent& extent) {
  return extent.width == 0 || extent.height == 0 || extent.depth == 0;
}

void check_pitch(const Rows& rows, const cudaExtent& extent, cudaError_t error) {
  if (rows_in(extent) == 1 || rows.pitch >= extent.width) return;
  refuse(error, FindingKind::bad_copy,
         std::string(this_thread.call) + " was given rows of " +
             wording::count(extent.width, "byte") + " and a pitch of only " +
             std::to_string(rows.pitch) + ".",
         "The width and the pitches are all in bytes. A pitch is the distance from one row's start "
         "to the next.");
}

// False if there is nothing to do.
bool check_request(const CopyRequest& request) {
  require(static_cast<unsigned>(request.kind) <= cudaMemcpyDefault,
          cudaErrorInvalidMemcpyDirection);
  if (is_empty(request.extent)) return false;
  check_pitch(request.to, request.extent, cudaErrorInvalidPitchValue);
  check_pitch(request.from, request.extent, cudaErrorInvalidPitchValue);
  return true;
}

bool check_request(const FillRequest& request) {
  if (is_empty(request.extent)) return false;
  check_pitch(request.to, request.extent, cudaErrorInvalidValue);
  return true;
}

}  // namespace

void copy(const CopyRequest& request, Form form, cudaStream_t handle) {
  runtime().trial.count_copy();
  const StreamPtr stream = stream_of(handle);
  if (!check_request(request)) return;
  Copy work(request);
  bool waits = form == Form::plain && !(work.to.device_only() && work.from.device_only());
  if (form == Form::async && !stream->capturing.capture) {
    waits = work.to.pageable() || (on_host(work.to) && on_host(work.from)) ||
            (work.from.pageable() && bytes_in(request.extent) > kMaxStagedBytes);
    if (!waits && work.from.pageable()) work.stage();
  }
  if (waits) {
    run_in_turn(stream, std::move(work).into_work(),
                form == Form::plain ? Printing::flushed : Printing::held);
  } else {
    submit(stream, std::move(work).into_work());
  }
}

void fill(const FillRequest& request, Form form, cudaStream_t handle) {
  const StreamPtr stream = stream_of(handle);
  if (!check_request(request)) return;
  const Fill work(request);
  if (form == Form::plain && !work.to.device_only()) {
    run_in_turn(stream, work.as_work());
  } else {
    submit(stream, work.as_work());
  }
}

Work copy_work(const CopyRequest& request) {
  require(check_request(request));
  return Copy(request).into_work();
}

Work fill_work(const FillRequest& request) {
  require(check_request(request));
  return Fill(request).as_work();
}

}  // namespace warpbook::sim::cudart
