#pragma once

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "runtime/memory/buffers.hpp"
#include "runtime/streams/streams.hpp"

namespace warpbook::sim::cudart {

struct FindingList : FindingSink {
  void add(Finding finding) override { kinds.push_back(finding.kind); }

  std::vector<FindingKind> kinds;
};

// A FILE whose contents can be read back.
class MemoryFile {
 public:
  MemoryFile() : file_(open_memstream(&bytes_, &size_)) {}
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile() {
    std::fclose(file_);
    std::free(bytes_);
  }

  [[nodiscard]] std::FILE* get() const { return file_; }
  [[nodiscard]] std::string text() const {
    std::fflush(file_);
    return {bytes_, size_};
  }

 private:
  char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::FILE* file_;
};

// What a runtime call with this body would return.
template <class Body>
cudaError_t error_of(const Body& body) {
  try {
    body();
  } catch (const Failure& failure) {
    return failure.error;
  }
  return cudaSuccess;
}

// The memory and the queues that most parts need, in the middle of a call.
class PartTest : public testing::Test {
 protected:
  static constexpr std::size_t kCapacity = 1 << 20;

  PartTest() { call.begin("cudaTest", thread); }

  // Work that adds its letter to `ran`.
  Work work(char letter) {
    return {cudaGraphNodeTypeKernel, [this, letter] { ran += letter; }, call.action()};
  }
  StreamPtr new_stream(bool blocking = true) { return streams[streams.create(blocking)]; }
  char* allocate(std::size_t size, MemoryKind kind = MemoryKind::device) {
    return static_cast<char*>(buffers.allocate(size, kind));
  }
  void release(void* pointer) { buffers.release(buffers.to_free(pointer, false), {}); }

  FindingList findings;
  ThreadState thread;
  Call call{findings};
  Trial trial;
  StickyError fault;
  MemoryFile output;
  PrintfBuffer printed{output.get()};
  Device device{findings, {}};
  Buffers buffers{device, kCapacity, call, findings, trial};
  PinnedGuard guard;
  StreamRaces races{findings, guard};
  Timeline timeline{call};
  WorkQueue queue{races, timeline};
  Graphs graphs;
  Captures captures{graphs, call};
  Streams streams{queue, timeline, captures, printed, fault, call};
  std::string ran;
};

}  // namespace warpbook::sim::cudart
