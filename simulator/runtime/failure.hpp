#pragma once

#include <cuda_runtime_api.h>

#include <utility>

#include "core/host_site.hpp"
#include "core/source_line.hpp"
#include "warpbook_enums.hpp"
#include "warpbook_message.hpp"
#include "warpbook_sim.h"

// What a runtime call throws when it cannot go on.
namespace warpbook::sim::cudart {

// Thrown to end a runtime call with this error.
struct Failure {
  cudaError_t error;
};

inline void require(bool holds, cudaError_t otherwise = cudaErrorInvalidValue) {
  if (!holds) throw Failure{otherwise};
}

// What a pointer argument points to.
template <class T>
T& required(T* pointer) {
  require(pointer != nullptr);
  return *pointer;
}

// A kernel's error, with which most calls fail until the device is reset.
struct StickyError {
  cudaError_t error = cudaSuccess;

  [[nodiscard]] bool is_set() const { return error != cudaSuccess; }
  void throw_if_set() const { require(!is_set(), error); }
};

inline constexpr int kUnsupportedStatus = 70;
inline constexpr int kStuckStatus = 71;

// Thrown when the program cannot go on. It is reported, and the process ends with `status`.
struct Stop {
  StopReason reason;
  SourceLine where;
  Message message;
  int status;
};

inline Stop unsupported(Message message) {
  return {StopReason::unsupported, HostSite::capture().resolve(), std::move(message),
          kUnsupportedStatus};
}

}  // namespace warpbook::sim::cudart
