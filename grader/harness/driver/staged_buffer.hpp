#pragma once

#include <cstddef>
#include <string>

#include "harness/wire/frames.hpp"

namespace warpbook::driver {

// A buffer argument in the memory where the entry expects it, between two guard zones.
class StagedBuffer {
 public:
  // Throws SetupError if the device has no room.
  StagedBuffer(const wire::Argument& argument, std::string name);
  StagedBuffer(const StagedBuffer&) = delete;
  StagedBuffer& operator=(const StagedBuffer&) = delete;
  ~StagedBuffer();

  [[nodiscard]] void** pointer() { return &start_; }
  [[nodiscard]] bool on_host() const { return place_ != wire::Place::device; }
  // False if the buffer is gone, as after a cudaFree or a cudaDeviceReset.
  [[nodiscard]] bool collect(wire::ReturnedBuffer& returned) const;

 private:
  void write(std::size_t offset, std::size_t size, std::string_view bytes) const;
  void write_contents() const;
  void read(std::size_t offset, std::size_t size, std::string& bytes) const;
  [[nodiscard]] bool holds_poison(std::size_t offset, std::size_t size) const;
  [[nodiscard]] std::string contents() const;
  [[nodiscard]] std::size_t unchanged_bytes() const;

  const wire::Argument& argument_;
  std::string name_;
  wire::Place place_;
  std::size_t before_, size_, after_;
  void* block_ = nullptr;
  void* start_ = nullptr;
};

}  // namespace warpbook::driver
