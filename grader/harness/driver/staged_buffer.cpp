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

struct BufferLost {};

void require(cudaError_t status) {
  if (status != cudaSuccess) {
    throw SetupError{Message{"harness-cannot-stage", {{"error", cudaGetErrorString(status)}}}};
  }
}

}  // namespace

StagedBuffer::StagedBuffer(const wire::Argument& argument, std::string name)
    : argument_(argument), name_(std::move(name)), place_(argument.place), size_(argument.size) {
  // The simulator and compute-sanitizer check bounds exactly, and a guard zone would blunt that.
  const bool is_watched = simulator() || std::getenv("WARPBOOK_SANITIZED") != nullptr;
  after_ = place_ == wire::Place::host || !is_watched ? kGuardBytes : 0;
  before_ = after_ + argument.misalignment;
  const std::size_t total = std::max<std::size_t>(before_ + size_ + after_, 1);
  if (place_ == wire::Place::host) {
    block_ = std::malloc(total);
    if (block_ == nullptr) throw SetupError{Message{"harness-out-of-memory"}};
  } else {
    require(on_host() ? cudaMallocHost(&block_, total) : cudaMalloc(&block_, total));
  }
  write(0, before_, {});
  write_contents();
  write(before_ + size_, after_, {});
  // A copy from pageable memory may still be under way, and the entry may use any stream.
  if (!on_host()) require(cudaDeviceSynchronize());
  start_ = static_cast<char*>(block_) + before_;
  if (!simulator()) return;
  if (place_ == wire::Place::host) {
    simulator().bound_host_buffer(start_, size_);
    return;
  }
  simulator().name_buffer(start_, name_.c_str());
  if (!on_host() && argument.role == wire::Role::output) simulator().mark_unwritten(block_);
}

StagedBuffer::~StagedBuffer() {
  if (place_ == wire::Place::host) {
    if (simulator()) simulator().bound_host_buffer(start_, 0);
    std::free(block_);
  } else if (place_ == wire::Place::pinned) {
    cudaFreeHost(block_);
  } else {
    cudaFree(block_);
  }
}

// With no bytes, poison.
void StagedBuffer::write(std::size_t offset, std::size_t size, std::string_view bytes) const {
  char* to = static_cast<char*>(block_) + offset;
  const auto poison = static_cast<unsigned char>(wire::kPoison);
  if (on_host()) {
    bytes.empty() ? std::memset(to, poison, size) : std::memcpy(to, bytes.data(), size);
  } else {
    require(bytes.empty() ? cudaMemset(to, poison, size)
                          : cudaMemcpy(to, bytes.data(), size, cudaMemcpyHostToDevice));
  }
}

void StagedBuffer::write_contents() const {
  const std::string_view sent = argument_.bytes;
  if (sent.empty() || sent.size() == size_) return write(before_, size_, sent);
  const std::size_t last_bytes = wire::last_piece_bytes(size_);
  std::size_t at = sent.size() - last_bytes;
  write(before_, at, sent);
  if (simulator() && !on_host() && before_ == 0 && argument_.role == wire::Role::input) {
    simulator().repeat_start(static_cast<char*>(block_) + at - wire::kPieceBytes,
                             wire::kPieceBytes);
    at = size_ - last_bytes;
  }
  for (; at < size_; at += wire::kPieceBytes) {
    const std::string_view piece = wire::piece_at(sent, size_, at);
    write(before_ + at, piece.size(), piece);
  }
}

void StagedBuffer::read(std::size_t offset, std::size_t size, std::string& bytes) const {
  const char* from = static_cast<const char*>(block_) + offset;
  bytes.resize(size);
  if (on_host()) {
    std::copy_n(from, size, bytes.data());
  } else if (cudaMemcpy(bytes.data(), from, size, cudaMemcpyDeviceToHost) != cudaSuccess) {
    throw BufferLost{};
  }
}

bool StagedBuffer::holds_poison(std::size_t offset, std::size_t size) const {
  std::string bytes;
  read(offset, size, bytes);
  return bytes.find_first_not_of(wire::kPoison) == std::string::npos;
}

// As they travel. The repeats are never held, since fresh memory is most of a large case's time.
std::string StagedBuffer::contents() const {
  std::string kept, piece;
  kept.reserve(size_);
  const std::size_t last = size_ - wire::last_piece_bytes(size_);
  for (std::size_t at = 0; at < last; at += wire::kPieceBytes) {
    read(before_ + at, wire::kPieceBytes, piece);
    if (kept.ends_with(piece)) continue;
    while (kept.size() < at) kept.append(kept, kept.size() - piece.size(), piece.size());
    kept += piece;
  }
  read(before_ + last, size_ - last, piece);
  kept += piece;
  return kept;
}

std::size_t StagedBuffer::unchanged_bytes() const {
  std::string now;
  for (std::size_t at = 0; at < size_; at += wire::kPieceBytes) {
    const std::string_view sent = wire::piece_at(argument_.bytes, size_, at);
    read(before_ + at, sent.size(), now);
    if (now != sent) return at + (std::ranges::mismatch(now, sent).in1 - now.begin());
  }
  return size_;
}

bool StagedBuffer::collect(wire::ReturnedBuffer& returned) const {
  returned.name = name_;
  unsigned flags = 0;
  if (place_ == wire::Place::pinned && cudaHostGetFlags(&flags, block_) != cudaSuccess)
    return false;
  try {
    if (argument_.role == wire::Role::input) {
      returned.unchanged_bytes = unchanged_bytes();
    } else {
      returned.bytes = wire::Bytes::owning(contents());
    }
    returned.wrote_before = !holds_poison(0, before_);
    returned.wrote_after = !holds_poison(before_ + size_, after_);
  } catch (const BufferLost&) {
    return false;
  }
  return true;
}

}  // namespace warpbook::driver
