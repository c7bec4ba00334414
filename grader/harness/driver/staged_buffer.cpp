#include "harness/driver/staged_buffer.hpp"

#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "harness/driver/serve.hpp"
#include "harness/driver/simulator.hpp"

namespace warpbook::driver {
namespace {

constexpr std::size_t kGuardBytes = 4096;

bool is_poison(std::string_view bytes) {
  return bytes.find_first_not_of(wire::kPoison) == std::string_view::npos;
}

void require(cudaError_t status) {
  if (status != cudaSuccess) {
    throw SetupError{Message{"harness-cannot-stage", {{"error", cudaGetErrorString(status)}}}};
  }
}

}  // namespace

StagedBuffer::StagedBuffer(const wire::Argument& argument, std::string name)
    : name_(std::move(name)), place_(argument.place), size_(argument.bytes.size()) {
  // The simulator and compute-sanitizer check bounds exactly, and a guard zone would blunt that.
  const bool is_watched = simulator() || std::getenv("WARPBOOK_SANITIZED") != nullptr;
  after_ = place_ == wire::Place::host || !is_watched ? kGuardBytes : 0;
  before_ = after_ + argument.misalignment;
  const std::string image =
      std::string(before_, wire::kPoison) + argument.bytes + std::string(after_, wire::kPoison);

  if (place_ == wire::Place::host) {
    block_ = std::malloc(image.size());
    if (block_ == nullptr) throw SetupError{Message{"harness-out-of-memory"}};
    std::memcpy(block_, image.data(), image.size());
  } else if (place_ == wire::Place::pinned) {
    require(cudaMallocHost(&block_, std::max<std::size_t>(image.size(), 1)));
    std::memcpy(block_, image.data(), image.size());
  } else {
    require(cudaMalloc(&block_, std::max<std::size_t>(image.size(), 1)));
    require(cudaMemcpy(block_, image.data(), image.size(), cudaMemcpyHostToDevice));
    // A copy from pageable memory may still be under way, and the entry may use any stream.
    require(cudaDeviceSynchronize());
  }
  start_ = static_cast<char*>(block_) + before_;
  if (!simulator() || place_ == wire::Place::host) return;
  simulator().name_buffer(start_, name_.c_str());
  if (!on_host() && argument.role == wire::Role::output) simulator().mark_unwritten(block_);
}

StagedBuffer::~StagedBuffer() {
  if (place_ == wire::Place::host) {
    std::free(block_);
  } else if (place_ == wire::Place::pinned) {
    cudaFreeHost(block_);
  } else {
    cudaFree(block_);
  }
}

bool StagedBuffer::collect(wire::ReturnedBuffer& returned) const {
  returned.name = name_;
  std::string image(before_ + size_ + after_, '\0');
  unsigned flags = 0;
  if (place_ == wire::Place::pinned && cudaHostGetFlags(&flags, block_) != cudaSuccess)
    return false;
  if (on_host()) {
    std::memcpy(image.data(), block_, image.size());
  } else if (cudaMemcpy(image.data(), block_, image.size(), cudaMemcpyDeviceToHost) !=
             cudaSuccess) {
    return false;
  }
  const std::string_view view = image;
  returned.bytes = view.substr(before_, size_);
  returned.wrote_before = !is_poison(view.substr(0, before_));
  returned.wrote_after = !is_poison(view.substr(before_ + size_));
  return true;
}

}  // namespace warpbook::driver
